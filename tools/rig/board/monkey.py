"""Presses seeded random keys, with restarts. It notes the screens seen, and the heap at home."""

import gc
import random

import rig

_A, _B, _X, _Y = range(4, 8)
# Moods last a while: one that favours A gets to a game's end, and others into its corners.
_MOODS = (
    b"\0\1\2\3\4\4\4\4\4\4\4\4\4\4\4\4\4\6",
    b"\0\0\1\1\2\3\3\4\4\4\4\5\6\7",
    b"\0\1\1\2\3\4\4\4\6",
    b"\0\1\2\3\4\5\6\7",
)
handheld = rig.Handheld()


def _leave() -> None:
    """No dead end: B leads out of any screen, or else the game's menu does."""
    app = handheld.app
    for _ in range(120):
        if handheld.showing() == "Home":
            return
        labels = [item.label for item in getattr(app.views[-1], "items", ())]
        if "Home" in labels:
            handheld.press(_A if labels[app.views[-1].cursor] == "Home" else 0)
        else:
            handheld.press(_Y if app.session and app.session.journal else _B)
    raise AssertionError("a dead end at " + handheld.showing())


def _run() -> None:
    rig.load_flash()
    random.seed(rig.job["seed"])
    handheld.restart()
    seen, pressed = set(), 0
    while pressed < rig.job["presses"]:
        mood = random.choice(_MOODS)
        for _ in range(random.randint(20, 200)):
            handheld.press(random.choice(mood))
            seen.add(handheld.showing())
            pressed += 1
        fate = random.random()
        if fate < 0.04:
            handheld.restart()
        elif fate < 0.25:
            _leave()
            handheld.press(0)
            gc.collect()
            rig.report(heap=gc.mem_alloc())
    rig.report(pressed=pressed, seen=list(seen), games=handheld.app.store.history().last_number())


_run()
