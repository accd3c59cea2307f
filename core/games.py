"""The list of games. Each has a folder of its name here and in firmware/."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Name, title, most players, BoardGameGeek id.
GAMES = (
    ("photosynthesis", "Photosynthesis", 4, 218603),
    ("arboretum", "Arboretum", 4, 140934),
    ("bosk", "Bosk", 4, 252556),
    ("wingspan", "Wingspan", 5, 266192),
)
NAMES = tuple(game[0] for game in GAMES)
FEWEST_PLAYERS = 2
# What a player can be. The index is stored.
COLOURS = ("orange", "blue", "yellow", "pink", "green", "violet", "red")


def title(name: str) -> str:
    return GAMES[NAMES.index(name)][1]


def most_players(name: str) -> int:
    return GAMES[NAMES.index(name)][2]


def module(name: str, part: str) -> "Any":
    """Import one of a game's modules, whether this package is `core` or `tallygrove.core`."""
    return __import__(__name__[: -len("games")] + name + "." + part, None, None, ("_",))
