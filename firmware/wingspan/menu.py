"""The items of Wingspan in the game menu."""

from core.game import BLANK
from core.wingspan.moves import SetCell
from core.wingspan.options import AS_POINTS
from core.wingspan.rules import FOOD, MOST, Wingspan
from firmware.table.table import Table
from firmware.table.ties import TieQuestion
from firmware.ui.menu import Item, Menu, call
from firmware.wingspan.aid import table_aid
from firmware.wingspan.preparing import SetUp
from firmware.wingspan.sheet import Sheet

TIE: TieQuestion[Wingspan] = TieQuestion(
    "Unused food", most=lambda game: MOST, move=lambda seat, food: SetCell(FOOD, seat, food)
)


def items(table: Table[Wingspan]) -> list[Item]:
    found = [
        Item("Table aid", call(table_aid, table), note="Actions, round end, birdfeeder"),
        Item("Correct a number", call(_corrections, table)),
    ]
    if table.game.entry != AS_POINTS:
        found.append(Item("Goals and first player", call(SetUp, table, leads_on=False)))
    return found


def _corrections(table: Table[Wingspan]) -> Menu:
    game = table.game
    rows = [Item(game.row_name(row), call(Sheet, table, [row])) for row in game.rows()]
    if game.finished() and max(game.sheet[FOOD]) != BLANK:
        rows.append(Item("Unused food", call(TIE.ask_again, table)))
    return Menu(table.ui, "Correct", rows)
