"""A progress bar over a long job, which runs a slice at a time."""

from firmware.ui.view import View
from hal.palette import GREEN, PINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.app import App


class Busy(View):
    """The job yields percentages, and must itself show another view before it ends."""

    busy = True
    hints = ("", "", "")

    def __init__(self, app: "App", title: str, job: "Iterator[int]") -> None:
        super().__init__(app)
        self.title = title
        self._job = job

    def draw(self) -> None:
        self.screen.fill(20, 106, 200, 8, PINE)

    def status(self) -> str:
        return "One moment…"

    def work(self) -> None:
        for percent in self._job:
            self.screen.fill(20, 106, 2 * min(percent, 100), 8, GREEN)
            return
