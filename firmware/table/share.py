"""Hands a finished game to BG Stats as a QR code, after asking for the date if none is known."""

from core import bgstats, dates
from firmware.table import qr
from firmware.ui.busy import Busy
from firmware.ui.form import AskNumbers
from firmware.ui.view import View
from hal.palette import CREAM, NIGHT
from hal.screen import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.app import App
    from firmware.table.session import Session

_QUIET = 4  # modules of margin that a scanner needs
_CENTURY = 2000


def share(session: "Session") -> None:
    app = session.app

    def make() -> "Iterator[int]":
        link = bgstats.link(session.game, session.saved.id, session.saved.date, qr.MOST_BYTES)
        code = qr.Code(link.encode())
        del link
        yield from code.make()
        app.swap(QrView(app, code))

    app.push(Busy(app, "QR code for BG Stats", make()) if session.saved.date else DateForm(session))


class DateForm(AskNumbers):
    def __init__(self, session: "Session") -> None:
        self._session = session
        last = session.app.store.settings.get("device", "last_date", [26, 1, 1])
        labels = ["Year, 20…", "Month", "Day"]
        super().__init__(session.app, "When was it played?", labels, list(last), 99, self._keep)

    def open_page(self, page: int) -> None:
        year, month, _ = self.values
        self.least, self.most = 1, (99, 12, dates.days_in(_CENTURY + year, month))[self.at]
        self.stride = 5

    def _keep(self, year: int, month: int, day: int) -> None:
        session = self._session
        self.app.store.settings.update("device", {"last_date": [year, month, day]})
        session.saved.date = dates.stamp(_CENTURY + year, month, day)
        try:
            if session.journal:
                session.journal.write(session.saved)
            session.file()
        except OSError:
            self.app.toast("Storage is full: date not saved", True)
        share(session)


class QrView(View):
    """It has the whole screen, and is drawn a few rows at a time. Any button goes back."""

    bare = True

    def __init__(self, app: "App", code: qr.Code) -> None:
        super().__init__(app)
        self._code = code
        self._row = 0

    def draw(self) -> None:
        self.screen.fill(0, 0, WIDTH, HEIGHT, CREAM)
        self._row, self.busy = 0, True

    def work(self) -> None:
        code = self._code
        scale = WIDTH // (code.size + 2 * _QUIET)
        margin = (WIDTH - scale * code.size) // 2
        for y in range(self._row, min(self._row + 8, code.size)):
            self.screen.fill(0, margin + y * scale, WIDTH, scale, CREAM)
            for start, length in code.runs(y):
                self.screen.fill(
                    margin + start * scale, margin + y * scale, length * scale, scale, NIGHT
                )
        self._row += 8
        self.busy = self._row < code.size

    def press(self, key: int) -> None:
        self.app.pop()
