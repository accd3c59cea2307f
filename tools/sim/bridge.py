"""Runs inside WebAssembly: boots the firmware on simulated parts, and answers the JavaScript."""

import json
from typing import Any, Iterator

from core import BadRecord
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
        self._storage = HostStorage(store)
        self._app = App(Device(self._screen, self._buttons, self._storage, self._power))
        self._export: Iterator[dict[str, Any]] = iter(())
        self._trouble: list[str] = []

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
        if session and session.game.finished():
            from core import bgstats

            date = session.saved.date or self._power.today
            link = bgstats.link(session.game, session.saved.id, date) if date else ""
        lines = (
            ["QR code for BG Stats. Any button goes back."] if not screen.texts else screen.lines()
        )
        return json.dumps(
            {"lines": lines, "flipped": screen.flipped, "link": link, "palette": list(RGB)}
        )

    def begin_export(self) -> None:
        from firmware.saves import transfer
        from firmware.saves.store import Store

        self._trouble = []
        self._export = transfer.export(Store(self._storage), self._trouble)

    def next_record(self) -> str:
        """One at a time: this build collects garbage only between calls."""
        from firmware.saves import transfer

        for record in self._export:
            return json.dumps({"name": transfer.file_name(record), "record": record})
        return json.dumps({"trouble": self._trouble})

    def check(self, text: str) -> str:
        """Why a record cannot be loaded, or else its number in history."""
        from firmware.saves import transfer

        try:
            return json.dumps({"number": transfer.from_record(json.loads(text)).number})
        except BadRecord as error:
            return json.dumps({"error": str(error)})

    def load(self, text: str) -> int:
        """1 if the record was added, 0 if it was there already, -1 if storage is full."""
        from firmware.saves import transfer

        try:
            return transfer.add(self._app.context.store, [transfer.from_record(json.loads(text))])
        except OSError:
            return -1

    def go_home(self) -> None:
        self._app.go_home()
