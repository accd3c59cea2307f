"""The scoring of Arboretum: hands, the rights, and then each player's cards."""

from core.arboretum.cards import HAND
from core.arboretum.moves import Hold
from core.arboretum.rules import ARBORETUMS, HANDS, PATHS, RIGHTS, Arboretum
from core.moves import Finish, GoTo
from firmware.arboretum.card_entry import check_doubts, enter_cards
from firmware.arboretum.hands import HandEntry
from firmware.arboretum.rights import Rights
from firmware.table.table import Table
from firmware.ui.question import ReallyGoOn


async def play(table: Table[Arboretum]) -> None:
    game = table.game
    while game.phase() == HANDS:
        await _next_card_in_hand(table)
    if game.phase() == RIGHTS and (route := await Rights(table, leads_on=True)):
        table.play(GoTo(game.step_after_rights(route)))
    while game.phase() in (ARBORETUMS, PATHS):
        await enter_cards(table, game.phase(), game.player(), may_go_back=False)
        if not await _is_done(table):
            continue
        if game.has_next_step():
            table.play(GoTo(game.next_step()))
        elif await check_doubts(table):
            table.play(Finish())


def _missing(game: Arboretum, seat: int) -> str:
    if game.phase() == HANDS:
        return "" if game.hands[seat] else "No card of this hand is entered."
    if game.phase() == ARBORETUMS:
        return "" if game.planted[seat] else "No card of this arboretum is entered."
    typed = game.best_paths(seat)
    among = game.seen_species() if typed else game.possible_species()
    count = len([s for s in among if s not in typed and seat in game.rights(s)])
    if not typed:
        return "No path is entered, so this scores 0." if count else ""
    return f"A right to {count} species has no path, and scores 0." if count else ""


async def _is_done(table: Table[Arboretum]) -> bool:
    """Tells whether the X that leaves a player was meant, by asking if anything is missing."""
    seat = table.game.player()
    missing = _missing(table.game, seat)
    return not missing or await ReallyGoOn(table.ui, seat, missing) is not None


async def _next_card_in_hand(table: Table[Arboretum]) -> None:
    """Asks for one card of a hand. After the seventh, the next player's hand begins."""
    game, seat = table.game, table.game.player()
    card = await HandEntry(table, seat)
    if card is None:
        if await _is_done(table):
            table.play(GoTo(game.next_step()))
    elif len(game.hands[seat]) == HAND - 1:
        table.play(Hold(seat, card), GoTo(game.next_step()))
    else:
        table.play(Hold(seat, card))
