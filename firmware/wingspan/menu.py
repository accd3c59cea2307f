"""The items of Wingspan in the game menu."""

from core.wingspan.options import AS_POINTS
from core.wingspan.rules import Wingspan
from firmware.table.table import Table
from firmware.ui.menu import Item, call
from firmware.wingspan.ways import open_the_aid, prepare, review


def items(table: Table[Wingspan]) -> list[Item]:
    found = [
        Item("Table aid", call(open_the_aid, table), note="Actions, round end, birdfeeder"),
        Item("Correct a number", call(review, table, leads_on=False)),
    ]
    if table.game.entry != AS_POINTS:
        found.append(Item("Goals and first player", call(prepare, table, leads_on=False)))
    return found
