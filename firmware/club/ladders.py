"""A ladder: of all games, of one kind, or of tonight."""

from typing import Awaitable, Callable

from core import games
from core.club.ladder import Ladder, percent, rounded
from firmware.club.people import Club, PeopleList
from firmware.club.profile import show_profile
from firmware.ledger.cached_ladder import MOST_PEOPLE, CachedLadder
from firmware.ledger.ladder_update import LadderUpdate, visit_history
from firmware.ledger.plays import play_of
from firmware.saves.ladder_files import ALL
from firmware.saves.saved_game import SavedGame
from firmware.saves.setting_list import TONIGHT
from firmware.ui import draw
from firmware.ui.menu import Item, Menu
from firmware.ui.progress import Progress
from firmware.ui.view import TOP
from hal.font import BODY
from hal.palette import CREAM, MEADOW, MIST, MOSS, PINE, SAGE, YELLOW

_RATING, _PLAYS, _WON = 148, 190, 232  # Each column ends at this x.


async def _counted(club: Club, kind: str) -> CachedLadder:
    update = LadderUpdate(club.store, kind)
    # The roster comes first: it needs memory in one piece, and a long ladder leaves none.
    club.roster.read()
    await Progress(club.ui, "Counting").through(update.steps())
    return update.own


async def show(club: Club, kind: str = ALL) -> None:
    async def counted() -> Ladder:
        return (await _counted(club, kind)).ladder

    await _browse(club, games.title_of_kind(kind) or "All games", counted)


async def show_tonight(club: Club) -> None:
    await _browse(club, "Tonight", lambda: _of_tonight(club))


async def _browse(club: Club, title: str, counted: Callable[[], Awaitable[Ladder]]) -> None:
    """A person's figures count a whole ladder anew, so a long list is not kept meanwhile."""
    view = LadderView(club, title, await counted())
    while (place := await view) is not None:
        who, name = view.people[place], view.items[place].label
        view.empty()
        await show_profile(club, who, name)
        view = LadderView(club, title, await counted())
        view.cursor = place


async def _of_tonight(club: Club) -> Ladder:
    ladder, numbers = Ladder(), club.store.settings.get(TONIGHT)

    def visit(saved: SavedGame) -> None:
        if saved.number in numbers and (play := play_of(saved)):
            ladder.add(play)

    if numbers:
        await club.count(
            "Counting", visit_history(club.store, visit, numbers[0] - 1, numbers[-1] + 1)
        )
    return ladder


async def choose_a_kind(club: Club, start: int = 0) -> tuple[int, str] | None:
    """Returns the chosen kind of game after its place in the list, or None for going back."""
    overall = await _counted(club, ALL)
    kinds = overall.by_plays()
    items = [
        Item(games.title_of_kind(kind), value=draw.counted(overall.kinds[kind][0], "play"))
        for kind in kinds
    ]
    del overall
    if not kinds:
        club.ui.toast("No game counts yet")
        return None
    menu = Menu(club.ui, "Games", items)
    menu.cursor = start
    place = await menu
    return None if place is None else (place, kinds[place])


class LadderView(PeopleList):
    """A ladder's list, which keeps the figures that it shows and not the ladder itself."""

    top = TOP + 22

    def __init__(self, club: Club, title: str, ladder: Ladder) -> None:
        roster = club.roster
        people = [who for who in ladder.order() if not roster.is_retired(who)]
        items = [Item(roster.name(who, ladder.name(who))) for who in people]
        super().__init__(club, title, people, items)
        self._figures = [(rounded(ladder.rating(w)),) + ladder.plays_and_wins(w) for w in people]
        self.corner = draw.counted(ladder.plays, "game")
        self.hints = ("Figures" if people else "", "Back", "")
        if ladder.forgotten:
            club.ui.toast(f"It holds the {MOST_PEOPLE} people who played last")

    def empty(self) -> None:
        self.people, self.items, self._figures = [], [], []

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
        rating, plays, wins = self._figures[spot]
        draw.row(screen, y, self.row_height, selected)
        self.draw_badge(spot, 6, y + 1)
        ink, faint = (PINE, MEADOW) if selected else (CREAM, MIST)
        draw.right(screen, f"{percent(wins, plays)}%", _WON, y + 1, faint)
        draw.right(screen, str(plays), _PLAYS, y + 1, faint)
        end = draw.right(screen, str(rating), _RATING, y + 1, MOSS if selected else YELLOW)
        screen.text(BODY.fit(self.items[spot].label, end - 33), 29, y + 1, ink)

    def status(self) -> str:
        if not self.items:
            return ""
        rating, plays, wins = self._figures[self.cursor]
        place = 1 + [figures[0] for figures in self._figures].index(rating)
        return f"Place {place} of {len(self.items)}, won {wins} of {plays}"
