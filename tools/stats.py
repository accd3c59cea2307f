"""The device's statistics, from records on a computer."""

import csv
import io
from typing import Any

from core import games
from core.reading import Reading
from core.standings import Standings
from core.statistics import Statistics

_HEADINGS = ("name", "game", "plays", "wins", "best", "average")


def _rows(readings: list[Reading[Any]]) -> list[tuple[str, str, int, int, int, str]]:
    statistics, seen = Statistics(), set()
    for reading in readings:
        if reading.game.finished() and reading.id not in seen:
            seen |= {reading.id} - {""}  # two copies of one game count once
            standings = Standings(reading.game)
            statistics.add(reading.game.NAME, reading.names, standings.totals, standings.ranks)
    return statistics.rows()


def as_table(readings: list[Reading[Any]]) -> str:
    rows = [(name, games.title(game), *map(str, rest)) for name, game, *rest in _rows(readings)]
    if not rows:
        return "No finished games.\n"
    rows.insert(0, tuple(heading.capitalize() for heading in _HEADINGS))
    widths = [max(len(cell) for cell in column) for column in zip(*rows)]
    lines = [
        "  ".join(c.ljust(w) if i < 2 else c.rjust(w) for i, (c, w) in enumerate(zip(row, widths)))
        for row in rows
    ]
    return "\n".join(lines) + "\n"


def _as_text(name: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return "'" + name if name[0] in "=+-@＝＋－＠" else name


def as_csv(readings: list[Reading[Any]]) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(_HEADINGS)
    writer.writerows((_as_text(name), *rest) for name, *rest in _rows(readings))
    return out.getvalue()
