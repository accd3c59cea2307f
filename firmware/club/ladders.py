"""A ladder: of all games, of one kind, or of tonight."""

from typing import Awaitable, Callable

from core import games
from core.club.ladder import Ladder, percent, rounded
from firmware.club.people import Club, PeopleList
from firmware.club.profile import show_profile
from firmware.date_entry import ask_for_today
from firmware.ledger.cached_count import CachedCount, F
from firmware.ledger.cached_ladders import cached_ladder
from firmware.ledger.evenings import tonight
from firmware.ledger.play_order import PlayOrder
from firmware.ledger.plays import as_plays
from firmware.saves.caches import ALL
from firmware.saves.setting_list import TOLD_DATE
from firmware.ui import draw
from firmware.ui.long_list import LongList
from firmware.ui.menu import Item
from firmware.ui.view import TOP
from hal.font import BODY
from hal.palette import CREAM, MEADOW, MIST, MOSS, PINE, SAGE, YELLOW

_RATING, _PLAYS, _WON = 148, 186, 232  # Each column ends at this x.
_ASK_THE_DATE = -1
_MOST_KEPT = 100


async def counted(club: Club, cached: CachedCount[F], kind: str = ALL) -> F:
    """Returns a cache's figures. A period has no cache, and is counted from nothing."""
    if club.period:
        await club.count_plays(cached.figures.add, kind)
        return cached.figures
    order = PlayOrder(club.store)
    await club.count("Counting", order.update())
    await club.count("Counting", cached.count(order, len(order)))
    return cached.figures


async def show(club: Club, kind: str = ALL) -> None:
    async def view() -> LadderView:
        ladder = await counted(club, cached_ladder(club.store.storage, kind), kind)
        return LadderView(club, games.title_of_kind(kind) or "All games", ladder)

    await _browse(club, view)


async def show_tonight(club: Club) -> None:
    async def view() -> LadderView:
        ladder, clock = Ladder(), club.context.clock()
        evening = tonight(club.store.settings, clock)
        await club.count("Counting", evening.visit(PlayOrder(club.store), as_plays(ladder.add)))
        return TonightView(club, ladder, not clock)

    await _browse(club, view)


async def _browse(club: Club, make: "Callable[[], Awaitable[LadderView]]") -> None:
    """A person's figures need a whole ladder too, so a large one is not kept meanwhile."""
    view = await make()
    while (place := await view) is not None:
        if place == _ASK_THE_DATE:
            await _tell_the_date(club)
        else:
            who, name = view.people[place], view.items[place].label
            if len(view.items) > _MOST_KEPT:
                view.empty()
            await show_profile(club, who, name)
            if view.items:
                continue
        view = await make()
        view.cursor = max(place, 0)


async def _tell_the_date(club: Club) -> None:
    if today := await ask_for_today(club.context):
        club.store.settings.set(TOLD_DATE.to(today))
        club.context.knows_the_evening = True


class LadderView(PeopleList):
    top = TOP + 22

    def __init__(self, club: Club, title: str, ladder: Ladder) -> None:
        retired = [ladder.names.find(who) for who in club.roster.retired()]
        self._ladder, self._rows = ladder, ladder.best_first(but=retired)
        people = LongList(self._rows, lambda row: self._ladder.names[row])
        super().__init__(club, title, people, LongList(self._rows, self._item))
        self.corner = draw.counted(ladder.plays, "game")
        self.hints = ("Figures" if self._rows else "", "Back", "")

    def _item(self, row: int) -> Item:
        who = self._ladder.names[row]
        return Item(self.club.roster.name(who, self._ladder.spellings[row]))

    def _rating(self, spot: int) -> int:
        return rounded(self._ladder.rating_in(self._rows[spot]))

    def _record(self, spot: int) -> tuple[int, int]:
        """Returns the contests that this person has won, and those that they have played."""
        return self._ladder.contests_won[self._rows[spot]], self._ladder.contests[self._rows[spot]]

    def empty(self) -> None:
        self._ladder.empty()
        self.items, self.people = [], []
        self._rows = self._rows[:0]

    def draw(self) -> None:
        if not self.items:
            draw.centre(self.screen, "Nobody is on it yet.", 120, 80, MIST)
            draw.centre(self.screen, "Guests are not listed.", 120, 102, SAGE)
            return
        for heading, end in (("Rating", _RATING), ("Plays", _PLAYS + 4), ("Won", _WON)):
            draw.right(self.screen, heading, end, TOP + 1, SAGE)
        PeopleList.draw(self)

    def draw_spot(self, spot: int, selected: bool) -> None:
        screen, y = self.screen, self.top_of(spot)
        rating, plays = self._rating(spot), self._ladder.played[self._rows[spot]]
        draw.row(screen, y, self.row_height, selected)
        self.draw_badge(spot, 6, y + 1)
        ink, faint = (PINE, MEADOW) if selected else (CREAM, MIST)
        draw.right(screen, percent(*self._record(spot)), _WON, y + 1, faint)
        draw.right(screen, str(plays), _PLAYS, y + 1, faint)
        end = draw.right(screen, str(rating), _RATING, y + 1, MOSS if selected else YELLOW)
        screen.text(BODY.fit(self.items[spot].label, end - 33), 29, y + 1, ink)

    def status(self) -> str:
        if not self.items:
            return ""
        rating, (wins, contests) = self._rating(self.cursor), self._record(self.cursor)
        ahead = self.cursor
        while ahead and self._rating(ahead - 1) == rating:
            ahead -= 1
        return f"Place {ahead + 1} of {len(self.items)}, won {wins} of {contests}"


class TonightView(LadderView):
    """Tonight's ladder. A board has no clock, so X tells it the date."""

    def __init__(self, club: Club, ladder: Ladder, takes_a_date: bool) -> None:
        super().__init__(club, "Tonight", ladder)
        self.hints = (self.hints[0], "Back", "Date" if takes_a_date else "")

    def on_x(self) -> None:
        if self.hints[2]:
            self.give(_ASK_THE_DATE)
