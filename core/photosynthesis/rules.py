"""Starts a game in the mode that its options name."""

from .position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Options


def new_game(names: list[str], options: "Options") -> Position:
    if options.get("mode") == "calculator":
        return Position(names, options)
    from .referee import Referee

    return Referee(names, options)
