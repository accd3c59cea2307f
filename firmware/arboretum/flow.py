"""The scoring of Arboretum: hands, the rights, and then each player's cards."""

from core.arboretum.cards import HAND
from core.arboretum.moves import Hold
from core.arboretum.rules import ARBORETUMS, HANDS, PATHS, RIGHTS, Arboretum
from core.moves import Finish, GoTo
from firmware.arboretum.corrections import enter_cards, settle_doubts
from firmware.arboretum.hands import HandEntry
from firmware.arboretum.rights import Rights
from firmware.table.table import Table


async def play(table: Table[Arboretum]) -> None:
    game = table.game
    while game.phase() == HANDS:
        await _next_card_in_hand(table)
    if game.phase() == RIGHTS and (route := await Rights(table, leads_on=True)):
        table.play(GoTo(game.step_after_rights(route)))
    while game.phase() in (ARBORETUMS, PATHS):
        await enter_cards(table, game.phase(), game.player(), may_go_back=False)
        if game.has_next_step():
            table.play(GoTo(game.next_step()))
        elif await settle_doubts(table):
            table.play(Finish())


async def _next_card_in_hand(table: Table[Arboretum]) -> None:
    """The seventh goes on to the next player."""
    game, seat = table.game, table.game.player()
    card = await HandEntry(table, seat)
    if card is None:
        table.play(GoTo(game.next_step()))
    elif len(game.hands[seat]) == HAND - 1:
        table.play(Hold(seat, card), GoTo(game.next_step()))
    else:
        table.play(Hold(seat, card))
