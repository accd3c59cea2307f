"""Presses seeded random keys until the board is switched off.

It reports the screens seen, and the scores of each game as it is opened, left or thrown away. With
`warm` it reports only the heap, each time that it is back at home.
"""

import gc
import random
import sys
from typing import Any

import rig

_A, _B, _X, _Y = range(4, 8)
# A mood lasts for many keys. One that favours A reaches a game's end, and others reach its corners.
_MOODS = (
    b"\0\1\2\3\4\4\4\4\4\4\4\4\4\4\4\4\4\6",
    b"\0\0\1\1\2\3\3\4\4\4\4\5\6\7",
    b"\0\1\1\2\3\4\4\4\6",
    b"\0\1\2\3\4\5\6\7",
)
_IDLE_STEPS = (1, 1, 1, 2, 2, 3, 4, -1)  # Most keys cut an idle job short.
_WAYS_OUT = ("Home", "Drop them")  # B alone never throws a layout's changes away.
handheld = rig.Handheld()
warm = rig.job.get("warm")
seen: set[str] = set()
count = 0


def _tell(event: str, session: Any) -> None:
    if session and not warm:
        saved = session.saved
        rig.report(event=event, game=[saved.number, saved.id], scores=rig.scores(session))


def _selected() -> str:
    view = handheld.view()
    items = getattr(view, "items", ())
    return items[view.cursor].label if items else ""


def _press(key: int) -> None:
    global count
    count += 1
    before, choice = handheld.session(), _selected() if key == _A else ""
    if choice == "Discard it" and not warm:
        rig.report(event="discarded")
    handheld.press(key, -1 if warm else random.choice(_IDLE_STEPS))
    if handheld.session() is not before:
        _tell("deleted" if choice == "Delete it" else "left", before)
        _tell("opened", handheld.session())
    if not warm:  # With `warm`, the set would itself grow the heap.
        seen.add(handheld.screen_name())


def _towards_home() -> int:
    session = handheld.session()
    if any(item.label in _WAYS_OUT for item in getattr(handheld.view(), "items", ())):
        return _A if _selected() in _WAYS_OUT else 0
    return _Y if session and session.journal and handheld.app.context.ui.menu else _B


def _leave() -> None:
    """Goes home, to prove that B or else the game's menu leads out of any screen."""
    for _ in range(320):  # B takes a name back one letter at a time, and there may be 200.
        if handheld.screen_name() == "HomeMenu":
            return
        _press(_towards_home())
    raise AssertionError("a dead end at " + handheld.screen_name())


def _live() -> None:
    handheld.restart()
    if warm:
        rig.load_every_module_once()
    while count < rig.job["presses"]:
        mood = random.choice(_MOODS)
        for _ in range(random.randint(20, 200)):
            _press(random.choice(mood))
        fate = random.random()
        if fate < rig.job["switch_off"]:
            return
        if fate > 0.8:
            _leave()
            if warm:
                # This bounded cache would blur the measurement.
                sys.modules["hal.font"].BODY.forget()
                gc.collect()
                rig.report(heap=gc.mem_alloc())


# A deployed main.py sets one too, or the free memory would end up in small pieces.
gc.threshold(200_000)
rig.load_flash()
random.seed(rig.job["seed"])
_live()
_tell("left", handheld.session())
rig.save_flash()
rig.report(count=count, seen=list(seen))
