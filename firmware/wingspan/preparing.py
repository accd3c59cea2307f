"""Before round 1: the checklist, the first player and the four goals."""

from core.options import Options
from core.wingspan import goals
from core.wingspan.goals import ROUNDS, UNNAMED, goal_name
from core.wingspan.moves import SetFirst, SetGoal
from core.wingspan.options import BY_ROUNDS, ENTRY, FIRST_PLAYER
from core.wingspan.rules import Wingspan
from firmware.context import Context
from firmware.table.table import Table
from firmware.ui.menu import Item, Menu, call, cycle
from firmware.ui.page import Page

_CHECKLIST = (
    "The table:",
    "3 cards in the tray. Roll the 5 dice. Lay out 4 goals.",
    "Each player:",
    "5 birds, 2 bonus cards, 8 cubes and one of each of the 5 foods.",
    "Pay a food for each bird kept. Keep one bonus card.",
)


def draw_the_first_player(context: Context, seats: int, options: Options) -> None:
    if ENTRY.of(options) == BY_ROUNDS:
        options[FIRST_PLAYER.key] = context.device.power.random_below(seats)


class SetUp(Menu):
    title = "Set-up"

    def __init__(self, table: Table[Wingspan], leads_on: bool) -> None:
        super().__init__(table.ui)
        self._table, self._game, self._leads_on = table, table.game, leads_on
        self.hints = ("Choose", "" if leads_on else "Back", "")

    def build(self) -> list[Item]:
        game = self._game
        checklist = _CHECKLIST + (("Then gain 1 nectar.",) if game.has_nectar else ())
        seats = [(seat, name[:10]) for seat, name in enumerate(game.names)]
        items = [Item("Start round 1")] if self._leads_on else []
        items += [
            Item("Checklist", call(Page, self.ui, "Checklist", checklist)),
            cycle("First", game.first, seats, self._set_first, "Drawn at random"),
            Item("Draw four goals", self._draw_goals),
        ]
        for round, goal in enumerate(game.goals):
            name, pick = "unnamed" if goal == UNNAMED else goal_name(goal), call(self._pick, round)
            items.append(Item(f"Goal {round + 1}", pick, name, "A picks it by hand"))
        return items

    def _set_first(self, seat: int) -> None:
        self._table.play(SetFirst(seat))

    async def _draw_goals(self) -> None:
        drawn = goals.draw(self._game.sets, self._table.random_below)
        cleared = [SetGoal(round, UNNAMED) for round in range(ROUNDS)]  # to free their tiles
        self._table.play(*cleared + [SetGoal(round, goal) for round, goal in enumerate(drawn)])

    async def _pick(self, round: int) -> None:
        game, named = self._game, goals.goals_in(self._game.sets)
        items = [Item(goal_name(goal), reason=game.why_not_goal(round, goal)) for goal in named]
        place = await Menu(
            self.ui, f"Goal of round {round + 1}", [Item("Leave it unnamed")] + items
        )
        if place is not None:
            self._table.play(SetGoal(round, ([UNNAMED] + named)[place]))
