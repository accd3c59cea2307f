"""The tour of every screen, with a note of what each press did."""

from functools import cache
from typing import NamedTuple, Self

from core import games
from firmware.loading import Loading
from hal.buttons import NAMES, A
from tools.dev.games import tour

SHELL = "The shell"


class Note(NamedTuple):
    part: str  # This is the title of the open game, or SHELL.
    is_a_direction: bool
    enters: bool
    shows_progress: bool
    is_exempt: bool  # Its progress is for entering an area, or for work over all of History.
    chooses_a_game: bool
    starts_a_game: bool
    screen: str  # The press leads to this screen.


class NotedTour(tour.Tour):
    is_on_an_rp2040 = True

    def __init__(self) -> None:
        self.notes: list[Note] = []
        self.shown: set[type] = set()
        self._was_busy = self._has_loaded = False
        super().__init__()

    def press(self, *keys: str) -> Self:
        for key in keys:
            session, before = self.context.session, self.screen_name
            self._was_busy = self._has_loaded = False
            end = session and session.saved.end
            super().press(key)
            now = self.context.session
            stays = session if now is session else None
            self.notes.append(
                Note(
                    part=games.title(stays.saved.game) if stays else SHELL,
                    is_a_direction=NAMES.index(key) < A,
                    enters=stays is not None and stays.saved.end != end,
                    shows_progress=self._was_busy,
                    is_exempt=self._has_loaded or (self._was_busy and self._is_in_the_club()),
                    chooses_a_game=self._has_loaded and before == "GameList",
                    starts_a_game=not session and now is not None and not now.saved.log,
                    screen=self.screen_name,
                )
            )
        return self

    def _is_in_the_club(self) -> bool:
        return type(self.view).__module__.startswith(("firmware.club", "firmware.shell.history"))

    def run_until_idle(self) -> None:
        while self.app.tick():
            self._was_busy |= self.view.busy or self.view.works_when_idle
            self._has_loaded |= isinstance(self.view, Loading)
            self.shown.add(type(self.view))
        super().run_until_idle()


@cache
def every_screen() -> NotedTour:
    touring = NotedTour()
    for leg in tour.every_leg():
        leg(touring)
    return touring
