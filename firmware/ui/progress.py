"""A progress bar. A long job awaits it between slices, and goes on as soon as it is drawn."""

from typing import Iterator

from firmware.ui.ui import Surface, Ui
from firmware.ui.view import View
from hal.palette import GREEN, PINE


class Progress(View):
    busy = True
    hints = ("", "", "")
    surface = Surface()  # All bars share it, so that one follows another without a blink.

    def __init__(self, ui: Ui, title: str) -> None:
        super().__init__(ui)
        self.title = title
        self.percent = 0

    def at(self, percent: int) -> "Progress":
        self.percent = min(percent, 100)
        return self

    async def through(self, job: Iterator[int]) -> None:
        """Runs a job that yields the percentage done. A job that never yields shows no bar."""
        for percent in job:
            await self.at(percent)

    def draw(self) -> None:
        self.screen.fill(20, 106, 200, 8, PINE)
        self.screen.fill(20, 106, 2 * self.percent, 8, GREEN)

    def status(self) -> str:
        return "One moment…"

    def work(self) -> None:
        self.give(None)
