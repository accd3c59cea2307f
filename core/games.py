"""The list of games. Each has a folder of its name here and in firmware/."""

from typing import Any

# A player has one of these colours, whose index is stored.
COLOURS = ("orange", "blue", "yellow", "pink", "green", "violet", "red", "sky")
# A game entered as totals or winners takes any of these numbers of players.
ANY_TABLE = range(1, len(COLOURS) + 1)


class Listing:
    """What is known of a game without loading it. `bgg_id` is its number at BoardGameGeek.

    A game that `has_layouts` stands for others. The options "title" and "bgg_id" say which.
    """

    def __init__(
        self,
        name: str,
        title: str,
        most_players: int,
        bgg_id: int,
        *,
        fewest_players: int = 2,
        has_layouts: bool = False,
    ) -> None:
        self.name = name
        self.title = title
        self.fewest_players = fewest_players
        self.most_players = most_players
        self.bgg_id = bgg_id
        self.has_layouts = has_layouts


GAMES = (
    Listing("photosynthesis", "Photosynthesis", most_players=4, bgg_id=218603),
    Listing("arboretum", "Arboretum", most_players=4, bgg_id=140934),
    Listing("bosk", "Bosk", most_players=4, bgg_id=252556),
    Listing("wingspan", "Wingspan", fewest_players=1, most_players=7, bgg_id=266192),
    Listing("pad", "Score pad", fewest_players=1, most_players=8, bgg_id=0, has_layouts=True),
)
NAMES = tuple(listing.name for listing in GAMES)


def listed(name: str) -> Listing:
    return GAMES[NAMES.index(name)]


def title(name: str, options: dict[str, Any] | None = None) -> str:
    return (options and options.get("title")) or listed(name).title


def title_of_kind(kind: str) -> str:
    """Returns the title of a kind, which in statistics is a game's name or a pad's own title."""
    return title(kind) if kind in NAMES else kind


def load(module: str) -> Any:
    """Imports a module such as "bosk.record", whether this is `core` or `tallygrove.core`."""
    return __import__(__name__[: -len("games")] + module, None, None, ("_",))
