"""Makes a game the one in play, without ever silently discarding the one that was."""

from core import games
from core.game import Game
from core.options import Options
from firmware.context import Context
from firmware.saves import recovery
from firmware.saves.documents import Newer
from firmware.saves.saved_game import SavedGame
from firmware.table import evening
from firmware.table.declaration import Declaration
from firmware.ui.menu import Item
from firmware.ui.question import Question

_CONTINUE, _SHELVE, _DISCARD = range(3)


async def start(
    context: Context,
    declared: Declaration[Game],
    names: list[str],
    colours: list[int],
    options: Options,
) -> bool:
    """Starts a new game. Returns False if the table goes back instead."""
    power = context.device.power
    if not await evening.begin_or_continue(context):
        return False
    if declared.prepare:
        declared.prepare(context, len(names), options)
    saved = SavedGame(declared.rules.name, names, colours, options)
    saved.number, saved.date = context.store.next_number(), power.date()
    saved.id = "".join(f"{power.random_below(1 << 16):04x}" for _ in range(2))
    if not await take_over(context, saved):
        return False
    if context.store.journals[saved.game].unsaved is saved:
        evening.add(context, saved)
    return True


async def take_over(context: Context, saved: SavedGame) -> bool:
    """Returns True if there is a game to play: this one or, if the table prefers, the last."""
    journal = context.store.journals[saved.game]
    try:
        old = recovery.read(journal)
    except Newer:
        return True  # Opening the game tells of this, as it does of damage.
    if journal.damaged:
        return True
    if old and not recovery.is_filed(journal, old):
        wish = await _ask_about(context, old)
        if wish is None or wish == _CONTINUE:
            return wish == _CONTINUE
    journal.unsaved = saved
    return True


async def _ask_about(context: Context, old: SavedGame) -> int | None:
    answers = [
        Item("Continue that game"),
        Item("Keep it in History", note="To reopen later"),
        Item("Discard it", note="This cannot be undone"),
    ]
    text = f"A game of {games.title(old.game, old.options)} is not finished: " + ", ".join(
        old.names
    )
    question = Question(context.ui, "A game is in play", text, answers)
    while (wish := await question) == _SHELVE:
        old.finished, old.totals, old.ranks = False, [], []
        try:
            context.store.history().put(old)
            break
        except OSError:
            context.storage_failed("nothing changed")
    return wish
