"""The items of Arboretum in the game menu."""

from core.arboretum.rules import Arboretum
from firmware.arboretum.rights import Rights
from firmware.areas import Area
from firmware.table.table import Table
from firmware.ui.menu import Item, call


def items(table: Table[Arboretum]) -> list[Item]:
    return [
        Item("Correct a card", call(_correct, table), note="Find, change, move or remove any"),
        Item("Who may score", call(Rights, table, leads_on=False)),
    ]


async def _correct(table: Table[Arboretum]) -> None:
    with Area():
        from firmware.arboretum.corrections import Corrections

        await Corrections(table)
