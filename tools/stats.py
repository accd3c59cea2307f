"""The device's statistics, from records on a computer."""

import csv
import io

from core import games
from core.statistics import Statistics
from firmware.backup.copies import Copy
from firmware.backup.ordering import by_game, latest
from tools.terminal import escaped

_HEADINGS = ("name", "game", "plays", "wins", "best", "average")


def _rows(copies: list[Copy]) -> list[tuple[str, str, int, int, str, str]]:
    statistics = Statistics()
    for of_one_game in by_game(copies).values():
        saved = latest(of_one_game)[-1].saved
        if saved.finished and saved.counts:
            statistics.add(
                saved.kind(), saved.names, saved.totals, saved.winners(), saved.lowest_wins
            )
    return [(name, *row) for name in statistics.names() for row in statistics.rows_of(name)]


def as_table(copies: list[Copy]) -> str:
    rows = [
        (escaped(name), escaped(games.title_of_kind(game)), *map(str, rest))
        for name, game, *rest in _rows(copies)
    ]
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


def as_csv(copies: list[Copy]) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(_HEADINGS)
    writer.writerows((_as_text(name), _as_text(game), *rest) for name, game, *rest in _rows(copies))
    return out.getvalue()
