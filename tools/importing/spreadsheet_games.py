"""Which rows of a spreadsheet are one game."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from core import BadRecord
from core.records.fields import shown
from tools.importing import spreadsheet_dates
from tools.importing.csv_file import CsvFile, Row
from tools.importing.spreadsheet_columns import Columns
from tools.importing.spreadsheet_headings import DATE, GAME, PLAYER

_NUMBER = re.compile(r"([0-9]{1,15})([.,]0+)?")
_SUMMING_UP = re.compile(r"(?i)(grand )?(total|sum|average|avg|mean|median)s?:?")


@dataclass
class Game:
    label: str  # The label is the game's number or id.
    date: str
    rows: list[Row] = field(default_factory=list)
    names: set[str] = field(default_factory=set)


def _label(cell: str) -> str:
    number = _NUMBER.fullmatch(cell)
    return str(int(number[1])) if number else cell


def grouped(table: CsvFile, columns: Columns, order: str, said: list[str]) -> list[Game]:
    """Returns the games in the order of their numbers, or else in that of the sheet."""
    numbers, days, player = columns.of.get(GAME), columns.of.get(DATE), columns.of[PLAYER]
    dates = spreadsheet_dates.read_all(table.rows, days, numbers, order)
    found: list[Game] = []
    latest: dict[tuple[str, str], Game] = {}
    last = Game("", "")
    # A number or a date may stand only in the first of a game's rows.
    is_numbered_once = not any(
        "" != a.at(numbers) == b.at(numbers) for a, b in pairwise(table.rows)
    )
    for row in table.rows:
        label, name = _label(row.at(numbers)), row.at(player)
        date = dates.get(row.at(days)) or row.at(days)
        if _SUMMING_UP.fullmatch(label or name):
            said.append(f"line {row.line} was left out: it sums up the others")
            continue
        if not (name or (label and any(row.at(at).isdigit() for at in columns.of_points()))):
            said.append(f"line {row.line} was left out: it has no player")
            continue
        if not label and is_numbered_once and date[:10] in ("", last.date[:10]):
            label = last.label
        if not date and label == last.label:
            date = last.date
        if not (date if numbers is None else label):
            said.append(f"line {row.line} was left out: it belongs to no game")
            continue
        key = label, date[:10] if label else date
        game = latest.get(key)
        if game and name in game.names and not label:
            raise BadRecord(
                f"line {row.line}: {shown(name)} plays twice on one date, so the rows of one game"
                ' cannot be told: add a column headed "game", with a number for each game'
            )
        # A repeated player means that the numbers have begun again.
        if not game or (game is not last and name in game.names):
            game = latest[key] = Game(label, date)
            found.append(game)
        game.rows.append(row)
        game.names.add(name)
        last = game
    labels = {game.label for game in found}
    if len(labels) == len(found) and all(_NUMBER.fullmatch(label) for label in labels):
        found.sort(key=lambda game: int(game.label))
    return found
