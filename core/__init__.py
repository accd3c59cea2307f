"""The rules of the games: pure Python, no I/O, nothing imported from outside this folder.

`score`, `explain` and `BadRecord` are public (docs/library.md); everything else may change.
"""

from typing import Any

__all__ = ["BadRecord", "explain", "score"]


class BadRecord(ValueError):
    """A record that cannot be scored. The message names the place and the cause."""


# Records are an area of their own, which a board never enters.
def score(record: dict[str, Any]) -> dict[str, Any]:
    """The result of a record: winners, ranks, totals and their parts."""
    from . import records, results

    return results.result(records.read(record).game)


def explain(record: dict[str, Any]) -> str:
    """Why each score of a record is what it is, as plain text."""
    from . import records, results

    return results.explanation(records.read(record).game)
