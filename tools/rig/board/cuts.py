"""Plays the keys, and then boots from the flash as a power cut would have left it at each change.

A change is one program or erase. It is cut before it starts, early on, and near its end.
"""

import random
from typing import Any

import fake_rp2
import rig
from fake_rp2 import BLOCK

_A, _X, _Y = 4, 6, 7
handheld = rig.Handheld()
rig.load_flash()
_kept = bytearray(len(fake_rp2.memory))


def _stored() -> dict[int, Any]:
    """Each game by its number. One that is in play is what counts, not its copy in history."""
    from firmware.saves import recovery
    from firmware.saves.store import Store

    store = Store(handheld.app.device.storage)
    history = store.history()
    found = {saved.number: bytes(saved.log) for saved in history.games()}
    assert not history.damaged
    for journal in store.journals.values():
        if journal.exists():
            saved = recovery.read(journal)
            assert saved and not journal.damaged
            found[saved.number] = bytes(saved.log[: saved.end])
    return found


def _play() -> list[Any]:
    """For each press that changed the flash: its changes, and the games before and after."""
    presses, states = [], {}
    handheld.restart()
    for key in rig.steps():
        before, fake_rp2.changes = _stored(), []
        handheld.press(key)
        session = handheld.app.session
        if session and session.journal:
            log = bytes(session.timeline.log[: session.timeline.end])
            assert _stored()[session.saved.number] == log, "an entry was not saved"
            states[session.saved.number, log] = session.game.snapshot()
        if fake_rp2.changes:
            presses.append((fake_rp2.changes, before, _stored(), states))
    fake_rp2.changes = None
    return presses


def _check(before: Any, after: Any, states: Any) -> None:
    """Boots, continues, and saves again. Leaves the flash as it found it."""
    _kept[:] = fake_rp2.memory
    handheld.restart()
    found = _stored()
    assert found in (before, after), "a game was lost or changed"
    if handheld.app.views[-1].items[0].label == "Continue":
        handheld.press(_A)
        session = handheld.app.session
        assert len(handheld.app.views) == 1, "it reports damage"
        assert session.game.snapshot() == states[session.saved.number, found[session.saved.number]]
        for key in (_Y, _X, _Y, _Y) if session.timeline.end else ():  # undo, redo
            handheld.press(key)
        assert _stored() == found and not session.journal.unsaved
    assert not handheld.app.store.settings.trouble and not handheld.app.device.storage.names(
        "damaged"
    )
    fake_rp2.memory[:] = _kept


def _cut_everywhere() -> None:
    presses = _play()
    rig.load_flash()
    random.seed(rig.job["seed"])
    memory, cuts, changes_in_all = fake_rp2.memory, 0, 0
    for index, (changes, before, after, states) in enumerate(presses):
        always = index < 2 or index >= len(presses) - 2  # starting and finishing
        for at, data in changes:
            changes_in_all += 1
            if always or random.random() < rig.job["share"]:
                early = random.randint(1, BLOCK // 2 if len(data) == BLOCK else 24)
                for done in (0, early, random.randint(early, len(data) - 1)):
                    memory[at : at + done] = data[:done]
                    _check(before, after, states)
                    cuts += 1
            memory[at : at + len(data)] = data
    rig.report(cuts=cuts, changes=changes_in_all)


_cut_everywhere()
