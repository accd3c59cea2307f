"""A game on the pad: its rows one after another, or its rounds with their totals in between."""

from typing import Sequence

from core.pad.options import ENDS_AT, ROUNDS
from core.pad.rules import Pad
from firmware.table.sheet_check import SheetCheck, fill_in
from firmware.table.sheet_entry import SheetForm
from firmware.table.table import Table
from firmware.table.who_won import ask_who_won
from firmware.ui.menu import Item, call


async def play(table: Table[Pad]) -> None:
    game = table.game
    if game.labels:
        await fill_in(table)
        return
    round = max(game.begun() - 1, 0)
    if game.blanks(round):
        await Round(table, [round])
    await Rounds(table).until_scored()


def menu(table: Table[Pad]) -> list[Item]:
    sheet = SheetCheck if table.game.labels else Rounds
    return [Item("Correct a number", call(sheet, table))] if table.game.rows() else []


class Round(SheetForm):
    table: Table[Pad]

    def open_page(self, page: int) -> None:
        super().open_page(page)
        rounds = ROUNDS.of(self.table.game.options)
        self.title += f" of {rounds}" if rounds and page < rounds else ""

    def notes(self, page: int) -> list[str]:
        """Returns each player's total so far, in words."""
        return [f"has {total}" if page else "" for total in self.table.game.totals()]


class Rounds(SheetCheck):
    """The last row is blank while there is a round to come, and the cursor waits there."""

    def __init__(self, table: Table[Pad]) -> None:
        self._game = table.game
        super().__init__(table, Round)

    def go_to_a_blank(self) -> None:
        self.cursor = (len(self._game.rows()) - 1) * self._game.seats
        super().go_to_a_blank()

    def draw(self) -> None:
        super().draw()
        game = self._game
        self._news = ""
        if not (game.ended or game.has_a_round_to_come() or game.blanks(game.begun() - 1)):
            reached = game.at_the_limit()
            limit = f"has reached {ENDS_AT.of(game.options)}"
            self._news = (
                f"{game.side_name(reached[0])} {limit}" if reached else "That was the last round"
            )

    def status(self) -> str:
        return self._news or super().status()

    def doubt(self) -> str:
        game = self._game
        if game.begun() and game.has_a_round_to_come() and not game.blanks(game.begun() - 1):
            return f"The game would end after round {game.begun()}."
        return super().doubt()


async def break_the_tie(table: Table[Pad], may_go_back: bool) -> bool:
    """Asks for the tie-breaks. With a way back it is a correction, so answered ones come again."""
    merits, last = table.session.standings().merits, 0
    while questions := [
        (row, seats)
        for row, seats, is_answered in table.game.questions(merits)
        if row > last and (may_go_back or not is_answered)
    ]:
        last, seats = questions[0]
        form = TieBreak(table, last, seats)
        form.may_go_back = may_go_back
        if not await form:
            return False
    return True


class TieBreak(SheetForm):
    def __init__(self, table: Table[Pad], row: int, seats: list[int]) -> None:
        self._seats = seats
        super().__init__(table, [row])

    def seats_in(self, row: int) -> Sequence[int]:
        return self._seats

    def open_page(self, page: int) -> None:
        super().open_page(page)
        self.corner, self.x_label = "Tie-break", "Not known"

    def first_guess(self, page: int, row: int) -> int:
        """Returns 0, since starting at a rival's number would suggest that they are tied again."""
        return 0

    def on_x(self) -> None:
        self.ui.open(call(ask_who_won, self.table))
