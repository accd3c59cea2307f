"""A spreadsheet's dates, which may have the day or the month first."""

import re
from contextlib import suppress
from datetime import datetime

from core import BadRecord
from core.records.fields import shown
from core.records.written_dates import read_date
from tools.importing.csv_file import Row

DAY_FIRST, MONTH_FIRST = ORDERS = ("day-first", "month-first")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b,?(.*)")
_WITH_A_NAME = ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y")


def _read(written: str, order: str) -> str:
    """Returns the date as a record has it, or "" if the text is no date in that order."""
    if found := _YEAR_LAST.fullmatch(written):
        first, mark, second, year, time = found.groups()
        day, month = (first, second) if order == DAY_FIRST or mark == "." else (second, first)
        written = f"{year if year[2:] else '20' + year}-{month}-{day} {time}"
    with suppress(ValueError):
        return read_date(written)
    for form in _WITH_A_NAME:
        with suppress(ValueError):
            return datetime.strptime(re.sub("[-,. ]+", " ", written), form).date().isoformat()
    return ""


def read_all(rows: list[Row], column: int | None, game: int | None, order: str) -> dict[str, str]:
    """Maps each cell to its date in a record. Without an `order`, the dates must show one."""
    cells = {row.at(column) for row in rows} - {""}
    readings = {each: {cell: _read(cell, each) for cell in cells} for each in ORDERS}
    unclear = {cell for cell in cells if readings[DAY_FIRST][cell] != readings[MONTH_FIRST][cell]}
    if order or not unclear:
        return readings[order or DAY_FIRST]
    dated = [(row.at(game), row.at(column)) for row in rows if row.at(column)]
    clear = {(label, readings[DAY_FIRST][cell]) for label, cell in dated if cell not in unclear}
    fitting = [each for each in ORDERS if all(readings[each][cell] for cell in unclear)]
    # Another row of the game may have the date with the year first.
    if len(fitting) > 1 and game is not None:
        twins = [(label, cell) for label, cell in dated if label and cell in unclear]
        fitting = [o for o in ORDERS if any((label, readings[o][c]) in clear for label, c in twins)]
    if len(fitting) == 1:
        return readings[fitting[0]]
    row = next(row for row in rows if row.at(column) in unclear)
    raise BadRecord(
        f"line {row.line}: the dates, such as {shown(row.at(column))}, do not show whether the day"
        f" or the month is first: add --dates {DAY_FIRST} or --dates {MONTH_FIRST}"
    )
