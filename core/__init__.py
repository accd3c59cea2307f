"""The rules of the games: pure Python, no I/O, nothing imported from outside this folder.

The names in `__all__` are public (docs/library.md); everything else may change.
"""

from typing import Any

__all__ = ["BadRecord", "advise", "explain", "review", "score"]


class BadRecord(ValueError):
    """A record that cannot be scored. The message names the place and the cause."""


# Records are an area of their own, which a board never enters.
def score(record: dict[str, Any]) -> dict[str, Any]:
    """The result of a record: winners, ranks, totals and their parts."""
    from . import records
    from .records import results

    return results.result(records.read(record).game)


def explain(record: dict[str, Any]) -> str:
    """Why each score of a record is what it is, as plain text."""
    from . import records
    from .records import results

    return results.explanation(records.read(record).game)


def review(record: dict[str, Any]) -> dict[str, Any]:
    """For each player, what decided the game: a few findings, the weightiest first."""
    from . import records
    from .records import review_report

    return review_report.of_the_table(records.read(record).timeline)


def advise(record: dict[str, Any], level: int = 3) -> dict[str, Any]:
    """For a game of Photosynthesis in play: the rest of this turn or one first tree, and why."""
    from . import records

    game = records.read(record).game
    adviser = records.format_of(game.NAME).advise
    if not adviser:
        raise BadRecord("game: there is advice only for Photosynthesis")
    if game.finished():
        raise BadRecord("record: the game is over, so there is nothing to play")
    return adviser(game, level)
