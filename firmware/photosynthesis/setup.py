"""Photosynthesis on the set-up screen."""

from firmware.ui.menu import OFF_ON, Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Options
    from firmware.app import App
    from firmware.shell.new_game import Setup

DEFAULTS = {"mode": "referee", "rounds": 18, "shade_rule": False, "shade_harvest": True}
_MODES = (("referee", "referee"), ("calculator", "calculator"))


def items(setup: "Setup") -> list[Item]:
    if setup.chosen["mode"] == "calculator":
        return [setup.option("mode", "Mode", _MODES, "Only sun, shade and the tally")]
    return [
        setup.option("mode", "Mode", _MODES, "Follows every move"),
        setup.option("rounds", "Rounds", ((18, "18"), (24, "24")), "24 is the long game"),
        setup.option("shade_rule", "Shade rule", OFF_ON, "No growing or seeding in shade"),
        setup.option("shade_harvest", "Harvest in shade", ((True, "yes"), (False, "no")), ""),
    ]


def options(setup: "Setup") -> "Options":
    return {key: setup.chosen[key] for key in DEFAULTS if setup.chosen[key] != DEFAULTS[key]}


def fresh(app: "App", seats: int, options: "Options") -> "Options":
    return options
