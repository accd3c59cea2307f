"""The shell's area: Home and the screens that it leads to, up to the way into a game."""

from firmware.club_area import has_the_club, in_the_club
from firmware.context import Context
from firmware.destinations import (
    Destination,
    PowerOn,
    ToClub,
    ToGame,
    ToGameList,
    ToHistory,
    ToHome,
    ToSettings,
    ToWhatToPlay,
)
from firmware.ledger.play_order import PlayOrder
from firmware.planner_area import choose_what_to_play
from firmware.shell.game_list import choose_a_game
from firmware.shell.history import choose_a_past_game
from firmware.shell.home import choose_at_home
from firmware.shell.settings import SettingsMenu
from firmware.shell.unreadable_storage import tell_of_unreadable_storage
from firmware.ui.progress import Progress


async def visit_the_shell(context: Context, destination: Destination) -> ToGame:
    if isinstance(destination, ToHome):  # The table may have finished a game.
        context.idle_job.set(lambda: PlayOrder(context.store).update())
    while not isinstance(destination, ToGame):
        destination = await _show(context, destination)
    return destination


async def _show(context: Context, destination: Destination) -> Destination:
    if isinstance(destination, ToHome):
        return await choose_at_home(context)
    if isinstance(destination, ToGameList):
        return await choose_a_game(context, destination)
    if isinstance(destination, ToHistory):
        return await choose_a_past_game(context, destination)
    if isinstance(destination, ToWhatToPlay):
        return await choose_what_to_play(context)
    if isinstance(destination, ToSettings):
        await SettingsMenu(context)
    elif isinstance(destination, ToClub):
        await in_the_club(lambda club: club.menu(context))
    elif isinstance(destination, PowerOn):
        await _check_storage(context)
    return ToHome()


async def _check_storage(context: Context) -> None:
    if context.device.storage.is_unreadable():
        await tell_of_unreadable_storage(context)
        return
    if context.store.is_renaming() and has_the_club():
        await in_the_club(lambda club: club.finish_renaming(context))
    await Progress(context.ui, "Storage is nearly full").through(context.store.find_the_unfiled())
