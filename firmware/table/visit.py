"""Stays with the game in play, or one from history, and sees to what follows it.

A game's rules are an area. Within it, its screens take turns with the club's and the QR code.
"""

from typing import Any

from core import games
from core.rules import Rules
from firmware.areas import Area
from firmware.context import Context, GoHome
from firmware.saves.saved_game import SavedGame
from firmware.saves.session import Session
from firmware.table.loading import declaration_of, rules_of
from firmware.table.table import Leaving, Table
from firmware.ui.progress import Progress

_ERRANDS = ("to share", "to amend", "to honour")


async def play(context: Context, name: str) -> None:
    """The game in play and any rematches, and then home."""
    with Area():
        rules = await rules_of(context.ui, name)
        while (session := await _open(context, rules, None)) and await _stay_with(context, session):
            pass
    raise GoHome


async def look_back(context: Context, saved: SavedGame) -> None:
    """A game from history. This returns, unless the table goes on to play."""
    with Area():
        rules = await rules_of(context.ui, saved.game)
        if (session := await _open(context, rules, saved)) and await _stay_with(context, session):
            await play(context, saved.game)


async def _open(context: Context, rules: Rules[Any], past: SavedGame | None) -> Session[Any] | None:
    with Area():
        from firmware.table.open_game import in_play, replay

        return await (replay(context, rules, past, None) if past else in_play(context, rules))


async def _stay_with(context: Context, session: Session[Any]) -> bool:
    """Until the table leaves this game. True where there is then another to play."""
    context.session, saved = session, session.saved
    opens_the_menu = False
    while (leaving := await _at_the_table(context, session, opens_the_menu)) in _ERRANDS:
        opens_the_menu = await _on_an_errand(context, session, leaving)
    if not session.close():
        context.storage_failed("not saved")
    context.session = None
    if leaving == "for good":
        return False
    with Area():
        from firmware.table.start_game import rematch, take_over

        return await (rematch if leaving == "for a rematch" else take_over)(context, saved)


async def _at_the_table(context: Context, session: Session[Any], opens_the_menu: bool) -> Leaving:
    context.store.settings.forget()  # the roster, above all
    context.show_players(session.saved.names, session.saved.colours)
    with Area():
        declared = await declaration_of(context.ui, session.saved.game)
        from firmware.table.game_flow import sit

        bar = Progress(context.ui, games.title(session.saved.game))
        return await bar.then(lambda: sit(Table(context, session), declared, opens_the_menu))


async def _on_an_errand(context: Context, session: Session[Any], errand: Leaving) -> bool:
    """True where the table has asked for the game's menu."""
    if errand == "to honour":
        with Area():
            from firmware.table.winner import show_the_winner

            return await show_the_winner(context, session)
    if errand == "to amend":
        with Area():
            from firmware.club.game_details import amend

            await amend(context, session)
    else:
        with Area():
            from firmware.table.qr_screen import share

            await share(context, session)
    return False
