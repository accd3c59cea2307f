"""Asks who is playing. Tonight's people are selected in seat order."""

from core.club.names import person
from firmware.club.people import Club
from firmware.context import Context
from firmware.saves import lineup
from firmware.ui.names import listed
from firmware.ui.paged_list import PagedList
from firmware.ui.view import TOP, direction
from hal.buttons import LEFT
from hal.font import BODY
from hal.palette import CREAM, MEADOW, NIGHT, PINE, SAGE, YELLOW

_WIDE, _HIGH = 117, 22
# No person is called these. The first is also what a guest's seat holds.
GUEST, _GAP = "", "\n"


async def pick_players(context: Context, seats: int, most: int) -> None:
    club = await Club(context).open()
    settings, roster = context.store.settings, club.roster
    names, colours = lineup.seated(settings, seats)
    for name, colour in zip(names, colours):
        if name and person(name) not in roster:  # The lineup's settings came from another device.
            roster.put(name, colour)
    before = [person(name) for name in names]
    picker = PlayerPicker(club, before[:], most)
    await picker
    table = [who for who in picker.seats if who != _GAP]
    if table and table != before:
        roster.seat([who and roster.name(who) for who in table], len(table))
    settings.forget()


class PlayerPicker(PagedList):
    """The people to seat, with a last cell that adds a guest.

    Somebody who gets up leaves a gap, which the next person to be selected fills. A guest who was
    only making up the numbers gives way too.
    """

    title = "Who is playing?"
    hints = ("Tick", "Done", "New", "Clear")
    a_page, across = 16, 2

    def __init__(self, club: Club, seats: list[str], most: int) -> None:
        super().__init__(club.ui)
        self._club, self.seats, self._most = club, seats, most
        self._stand_ins = [seat for seat, who in enumerate(seats) if who == GUEST]
        seated = [who for who in seats if who]
        self.cells = seated + [who for who in club.roster.active() if who not in seated] + [GUEST]

    def draw(self) -> None:
        self.corner = f"{len(self.seats) - self.seats.count(_GAP)} of {self._most}"
        for spot in self.page(len(self.cells)):
            self.draw_spot(spot, spot == self.cursor)

    def draw_spot(self, spot: int, selected: bool) -> None:
        who, roster, screen = self.cells[spot], self._club.roster, self.screen
        x, y = 3 + spot % self.across * _WIDE, TOP + (spot - self.first) // self.across * _HIGH
        screen.fill(x, y, _WIDE, _HIGH, CREAM if selected else NIGHT)
        name, is_seated = roster.name(who) if who else "Guest", who in self.seats
        self._club.badge(name if who else "+", roster.colour(who), x + 2, y + 1)
        ink = PINE if selected else CREAM if is_seated else SAGE
        screen.text(BODY.fit(name, _WIDE - (46 if is_seated else 26)), x + 24, y + 1, ink)
        if is_seated:
            seat = str(self.seats.index(who) + 1) if self.seats.count(who) == 1 else "+"
            screen.fill(x + _WIDE - 20, y + 2, 17, 18, MEADOW if selected else YELLOW)
            screen.text(seat, x + _WIDE - 16, y + 1, CREAM if selected else PINE)

    def status(self) -> str:
        roster = self._club.roster
        names = ["_" if who == _GAP else roster.name(who) or "guest" for who in self.seats]
        guests = [seat for seat, who in enumerate(self.seats) if who == GUEST]
        more = " ▼" * (len(self.cells) > self.a_page)
        return (listed(names, guests, 212) or "In seat order, clockwise") + more

    def step(self, cursor: int, key: int) -> int:
        last = len(self.cells) - 1
        wanted = cursor + direction(key) * (1 if key >= LEFT else self.across)
        if wanted > last:
            return 0 if cursor == last else last
        return last if wanted < 0 else wanted

    def on_a(self) -> None:
        who = self.cells[self.cursor]
        if who and who in self.seats:
            self.seats[self.seats.index(who)] = _GAP
        else:
            self._seat(who)
        self.ui.redraw()

    def _seat(self, who: str) -> None:
        free = [seat for seat, each in enumerate(self.seats) if each == _GAP]
        free += self._stand_ins if who else []
        if free:
            self.seats[free[0]] = who
            self._stand_ins = [seat for seat in self._stand_ins if seat != free[0]]
        elif len(self.seats) < self._most:
            self.seats.append(who)
        else:
            self.ui.toast(f"All {self._most} seats are taken")

    def on_x(self) -> None:
        self.ui.open(self._add)

    async def _add(self) -> None:
        if who := await self._club.add_a_person():
            if who not in self.cells:
                self.cells.insert(-1, who)
            if who not in self.seats:
                self._seat(who)
            self.cursor = self.cells.index(who)

    def on_y(self) -> None:
        if not self.seats:
            self.ui.toast("Nobody is ticked")
        self.seats, self._stand_ins = [], []
        self.ui.redraw()
