"""Opens a saved game as a session, with a progress bar and a notice of any damage."""

from core import games
from core.game import Game
from core.rules import Rules
from firmware.context import Context
from firmware.ledger import ladders_of_a_game
from firmware.saves import recent_games, recovery
from firmware.saves.documents import Newer
from firmware.saves.journal import Journal
from firmware.saves.saved_game import SavedGame
from firmware.saves.session import Session
from firmware.table.versions import choose_a_version
from firmware.ui.menu import call
from firmware.ui.progress import Progress
from firmware.ui.text_page import TextPage

_NEWER = "This game was saved by a newer version, so it is left alone. Update to play it."
_LOST = "This saved game is damaged from its start. Its files have been set aside."
_RESTORED = "This saved game was damaged, but History had all of it. A damaged copy is set aside."
_CUT_SHORT = "This saved game was damaged. A copy is set aside; all before the damage is here."
_NO_ROOM = (
    "This saved game is damaged, and storage is too full to set it aside. Delete a past game first."
)


async def open_the_game_in_play(
    context: Context, rules: Rules[Game], journal: Journal
) -> Session[Game] | None:
    """Returns the game in play, if it can be opened, after telling of any trouble with it."""
    trouble = ""
    try:
        saved = recovery.read(journal)
    except Newer:
        saved, trouble = None, _NEWER
    if saved and not journal.damaged:
        saved = await choose_a_version(context, saved, journal.write)
    session = await replay(context, rules, saved, journal) if saved else None
    if journal.damaged:
        try:
            recovery.set_aside(journal, saved)
            trouble = _LOST if not saved else _RESTORED if saved.finished else _CUT_SHORT
        except OSError:
            session, trouble = None, _NO_ROOM
    if trouble:
        await TextPage(context.ui, games.title(rules.name), (trouble,))
    if session:
        recent_games.put_first(
            context.store.settings, rules.name, session.saved.options.get("title", "")
        )
        session.save_due = True
        context.idle_job.set(call(ladders_of_a_game.prepare, context.store, session.saved))
    return session


async def replay(
    context: Context, rules: Rules[Game], saved: SavedGame, journal: Journal | None
) -> Session[Game]:
    """Plays a saved game's log into a session. It is cut short before an entry that fails."""
    bar = Progress(context.ui, games.title(rules.name))
    await bar.at(80)
    session = Session(rules, saved, context.store.history(), journal)
    try:
        for percent in session.timeline.play_to(saved.end):
            await bar.at(80 + percent // 5)
    except (ValueError, TypeError, LookupError):
        saved.end = session.timeline.end
        saved.log = saved.log[: saved.end]
        if journal:
            journal.damaged = True
        # The entry that failed may be half played.
        return await replay(context, rules, saved, journal)
    if saved.finished and not journal:
        session.game.waives_tie_break = True
    return session
