"""Finds out which games are tonight's, from the clock or else by asking after power-on."""

from core import dates
from firmware.context import Context
from firmware.saves.saved_game import SavedGame
from firmware.saves.setting_list import EVENING, TONIGHT
from firmware.ui.draw import counted
from firmware.ui.menu import Item
from firmware.ui.question import Question

_MOST_GAMES = 50
_NEW = 0


class NewEvening(Question):
    def __init__(self, context: Context, games: int) -> None:
        text = f"Tonight's ladder has {counted(games, 'game')}, from before it was switched off."
        answers = [Item("Begin a new evening"), Item("Tonight goes on")]
        super().__init__(context.ui, "A new evening?", text, answers)


async def begin_or_continue(context: Context) -> bool:
    """Decides, before a game, whether a new evening begins. Returns False for going back."""
    settings, now = context.store.settings, context.device.power.date()
    tonight = settings.get(TONIGHT)
    if now:
        if settings.get(EVENING) != dates.evening_of(now):
            settings.set(TONIGHT.to([]), EVENING.to(dates.evening_of(now)))
    elif tonight and not context.knows_the_evening:
        wish = await NewEvening(context, len(tonight))
        if wish is None:
            return False
        if wish == _NEW:
            settings.set(TONIGHT.to([]))
    context.knows_the_evening = True
    return True


def add(context: Context, saved: SavedGame) -> None:
    """Adds a game to tonight's, unless it has only guests, so a nameless table is never asked."""
    settings = context.store.settings
    if not saved.has_only_guests():
        earlier = [n for n in settings.get(TONIGHT) if n < saved.number]
        settings.set(TONIGHT.to(earlier[1 - _MOST_GAMES :] + [saved.number]))
