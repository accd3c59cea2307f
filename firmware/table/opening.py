"""Brings a game into memory: a new one, the one in play, or one from history."""

from core import games
from firmware import heap
from firmware.saves import recovery
from firmware.saves.documents import Newer
from firmware.saves.journal import Journal
from firmware.saves.saved_game import SavedGame
from firmware.ui.busy import Busy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from firmware.app import App
    from firmware.shell.history import Place

_NEWER = "This game was saved by a newer version, so it is left alone. Update to play it."
_LOST = "This saved game is damaged from its start. Its files have been set aside."
_MENDED = "This saved game was damaged. A copy is set aside; all before the damage is here."
_NO_ROOM = (
    "This saved game is damaged, and storage is too full to set it aside. Delete a past game first."
)


def _run(app: "App", name: str, job: "Iterator[int]") -> None:
    app.leave_game()
    app.memory.loaded_game = name
    app.show(Busy(app, games.title(name), job))


def begin(app: "App", saved: SavedGame) -> None:
    """Make a game the one in play, in place of any other of its kind."""
    app.store.journals[saved.game].unsaved = saved
    resume(app, saved.game)


def resume(app: "App", name: str) -> None:
    _restart_for_another(app, name, [name])
    _run(app, name, _resuming(app, name))


def _restart_for_another(app: "App", name: str, opening: "list[Any]") -> None:
    """Only a restart frees the names that the last game's code brought into memory.

    Two games' names would need a larger table, in one piece, which a used heap may not have. A
    cramped heap starts afresh even for the same game.
    """
    journal, store = app.store.journals[name], app.store
    harmless = ("",) if app.memory.is_cramped else ("", name)
    if app.device.power.restarts and app.memory.loaded_game not in harmless:
        try:
            if journal.unsaved:
                journal.write(journal.unsaved)
        except OSError:
            return
        if not store.has_unsaved():
            store.settings.update("device", {"opening": opening})
        if not store.has_unsaved():
            app.device.power.restart()
        store.settings.update("device", {"opening": None})


def after_restart(app: "App") -> None:
    """Go on with what was being opened. It is forgotten first, so that this cannot loop."""
    opening = app.store.settings.get("device", "opening", None)
    app.store.settings.update("device", {"opening": None})
    if app.store.has_unsaved():
        return
    if not opening[1:]:
        resume(app, opening[0])
    elif saved := app.store.history().find(opening[1]):
        look_at(app, saved, opening[2])


def look_at(app: "App", saved: SavedGame, place: "Place") -> None:
    """`place` is where in the history list to come back to."""
    _restart_for_another(app, saved.game, [saved.game, saved.number, place])

    def job() -> "Iterator[int]":
        yield from _replaying(app, saved, None)
        assert app.session
        app.session.came_from = place
        app.session.show()

    _run(app, saved.game, job())


def _replaying(app: "App", saved: SavedGame, journal: Journal | None) -> "Iterator[int]":
    """Opens a session. Where an entry cannot be played, the game is cut short before it."""
    yield 2
    app.memory.unload(even_if_busy=True)
    heap.collect()
    yield 5
    from firmware.table.session import Session

    yield 10
    games.module(saved.game, "rules")
    yield 20
    session = Session(app, saved, journal)
    app.names, app.colours = saved.names, saved.colours
    yield 30
    try:
        for percent in session.timeline.play_to(saved.end):
            yield 30 + percent * 70 // 100
    except (ValueError, TypeError, IndexError, KeyError):
        saved.end = session.timeline.end
        saved.log = saved.log[: saved.end]
        if journal:
            journal.damaged = True
        yield from _replaying(app, saved, journal)  # the failed entry may have half been played
    else:
        app.enter_game(session)


def _resuming(app: "App", name: str) -> "Iterator[int]":
    journal = app.store.journals[name]
    try:
        saved = recovery.read(journal)
    except Newer:
        _tell(app, name, _NEWER)
        return
    if saved:
        yield from _replaying(app, saved, journal)
    if journal.damaged:
        try:
            recovery.set_aside(journal)
            if not saved:
                journal.delete()
        except OSError:
            _tell(app, name, _NO_ROOM)
            return
        journal.unsaved = saved
    if not app.session:
        _tell(app, name, _LOST)
        return
    app.store.settings.update("device", {"last_game": name})
    yield 100
    app.session.save_due = True
    app.session.show()
    if journal.damaged:
        journal.damaged = False
        _tell(app, name, _MENDED, True)


def _tell(app: "App", name: str, text: str, in_game: bool = False) -> None:
    from firmware.ui.page import Page

    def tell(app: "App") -> None:
        app.push(Page(app, games.title(name), (text,)))

    if in_game:
        tell(app)
    else:
        app.go_home(tell)
