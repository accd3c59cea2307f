"""The flow that starts at power-on and never ends: home, where that leads, and home again."""

from typing import Any, Literal

from core.games import Listing
from firmware.areas import Area
from firmware.context import Context, GoHome
from firmware.saves.saved_game import SavedGame
from firmware.table.visit import look_back, play


async def from_power_on(context: Context) -> None:
    if context.device.storage.is_unreadable():
        await _unreadable(context)
    game = ""
    while True:
        try:
            await _guarded(context, game)
            game = ""
        except GoHome as going:
            game = going.to_continue
        context.session = None
        context.store.settings.forget()
        if context.device.power.lacks_room_for_a_game() and not context.store.is_behind():
            context.device.power.restart()


async def _guarded(context: Context, game: str) -> None:
    context.store.may_have_room = True
    try:
        context.apply_settings()
        await (play(context, game) if game else _from_home(context))
    except GoHome:
        raise
    except Exception as error:
        await _recover(context, error)


async def _from_home(context: Context) -> None:
    if context.may_be_renaming:
        context.may_be_renaming = False
        await _finish_renaming(context)
    wish = await _home(context)
    if wish == "New game":
        if name := await _new_game(context):
            await play(context, name)
    elif wish == "History":
        await _history(context)
    elif wish == "Club":
        await _club(context)
    elif wish == "Settings":
        await _settings(context)
    else:
        await play(context, wish.name)


async def _home(context: Context) -> Listing | Literal["New game", "History", "Club", "Settings"]:
    """Home is left, and not covered, so that it takes no memory from a game."""
    with Area():
        from firmware.shell.home import choose

        return await choose(context)


async def _new_game(context: Context) -> str | None:
    with Area():
        from firmware.shell.new_game import set_up_a_game

        return await set_up_a_game(context)


async def _history(context: Context) -> None:
    """The list is left while a game is open, as home is."""
    bookmark: list[Any] = []
    while saved := await _past_game(context, bookmark):
        await look_back(context, saved)


async def _past_game(context: Context, bookmark: list[Any]) -> SavedGame | None:
    with Area():
        from firmware.shell.history import choose

        return await choose(context, bookmark)


async def _club(context: Context) -> None:
    with Area():
        from firmware.club.menu import visit

        await visit(context)


async def _finish_renaming(context: Context) -> None:
    with Area():
        from firmware.club.rename_and_merge import finish_renaming

        await finish_renaming(context)


async def _settings(context: Context) -> None:
    with Area():
        from firmware.shell.settings import SettingsMenu

        await SettingsMenu(context)


async def _unreadable(context: Context) -> None:
    context.apply_settings()
    with Area():
        from firmware.shell.unreadable_storage import tell

        await tell(context)


async def _recover(context: Context, error: Exception) -> None:
    """Keep the game, and say what happened. Power-on goes home, so this cannot loop."""
    journal = context.session.journal if context.session else None
    try:
        if context.session:
            context.session.save()
    except Exception:
        pass  # its journal still holds every earlier entry
    context.session = None
    context.ui.redraw_everything()
    with Area():
        from firmware.shell.crash import report

        await report(context, error, journal)
