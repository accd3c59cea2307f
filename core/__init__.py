"""The rules of the games: pure Python, no I/O, nothing imported from outside this folder.

The names in `__all__` are public (docs/library.md); everything else may change.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .records.answers import Answers

__all__ = ["BadRecord", "advise", "explain", "review", "score"]


class BadRecord(ValueError):
    """A record that cannot be scored. The message names the place and the cause."""


def _answer(record: dict[str, Any]) -> "Answers":
    """Imports the records only when called, since a board has this package without them."""
    from .records.answers import Answers

    return Answers(record)


def score(record: dict[str, Any]) -> dict[str, Any]:
    """Returns the result of a record: winners, ranks, totals and their parts."""
    return _answer(record).score()


def explain(record: dict[str, Any]) -> str:
    """Says why each score of a record is what it is, as plain text."""
    return _answer(record).explain()


def review(record: dict[str, Any]) -> dict[str, Any]:
    """Returns what decided the game for each player: a few findings, the weightiest first."""
    return _answer(record).review()


def advise(record: dict[str, Any], level: int = 3) -> dict[str, Any]:
    """Suggests the rest of a turn of Photosynthesis, or one first tree, and says why."""
    return _answer(record).advise(level)
