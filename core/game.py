"""What every game is: options, and a state that only moves change."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Move = tuple[int, ...]  # a verb, then its arguments
    Options = dict[str, Any]
    Parts = list[tuple[str, int]]

# Verbs that every game has. Verb numbers are stored, so none may ever change its meaning.
STAGE = 62  # go to a step of the game's own flow
FINISH = 63  # end the game, and score it as it stands


class Illegal(ValueError):
    """A move against the rules. The message says why, and the state is unchanged."""


def refuse(reason: str) -> None:
    if reason:
        raise Illegal(reason)


def _copy(value: "Any") -> "Any":
    return value[:] if type(value) in (list, bytearray) else value


class Game:
    NAME = ""
    DEFAULTS: "Options" = {}
    VERBS: tuple[str, ...] = ()  # by verb number, the method that plays it
    STATE: tuple[str, ...] = ()  # what moves change: immutable values, or flat lists of them
    TIE_BREAK = ""  # what the tie-break counts

    def __init__(self, names: list[str], options: "Options") -> None:
        self.names = names
        self.seats = len(names)
        self.options = dict(self.DEFAULTS)
        self.options.update(options)
        self.stage = 0
        self.ended = False

    def play(self, move: "Move") -> None:
        verb = move[0]
        if verb == STAGE:
            self.stage = move[1]
        elif verb == FINISH:
            self.ended = True
        else:
            getattr(self, self.VERBS[verb])(*move[1:])

    def snapshot(self) -> "list[Any]":
        return [_copy(getattr(self, name)) for name in self.STATE + ("stage", "ended")]

    def restore(self, snapshot: "list[Any]") -> None:
        for name, value in zip(self.STATE + ("stage", "ended"), snapshot):
            setattr(self, name, _copy(value))

    def finished(self) -> bool:
        return self.ended

    def parts(self) -> "list[Parts]":
        """For each seat, the named amounts that add up to its score."""
        raise NotImplementedError

    def tie_breakers(self) -> list[int]:
        return [0] * self.seats

    def start_player(self) -> int:
        return 0
