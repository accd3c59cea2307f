"""Plays the keys, and then boots from the flash as a power cut would have left it at each change.

A change is one program or erase. It is cut before it starts, early on, and near its end.

What ought to be stored comes from a model that never looks at storage: the games that the job says
were there, and each game as it last stood in memory. The keys must not delete one.
"""

import random
from typing import Any

import fake_rp2
import rig
from fake_rp2 import BLOCK
from state import state_of

_A, _X, _Y = 4, 6, 7
handheld = rig.Handheld()
rig.load_flash()
_kept = bytearray(len(fake_rp2.memory))
# By a game's number and log, as they first were in memory.
_scores: dict[tuple[int, str], Any] = {}
_states: dict[tuple[int, str], Any] = {}


def _note(model: dict[int, str]) -> dict[int, str]:
    """The model, with the open game as it now stands."""
    session = handheld.session()
    if not session:
        return model
    number, log = session.saved.number, session.timeline.log[: session.timeline.end].hex()
    _scores.setdefault((number, log), rig.scores(session))
    _states.setdefault((number, log), state_of(session.game))
    return model | {number: log}


def _stored() -> dict[int, str]:
    """Each game's log by its number. One in play is what counts, not its copy in history."""
    from firmware.saves import recovery
    from firmware.saves.store import Store

    store = Store(handheld.app.context.device.storage)
    history, found = store.history(), {}
    for past in history.games():
        found[past.number] = log = bytes(past.log).hex()
        listed = [past.finished, past.totals or [0] * len(past.names), past.ranks]
        assert listed == _scores.get((past.number, log), listed), "history has a wrong outcome"
    assert not history.damaged
    for journal in store.journals.values():
        if journal.exists():
            saved = recovery.read(journal)
            assert saved and not journal.damaged
            found[saved.number] = saved.log[: saved.end].hex()
    return found


def _play() -> list[Any]:
    """For each press that changed the flash: its changes, and the model before and after."""
    presses, model = [], {int(number): log for number, log in rig.job["there"].items()}
    handheld.restart()
    for key in rig.steps():
        before, fake_rp2.changes = model, []
        handheld.press(key)
        model = _note(model)
        assert _stored() == model, "a game was lost, or an entry not saved"
        if fake_rp2.changes:
            presses.append((fake_rp2.changes, before, model))
    fake_rp2.changes = None
    return presses


def _check(before: dict[int, str], after: dict[int, str]) -> None:
    """Boots, continues, and saves again. Leaves the flash as it found it."""
    _kept[:] = fake_rp2.memory
    handheld.restart()
    found, context = _stored(), handheld.app.context
    assert found in (before, after), "a game was lost or changed"
    if handheld.view().items[0].label == "Continue":
        handheld.press(_A)
        session = handheld.session()
        assert session, "it reports damage"  # that page comes before the game is opened
        point = session.saved.number, found[session.saved.number]
        assert (rig.scores(session), state_of(session.game)) == (_scores[point], _states[point])
        assert _note(found) == found, "it continues from another point"
        for key in (_Y, _X, _Y, _Y) if session.timeline.end else ():  # undo, redo
            handheld.press(key)
        assert _stored() == found and not session.journal.unsaved
    assert not context.store.settings.trouble and not context.device.storage.names("damaged")
    fake_rp2.memory[:] = _kept


def _cut_everywhere() -> None:
    presses = _play()
    rig.load_flash()
    random.seed(rig.job["seed"])
    memory, cuts, changes_in_all = fake_rp2.memory, 0, 0
    for index, (changes, before, after) in enumerate(presses):
        always = index < 2 or index >= len(presses) - 2  # starting and finishing
        for at, data in changes:
            changes_in_all += 1
            if always or random.random() < rig.job["share"]:
                early = random.randint(1, BLOCK // 2 if len(data) == BLOCK else 24)
                for done in (0, early, random.randint(early, len(data) - 1)):
                    memory[at : at + done] = data[:done]
                    _check(before, after)
                    cuts += 1
            memory[at : at + len(data)] = data
    rig.report(cuts=cuts, changes=changes_in_all)


_cut_everywhere()
