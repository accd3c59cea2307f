"""Opens the game in play, or one from history, and sees to what follows it.

A game's rules are an area. Within it, its screens take turns with the club's and the QR code.
"""

from typing import Any

from core import games
from core.rules import Rules
from firmware.areas import Area
from firmware.context import Context, GoHome
from firmware.saves import ladder_files, recovery
from firmware.saves.documents import Newer
from firmware.saves.journal import Journal
from firmware.saves.saved_game import SavedGame
from firmware.saves.session import Session
from firmware.shell.loading import declaration_of, rules_of
from firmware.table.table import Leaving, Table
from firmware.ui.progress import Progress

_RECENT = 10
_ERRANDS = ("to share", "to amend", "to honour")
_NEWER = "This game was saved by a newer version, so it is left alone. Update to play it."
_LOST = "This saved game is damaged from its start. Its files have been set aside."
_RESTORED = "This saved game was damaged, but History had all of it. A damaged copy is set aside."
_MENDED = "This saved game was damaged. A copy is set aside; all before the damage is here."
_NO_ROOM = (
    "This saved game is damaged, and storage is too full to set it aside. Delete a past game first."
)


def recent(context: Context) -> list[list[str]]:
    """What was played lately, the last first: a game's name, and any layout's title."""
    last = context.store.settings.get("device", "last_game", "")
    return context.store.settings.get("device", "recent", [[last, ""]] if last else [])


async def play(context: Context, name: str) -> None:
    """The game in play and any rematches, and then home."""
    with Area():
        rules = await rules_of(context.ui, name)
        while (session := await _open(context, rules)) and await _stay_with(context, session):
            pass
    raise GoHome


async def look_back(context: Context, saved: SavedGame) -> None:
    """A game from history. This returns, unless the table goes on to play."""
    with Area():
        rules = await rules_of(context.ui, saved.game)
        if await _stay_with(context, await _replay(context, rules, saved, None)):
            await play(context, saved.game)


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
        from firmware.shell.starting import rematch, take_over

        return await (rematch if leaving == "for a rematch" else take_over)(context, saved)


async def _at_the_table(context: Context, session: Session[Any], opens_the_menu: bool) -> Leaving:
    context.store.settings.forget()  # the roster, above all
    context.show_players(session.saved.names, session.saved.colours)
    with Area():
        declared = await declaration_of(context.ui, session.saved.game)
        from firmware.table.sitting import sit

        bar = Progress(context.ui, games.title(session.saved.game))
        return await bar.then(lambda: sit(Table(context, session), declared, opens_the_menu))


async def _on_an_errand(context: Context, session: Session[Any], errand: Leaving) -> bool:
    """True where the table has asked for the game's menu."""
    if errand == "to honour":
        with Area():
            from firmware.shell.honours import honour

            return await honour(context, session)
    if errand == "to amend":
        with Area():
            from firmware.club.amending import amend

            await amend(context, session)
    else:
        with Area():
            from firmware.shell.share import share

            await share(context, session)
    return False


async def _count_ahead(context: Context, saved: SavedGame) -> None:
    """Before a game, so that its ending need not wait."""
    store, kind = context.store, saved.kind()
    if not saved.has_only_guests() and ladder_files.lag_behind(store.storage, kind, saved.number):
        with Area():
            from firmware.books.counting import Books

            store.settings.forget()
            steps = Books(store, kind, saved.number).steps_before_a_game()
            await Progress(context.ui, games.title(saved.game)).through(steps)


async def _open(context: Context, rules: Rules[Any]) -> Session[Any] | None:
    """The game in play, after telling of any trouble with it."""
    journal, trouble = context.store.journals[rules.name], ""
    try:
        saved = recovery.read(journal)
    except Newer:
        saved, trouble = None, _NEWER
    if saved:
        await _count_ahead(context, saved)
    session = await _replay(context, rules, saved, journal) if saved else None
    if journal.damaged:
        try:
            recovery.set_aside(journal, saved)
            trouble = _LOST if not saved else _RESTORED if saved.finished else _MENDED
        except OSError:
            session, trouble = None, _NO_ROOM
    if trouble:
        with Area():
            from firmware.ui.page import Page

            await Page(context.ui, games.title(rules.name), (trouble,))
    if session:
        entry = [rules.name, session.saved.options.get("title", "")]
        lately = [entry] + [each for each in recent(context) if each != entry][: _RECENT - 1]
        context.store.settings.update("device", {"last_game": rules.name, "recent": lately})
        session.save_due = True
    return session


async def _replay(
    context: Context, rules: Rules[Any], saved: SavedGame, journal: Journal | None
) -> Session[Any]:
    """Where an entry cannot be played, the game is cut short before it."""
    bar = Progress(context.ui, games.title(rules.name))
    await bar.at(15)
    session = Session(rules, saved, context.store.history(), journal)
    try:
        for percent in session.timeline.play_to(saved.end):
            await bar.at(15 + percent // 2)
    except (ValueError, TypeError, LookupError):
        saved.end = session.timeline.end
        saved.log = saved.log[: saved.end]
        if journal:
            journal.damaged = True
        return await _replay(context, rules, saved, journal)  # that entry may be half played
    if saved.finished and not journal:
        session.game.waives_tie_break = True
    return session
