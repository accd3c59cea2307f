"""Runs inside WebAssembly: boots the firmware on simulated parts, and answers the JavaScript."""

import json
from typing import Any

from firmware.app import App
from hal.device import Device
from hal.frame import FRAME_BYTES, FrameScreen
from hal.palette import RGB
from hal.sim import plain
from hal.sim.parts import HostButtons, HostPower, HostStorage
from hal.sim.transcript import Transcript


class Simulator:
    def __init__(self, store: Any, seed: int) -> None:
        self._frame = bytearray(FRAME_BYTES)
        self._screen = Transcript(FrameScreen(self._frame, plain.write, plain.touch))
        self._buttons, self._power = HostButtons(), HostPower(seed)
        self._app = App(Device(self._screen, self._buttons, HostStorage(store), self._power))

    def down(self, key: int) -> None:
        self._buttons.held = key
        self._buttons.queue(key)

    def up(self) -> None:
        self._buttons.held = -1

    def tick(self, now: int, date: str) -> bool:
        self._power.now, self._power.today = now, date
        return self._app.tick()

    def frame(self) -> str:
        return self._frame.hex()

    def state(self) -> str:
        screen, session, link = self._screen, self._app.context.session, ""
        is_over = bool(session and session.is_over())
        if session and is_over and session.saved.counts:
            from core import bgstats

            date = session.saved.date or self._power.today
            link = bgstats.link(session.game, session.saved.id, date) if date else ""
        lines = (
            ["QR code for BG Stats. Any button goes back."] if not screen.texts else screen.lines()
        )
        picture = f"tallygrove-game-{session.saved.number}.png" if session and is_over else ""
        state = {"lines": lines, "flipped": screen.flipped, "palette": list(RGB)}
        return json.dumps(dict(state, link=link, picture=picture))

    def backups(self) -> Any:
        """Only the page wants it, and asks before any area is entered that would forget it."""
        from tools.sim.backups import Backups

        return Backups(self._app)
