"""What can be done with a game that is over: rematch, reopen, delete."""

from firmware.shell import starting
from firmware.ui.menu import Item
from firmware.ui.page import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.table.session import Session


def rematch(session: "Session") -> None:
    app, saved = session.app, session.saved
    setup = __import__("firmware." + saved.game + ".setup", None, None, ("_",))
    options = setup.fresh(app, len(saved.names), dict(saved.options))
    starting.start(app, saved.game, saved.names, saved.colours, options)


def items(session: "Session") -> list[Item]:
    app, saved = session.app, session.saved

    def delete() -> None:
        journal = app.store.journals[saved.game]
        try:
            if starting.is_in_play(app, saved):
                journal.delete()
            app.store.history.remove(saved.number)
        except OSError:
            app.toast("Storage is too full to rewrite", True)
        session.close()

    def ask() -> None:
        answers = [Item("Keep it", app.pop), Item("Delete it", delete)]
        text = f"Game {saved.number} will be gone for good."
        app.push(Question(app, "Delete this game?", text, answers))

    return [
        Item("Rematch", lambda: rematch(session), note="Same players and options"),
        Item("Reopen", lambda: starting.take_over(app, saved), note="To play on, or correct it"),
        Item("Delete", ask),
    ]
