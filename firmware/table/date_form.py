"""Asks when a game was played, since a board has no clock, and goes on to the QR code."""

from core import dates
from firmware.ui.form import AskNumbers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.table.session import Session

_CENTURY = 2000


class DateForm(AskNumbers):
    def __init__(self, session: "Session") -> None:
        self._session = session
        last = session.app.store.settings.get("device", "last_date", "2026-01-01")
        labels, values = ["Year, 20…", "Month", "Day"], [int(part) for part in last[2:].split("-")]
        super().__init__(session.app, "When was it played?", labels, values, 99, self._keep)

    def open_page(self, page: int) -> None:
        year, month, _ = self.values
        self.least, self.most = 1, (99, 12, dates.days_in(_CENTURY + year, month))[self.at]
        self.stride = 5

    def _keep(self, year: int, month: int, day: int) -> None:
        from firmware.table.share import coding

        self._session.saved.date = dates.stamp(_CENTURY + year, month, day)
        self.app.push(coding(self._session, True))
