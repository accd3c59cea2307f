"""A CSV or TSV file as headings and rows, whatever stands above or between them."""

import csv
import io
import re
import unicodedata
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from core import BadRecord
from core.records.fields import shown
from tools.importing import spreadsheet_headings
from tools.importing.typed_scores import whole_score

_SEPARATORS = ",\t;|"
_ROWS_SEARCHED_FOR_HEADINGS = 30
_MOST_COLUMNS = 1000
_BLANKS = ("", "-", "\u2013", "\u2014", "na", "n/a", "nan", "null", "none")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def is_blank(cell: str) -> bool:
    return cell.lower() in _BLANKS


def whole(cell: str) -> int | None:
    plain = unicodedata.normalize("NFKC", cell)
    if re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]{1,9})?[eE][-+]?[0-9]{1,2}", plain):
        plain = f"{Decimal(plain).normalize():f}"
    return whole_score(plain)


def _rows(text: str, separator: str, most: int | None = None) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        return [Row(reader.line_num, [c.strip() for c in row]) for row in islice(reader, most)]
    except csv.Error as error:
        raise BadRecord(f"line {reader.line_num}: not valid CSV: {error}") from None


def _known(row: Row) -> int:
    """Returns how many of the row's cells are headings that we know."""
    names = [spreadsheet_headings.squashed(cell) for cell in row.cells[:_MOST_COLUMNS]]
    return len(spreadsheet_headings.of_any_game(names)) + len(
        spreadsheet_headings.of_wingspan(names)
    )


class CsvFile:
    def __init__(self, text: str) -> None:
        text = unicodedata.normalize("NFC", text)
        tops = [
            (s, row) for s in _SEPARATORS for row in _rows(text, s, _ROWS_SEARCHED_FOR_HEADINGS)
        ]
        separator, self.head = max(tops, key=lambda top: _known(top[1]))
        if _known(self.head) < 2:
            raise BadRecord(
                "not a BG Stats file, BoardGameGeek's plays, or a spreadsheet with headings"
                " such as game, player and total"
            )
        self.rows = [
            row
            for row in _rows(text, separator)
            if row.line > self.head.line and any(row.cells) and row.cells != self.head.cells
        ]
        for row in [self.head, *self.rows]:
            if len(row.cells) > _MOST_COLUMNS:
                raise BadRecord(f"line {row.line} has over {_MOST_COLUMNS} columns")
            if any(
                cell.count("\n") and cell.count(separator) >= len(self.head.cells)
                for cell in row.cells
            ):
                raise BadRecord(f"a quotation mark before line {row.line} is never closed")
        self.filled = sorted({at for row in self.rows for at, cell in enumerate(row.cells) if cell})
        width = max([len(self.head.cells), *[at + 1 for at in self.filled]])
        self.headings = [spreadsheet_headings.squashed(self.head.at(at)) for at in range(width)]

    def called(self, column: int) -> str:
        return shown(self.head.at(column)) if self.head.at(column) else f"column {column + 1}"

    def holds_numbers(self, column: int) -> bool:
        """Returns whether most cells are numbers. A slip must be reported, not hide its column."""
        cells = [row.at(column) for row in self.rows if not is_blank(row.at(column))]
        return 2 * sum(whole(cell) is not None for cell in cells) > len(cells)
