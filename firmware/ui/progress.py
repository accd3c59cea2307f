"""A progress bar. A long job awaits it between slices, and goes on as soon as it is drawn."""

from typing import Awaitable, Callable, Iterator, TypeVar

from firmware.ui.ui import Action, Surface, Ui
from firmware.ui.view import View
from hal.palette import GREEN, PINE

T = TypeVar("T")


class Progress(View):
    busy = True
    hints = ("", "", "")
    surface = Surface()  # one for all, so that one bar follows another without a blink

    def __init__(self, ui: Ui, title: str) -> None:
        super().__init__(ui)
        self.title = title
        self._percent = 0
        self._next: Action | None = None

    def at(self, percent: int) -> "Progress":
        self._percent = min(percent, 100)
        return self

    async def through(self, job: Iterator[int]) -> None:
        """The job yields the percentage done. One that never does shows no bar."""
        for percent in job:
            await self.at(percent)

    async def then(self, flow: Callable[[], Awaitable[T]]) -> T:
        """Fill the bar, and run a flow over it: the awaits that led here then take no C stack."""
        results = []

        async def run() -> None:
            results.append(await flow())
            self.give(None)

        self._next = run
        await self.at(100)
        self._next = None  # or it would keep the code of the flow's area
        return results[0]

    def draw(self) -> None:
        self.screen.fill(20, 106, 200, 8, PINE)
        self.screen.fill(20, 106, 2 * self._percent, 8, GREEN)

    def status(self) -> str:
        return "One moment…"

    def work(self) -> None:
        if self._next:
            self.ui.open(self._next)
        else:
            self.give(None)
