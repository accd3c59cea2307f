"""The items of Arboretum in the game menu."""

from core.arboretum.rules import Arboretum
from firmware.arboretum.corrections import Corrections
from firmware.arboretum.rights import Rights
from firmware.table.table import Table
from firmware.ui.menu import Item, call


def items(table: Table[Arboretum]) -> list[Item]:
    return [
        Item("Correct a card", call(Corrections, table), note="Find, change, move or remove any"),
        Item("Who may score", call(Rights, table, leads_on=False)),
    ]
