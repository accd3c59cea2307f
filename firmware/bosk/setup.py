"""Bosk on the set-up screen. Board size and map are kept for each number of players."""

from core.bosk.board import LARGEST, SMALLEST, USUAL_SIZE
from firmware.ui.menu import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Options
    from firmware.app import App
    from firmware.shell.new_game import Setup

DEFAULTS = {
    "spring": "together",
    "first_player": 0,
    "autumn": "skip",
    "clockwise": True,
    "any_tree": False,
    "next_start": "tile",
    "own_leaf": "one",
}
_UNCONFIRMED = "Unconfirmed: check your rules"
_DEPTHS = {"skip": "Only winter's counts", "guide": "Wind, turns and tiles", "follow": "Every leaf"}


def _size_key(setup: "Setup") -> str:
    key = "size" + str(setup.chosen["seats"])
    setup.chosen.setdefault(key, USUAL_SIZE[setup.chosen["seats"]])
    return key


def items(setup: "Setup") -> list[Item]:
    sizes = [(size, f"{size}×{size}") for size in range(SMALLEST, LARGEST + 1)]
    depths = [(depth, depth) for depth in ("skip", "guide", "follow")]
    ways = (("together", "afterwards"), ("turns", "turn by turn"))
    found = [
        setup.option(_size_key(setup), "Board", sizes, "In squares"),
        setup.option("spring", "Enter trees", ways, ""),
        setup.option("autumn", "Autumn", depths, _DEPTHS[setup.chosen["autumn"]]),
    ]
    if setup.chosen["spring"] == "turns":
        seats = [(seat, name[:10]) for seat, name in enumerate(setup.app.names)]
        found.append(setup.option("first_player", "Starts", seats, "Plants the first tree"))
    rules = (
        ("clockwise", "Wind turns", ((True, "clockwise"), (False, "backwards"))),
        ("any_tree", "Rounds 1-4", ((False, "trees 1-4"), (True, "any tree"))),
        ("next_start", "Next start", (("tile", "lowest tile"), ("tree", "lowest tree"))),
        ("own_leaf", "Own leaf", (("one", "costs 1"), ("pile", "as any pile"))),
    )
    if setup.chosen["autumn"] != "skip":
        found += [setup.option(key, label, choices, _UNCONFIRMED) for key, label, choices in rules]
    return found


def options(setup: "Setup") -> "Options":
    found = {key: setup.chosen[key] for key in DEFAULTS if setup.chosen[key] != DEFAULTS[key]}
    if setup.chosen["first_player"] >= setup.chosen["seats"] or setup.chosen["spring"] != "turns":
        found.pop("first_player", None)
    found["size"] = setup.chosen[_size_key(setup)]
    return found


def fresh(app: "App", seats: int, options: "Options") -> "Options":
    rows = app.store.settings.get(f"bosk-map-{seats}", "rows", ())
    if options.get("autumn") == "follow" and len(rows) == options["size"]:
        options["map"] = rows
    return options
