"""The items of Arboretum in the game menu."""

from core.arboretum.moves import SetSpeciesCount
from core.arboretum.rules import HANDS, PATHS, Arboretum
from core.game import BLANK
from firmware.arboretum.corrections import correct
from firmware.arboretum.reminder import how_to_play
from firmware.arboretum.rights import Rights
from firmware.table.table import Table
from firmware.table.ties import TieQuestion
from firmware.ui.menu import Item, Menu, call

TIE: TieQuestion[Arboretum] = TieQuestion(
    "Species planted", most=lambda game: len(game.species), move=SetSpeciesCount
)


def items(table: Table[Arboretum]) -> list[Item]:
    return [
        Item("Correct a card", call(Corrections, table), note="Change, move or remove any"),
        Item("Who may score", call(Rights, table, leads_on=False)),
        how_to_play(table.ui),
    ]


class Corrections(Menu):
    title = "Correct"

    def __init__(self, table: Table[Arboretum]) -> None:
        super().__init__(table.ui)
        self._table = table

    def build(self) -> list[Item]:
        table, game, items = self._table, self._table.game, []
        for seat, name in enumerate(game.names):
            route = game.route_of(seat, game.route())
            label = "Paths" if route == PATHS else "Arboretum"
            items.append(Item("Hand", call(correct, table, HANDS, seat), name[:10], seat=seat))
            items.append(Item(label, call(correct, table, route, seat), name[:10], seat=seat))
        if game.finished() and max(game.species_counts) != BLANK:
            items.append(Item("Tie-break", call(TIE.ask_again, table)))
        return items
