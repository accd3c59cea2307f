"""The screen after an exception. It is in no area, so that it needs no memory to load."""

from core.move_log import entry_start
from firmware.context import Context
from firmware.saves import recovery
from firmware.saves.journal import REVISION, UNDO, Journal
from firmware.ui.menu import Item
from firmware.ui.question import Question
from firmware.ui.ui import Ui

_UNDO = 1


async def report_a_crash(context: Context, error: Exception) -> None:
    """Keeps the open game, and says what happened."""
    journal = context.session.journal if context.session else None
    try:
        if context.session:
            context.session.save()
    except Exception:
        pass  # Its journal still holds every earlier entry.
    context.session = None
    context.ui.redraw_everything()
    context.device.power.report(error)
    if await Crash(context.ui, error, journal is not None) == _UNDO and journal:
        try:
            _undo(journal)
        except OSError:
            context.storage_failed("not saved")


def _undo(journal: Journal) -> None:
    """Undoes the last entry in the journal alone, in case the game's own code is what fails."""
    saved = recovery.read(journal)
    if saved and saved.end and not journal.damaged:
        saved.keep_revision()
        saved.end = entry_start(saved.log, saved.end)
        journal.append(saved, [(REVISION, b""), (UNDO, b"")])


class Crash(Question):
    hints = ("Choose", "Home", "")

    def __init__(self, ui: Ui, error: Exception, in_a_game: bool) -> None:
        self.error = error
        answers = [Item("Go home")]
        if in_a_game:
            answers.append(Item("Undo the last entry", note="If this keeps happening"))
        text = f"Your saved games are safe. {type(error).__name__}: {error}"
        super().__init__(ui, "Something went wrong", text, answers)
