"""Random taps, drags and digits on a device with touch, which a board's files do not carry.

They are chosen on CPython, where the targets can be seen. Some are then played on the page's own
MicroPython too, which is ten times slower, and must store the same games.
"""

from random import Random
from typing import Any, Self

from core.standings import Standings
from firmware.saves.store import Store
from hal.buttons import NAMES
from hal.sim.parts import NO_CHANCE
from tools.backup.export import export
from tools.common.errors import ToolError
from tools.dev.rig.first_saves import first_saves
from tools.dev.rig.score_audit import ScoreAudit
from tools.devices.in_memory import Files, InMemory
from tools.replay.phone import Phone
from tools.sim import headless
from tools.sim.keys import NUMBER_PAD, tap

_TAPS_A_LIFE = 400  # A life lasts from power-on to power-off.
ONE_IN = 5  # One life in this many is played on MicroPython too.


def a_random_key(chance: Random, phone: Phone) -> str:
    def pixel() -> str:
        return f"{chance.randrange(240)},{chance.randrange(240)}"

    aimed = tap(*chance.choice(phone.input.targets()).middle())
    drag = "@" + ">".join(pixel() for _ in range(chance.randint(2, 3)))
    others = [drag, "@" + pixel(), chance.choice(NUMBER_PAD), chance.choice(NAMES)]
    return chance.choice([aimed] * 4 + others)


class _Watched(Phone):
    """A phone that gives the audit the same reports as board/random_keys.py does."""

    def __init__(self, files: Files, audit: ScoreAudit) -> None:
        self._audit = audit
        super().__init__(files)

    def send(self, *keys: str) -> Self:
        for key in keys:
            before, view = self.context.session, self.view
            super().send(key)
            choice = _choice_on(view)
            if choice == "Discard it":
                self._audit.note({"event": "discarded"})
            if self.context.session is not before:
                self.tell("deleted" if choice == "Delete it" else "left", before)
                now = self.context.session  # Without chance, a new game may have an old one's id.
                self.tell("opened" if now and now.saved.log else "begun", now)
        return self

    def tell(self, event: str, session: Any) -> None:
        if session:
            standings, game = Standings(session.game), (session.saved.number, session.saved.id)
            scores = [standings.are_final, list(standings.scores), standings.ranks]
            self._audit.note({"event": event, "game": game, "scores": scores})


def _choice_on(view: Any) -> str:
    """Returns the label that was just chosen in a menu, or ""."""
    items = getattr(view, "items", ())
    is_chosen = items and not view.is_open and getattr(view, "answer", None) is not None
    return items[view.cursor].label if is_chosen else ""


def _records(files: Files) -> list[Any]:
    """Returns records without revisions, since the two Pythons write a dict in different orders."""
    return [each | {"revision": ""} for each in export(Store(InMemory(files)), [])]


def tap_at_random(seed: int, count: int) -> tuple[set[str], int]:
    """Taps on one device. Returns the kinds of screen seen, and how many scores were compared."""
    files = first_saves(seed)
    chance, audit, seen = Random(seed), ScoreAudit(files), set()
    for done in range(0, count, _TAPS_A_LIFE):
        phone = _Watched(dict(files), audit)
        for _ in range(min(_TAPS_A_LIFE, count - done)):
            seen.add(phone.send(a_random_key(chance, phone)).screen_name)
        phone.tell("left", phone.context.session)
        if done // _TAPS_A_LIFE % ONE_IN == ONE_IN - 1:
            again = headless.run(phone.keys, files, seed=NO_CHANCE).files
            if _records(again) != _records(phone.files):
                raise ToolError(f"phone {seed}, after {done} taps: MicroPython stores other games")
        files = phone.files
        audit.check(files)
    return seen, audit.checks
