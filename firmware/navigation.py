"""The flow that starts at power-on and never ends. It enters the shell and the games in turn."""

from firmware.areas import Area
from firmware.context import Context
from firmware.crash import report_a_crash
from firmware.destinations import Destination, PowerOn, Redirect, ToGame, ToHome
from firmware.loading import Loading


async def from_power_on(context: Context) -> None:
    destination: Destination = PowerOn()
    while True:
        was_in_a_game = isinstance(destination, ToGame)
        try:
            destination = await _go(context, destination)
        except Redirect as redirect:
            destination = redirect.destination
        if was_in_a_game and isinstance(destination, ToHome) and _may_restart(context):
            context.device.power.restart()
        context.session = None
        context.idle_job.set(None)  # It would keep the code of the area that has been left.
        context.store.settings.forget()


def _may_restart(context: Context) -> bool:
    """Tells whether a restart would help, and would forget nothing."""
    store = context.store
    is_unsaved = context.session or context.ui.drafts or store.is_behind() or store.unfiled()
    is_wanted = context.device.power.restarts_between_games and context.knows_the_evening
    return is_wanted and not (is_unsaved or (context.timer and context.timer.is_in_use()))


async def _go(context: Context, destination: Destination) -> Destination:
    """Stays in one area for as long as the table does, and returns where it goes from there."""
    try:
        context.apply_settings()
        if isinstance(destination, ToGame):
            return await _enter_a_game(context, destination)
        with Area():
            from firmware.shell.visit import visit_the_shell

            return await visit_the_shell(context, destination)
    except Redirect:
        raise
    except Exception as error:
        await report_a_crash(context, error)
        return ToHome()


async def _enter_a_game(context: Context, destination: ToGame) -> Destination:
    ui, game = context.ui, destination.game
    with Area():
        await Loading(ui, game, 0, "core." + game)
        await Loading(ui, game, 30, "firmware.table.visit")
        from firmware.table.visit import visit_a_game

        return await visit_a_game(context, destination)
