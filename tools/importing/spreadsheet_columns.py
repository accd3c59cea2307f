"""Which column of a spreadsheet holds what."""

from core import BadRecord
from tools.importing import spreadsheet_headings
from tools.importing.csv_file import CsvFile, Row, whole
from tools.importing.spreadsheet_headings import DATE, FOOD, GAME, PLAYER, TOTAL

_NAMES_OF_A_ROWS_NUMBER = ("id", "number", "no", "nr")


class Columns:
    """A sheet's columns. `parts` has those that make up a score, by Wingspan field or heading."""

    def __init__(self, table: CsvFile, title: str, is_wingspan: bool) -> None:
        self._table = table
        names = list(table.headings)
        if "game" in names and self._names_the_game(names.index("game"), title):
            names[names.index("game")] = "title"
        self.of = spreadsheet_headings.of_any_game(names)
        self.parts = (
            spreadsheet_headings.of_wingspan(names) if is_wingspan else self._numbers(names)
        )
        self.food = self.parts.pop(FOOD, [None])[0] if is_wingspan else None
        if TOTAL not in self.of:
            self._find_a_total_with_no_heading()
        if TOTAL in self.of and not is_wingspan and not self._add_up_to(self.of[TOTAL]):
            self.parts = {}
        self._check()

    def _names_the_game(self, column: int, title: str) -> bool:
        cells = {spreadsheet_headings.squashed(row.at(column)) for row in self._table.rows}
        return cells - {""} == {spreadsheet_headings.squashed(title)}

    def _numbers(self, names: list[str]) -> dict[str, list[int]]:
        return {
            " ".join(self._table.head.at(at).split()): [at]
            for at, name in enumerate(names)
            if spreadsheet_headings.may_be_points(name) and self._table.holds_numbers(at)
        }

    def _sum(self, row: Row) -> int:
        return sum(whole(row.at(at)) or 0 for at in self.of_points())

    def _add_up_to(self, column: int) -> bool:
        return any(0 != self._sum(row) == whole(row.at(column)) for row in self._table.rows)

    def _find_a_total_with_no_heading(self) -> None:
        table = self._table
        for at in table.filled:
            is_last = at == table.filled[-1] and table.holds_numbers(at)
            if not table.head.at(at) and (is_last or self._add_up_to(at)):
                self.of[TOTAL] = at
                return

    def _check(self) -> None:
        table, place = self._table, f"line {self._table.head.line}"
        if PLAYER not in self.of:
            raise BadRecord(f'{place}: no column is headed "player": each player needs a row')
        if not (self.parts or TOTAL in self.of):
            raise BadRecord(f'{place}: no column is headed "total", or holds points')
        for at in self._used():
            if table.headings[at] and table.headings.count(table.headings[at]) > 1:
                raise BadRecord(f"{place}: two columns are headed {table.called(at)}")
        if GAME in self.of and self._counts_rows(self.of[GAME]):
            del self.of[GAME]
        if not (GAME in self.of or DATE in self.of):
            raise BadRecord(
                f'{place}: nothing tells which rows are one game: add a column headed "game",'
                " with a number for each game"
            )

    def _counts_rows(self, column: int) -> bool:
        rows = self._table.rows
        return (
            self._table.headings[column] in _NAMES_OF_A_ROWS_NUMBER
            and len({row.at(column) for row in rows} - {""}) == len(rows)
            and len({row.at(self.of[PLAYER]) for row in rows}) > 1
        )

    def _used(self) -> list[int]:
        return [at for at in (*self.of.values(), self.food, *self.of_points()) if at is not None]

    def of_points(self) -> list[int]:
        return [at for columns in self.parts.values() for at in columns]

    def not_understood(self) -> list[str]:
        table, used = self._table, self._used()
        present = [at for at, name in enumerate(table.headings) if name or at in table.filled]
        return [table.called(at) for at in present if at not in used]
