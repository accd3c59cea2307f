"""Wingspan on the set-up screen."""

from firmware.ui.menu import OFF_ON, Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Options
    from firmware.app import App
    from firmware.shell.new_game import Setup

DEFAULTS = {"entry": "rounds", "goals": "green", "european": False, "oceania": False}
_ENTRIES = (("rounds", "every round"), ("counts", "only the sheet"), ("points", "sheet, goal pts"))
_NOTES = {
    "rounds": "Set-up, goals, then the sheet",
    "counts": "With each goal as a count",
    "points": "With goal points already added",
}


def items(setup: "Setup") -> list[Item]:
    return [
        setup.option("entry", "Follow", _ENTRIES, _NOTES[setup.chosen["entry"]]),
        setup.option("goals", "Goal side", (("green", "green"), ("blue", "blue")), ""),
        setup.option("european", "European", OFF_ON, "Its goals and bonus cards"),
        setup.option("oceania", "Oceania", OFF_ON, "Nectar, goals and bonus cards"),
    ]


def options(setup: "Setup") -> "Options":
    return {key: setup.chosen[key] for key in DEFAULTS if setup.chosen[key] != DEFAULTS[key]}


def fresh(app: "App", seats: int, options: "Options") -> "Options":
    if options.get("entry", "rounds") == "rounds":
        options["first_player"] = app.device.power.random_below(seats)
    return options
