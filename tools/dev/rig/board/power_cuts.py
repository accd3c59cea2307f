"""Plays the keys, and then leaves the flash as a power cut would have at each change.

A change is one program or erase. It is cut before it starts, early on, and near its end.
"""

import random
from typing import Any, Callable, Iterator

import fake_rp2
import rig
from fake_rp2 import BLOCK

_kept = bytearray(len(fake_rp2.memory))  # This is allocated while memory is in one piece.


def played(handheld: rig.Handheld, model: Any, updated: Callable[[Any], Any]) -> list[Any]:
    """Returns each press that changed the flash, as its changes and the model before and after."""
    presses = []
    for key in rig.steps():
        before, fake_rp2.changes = model, []
        handheld.press(key)
        model = updated(model)
        if fake_rp2.changes:
            presses.append((fake_rp2.changes, before, model))
    fake_rp2.changes = None
    return presses


def cut_each(presses: list[Any], check: Callable[[Any, Any], None]) -> None:
    """Cuts the job's share of the changes. `check` gets both models, and may write to the flash."""
    rig.load_flash()
    random.seed(rig.job["seed"])
    memory, cuts, changes_in_all = fake_rp2.memory, 0, 0
    for index, (changes, before, after) in enumerate(presses):
        always = index < 2 or index >= len(presses) - 2  # These presses start and finish it all.
        for at, data in changes:
            changes_in_all += 1
            if always or random.random() < rig.job["share"]:
                early = random.randint(1, BLOCK // 2 if len(data) == BLOCK else 24)
                for done in (0, early, random.randint(early, len(data) - 1)):
                    memory[at : at + done] = data[:done]
                    _kept[:] = memory
                    check(before, after)
                    memory[:] = _kept
                    cuts += 1
            memory[at : at + len(data)] = data
    rig.report(cuts=cuts, changes=changes_in_all)


def cuts_in_the_last_press(handheld: rig.Handheld) -> Iterator[None]:
    """Leaves the flash as before that press, and then half-way through and after each change."""
    keys, memory = list(rig.steps()), fake_rp2.memory
    rig.load_flash()
    handheld.restart()
    for key in keys[:-1]:
        handheld.press(key)
    _kept[:] = memory
    changes: list[tuple[int, bytes]] = []
    fake_rp2.changes = changes
    handheld.press(keys[-1])
    fake_rp2.changes = None
    memory[:] = _kept
    yield
    for at, data in changes:
        for done in (len(data) // 2, len(data)):
            _kept[at : at + done] = data[:done]
            memory[:] = _kept
            yield
