"""A round: its goal, first player and turns; the steps of its end; and what its goal paid."""

from core.moves import GoTo
from core.wingspan.goals import NO_GOAL, ROUNDS, UNNAMED, goal_name
from core.wingspan.rows import GOAL_ROWS, row_name
from core.wingspan.rules import Wingspan
from firmware.table.table import Table
from firmware.ui.menu import call
from firmware.ui.payout import draw_payout
from firmware.ui.text_page import TextPage
from firmware.ui.view import TOP, View
from firmware.wingspan.icons import draw_icon
from firmware.wingspan.sheet import Sheet
from firmware.wingspan.table_aid import table_aid
from hal.font import BODY, LARGE
from hal.palette import CREAM, PINE, SAGE, YELLOW


async def play_a_round(table: Table[Wingspan]) -> None:
    await Round(table)
    if await _steps_of_the_end(table):
        table.play(GoTo(table.game.next_step()))


async def score_its_goal(table: Table[Wingspan]) -> None:
    row = GOAL_ROWS[table.game.round()]
    await Sheet(table, [row], GoTo(table.game.next_step())).until_done()
    await GoalResult(table, row)


def _wording(goal: int) -> str:
    return "As on the goal board" if goal == UNNAMED else goal_name(goal)


class Round(View):
    hints = ("End it", "", "Aid")

    def __init__(self, table: Table[Wingspan]) -> None:
        super().__init__(table.ui)
        self._table = table
        self.title = f"Round {table.game.round() + 1} of {ROUNDS}"

    def draw(self) -> None:
        game, screen = self._table.game, self.screen
        round, first = game.round(), game.player()
        pays = "Pays " + game.contest(GOAL_ROWS[round]).pays()
        screen.fill(4, TOP + 6, 232, 72, PINE)
        screen.text("Goal", 12, TOP + 10, SAGE)
        screen.text(_wording(game.goals[round]), 12, TOP + 31, CREAM)
        no_goal = game.goals[round] == NO_GOAL
        screen.text(
            "Later rounds gain a turn" if no_goal else BODY.fit(pays, 220), 12, TOP + 52, YELLOW
        )
        screen.text("First player", 12, TOP + 88, SAGE)
        self.ui.chip(first, 102, TOP + 88)
        screen.text(BODY.fit(game.names[first], 105), 127, TOP + 88, CREAM)
        screen.text("Turns: one for each cube", 12, TOP + 116, SAGE)
        screen.text(str(game.turns_in(round)), 12, TOP + 138, CREAM, LARGE)
        for cube in range(game.turns_in(round)):
            draw_icon(screen, "cube", 38 + 22 * cube, TOP + 143)

    def status(self) -> str:
        return "Play on; A when the cubes are out"

    def on_a(self) -> None:
        self.give(None)

    def on_x(self) -> None:
        self.ui.open(call(table_aid, self._table))


def _steps_of_the_end(table: Table[Wingspan]) -> TextPage:
    game, round = table.game, table.game.round()
    steps = ["Round-end powers, in turn order."]
    if game.has_nectar:
        steps.append("Discard unused nectar.")
    if game.goals[round] == NO_GOAL:
        steps.append("No goal is scored.")
    else:
        steps.append(f"Count for the goal: {_wording(game.goals[round]).lower()}.")
        steps.append("Everyone leaves a cube on it.")
    if round + 1 == ROUNDS:
        steps.append("Then game-end powers.")
    numbered = [f"{index + 1}. {step}" for index, step in enumerate(steps)]
    return TextPage(table.ui, f"End of round {round + 1}", numbered)


class GoalResult(View):
    hints = ("Go on", "", "Correct")

    def __init__(self, table: Table[Wingspan], row: int) -> None:
        super().__init__(table.ui)
        self._table, self._row = table, row
        self.title = row_name(row)

    def draw(self) -> None:
        contest = self._table.game.contest(self._row)
        draw_payout(self.ui, contest.counts, contest.placings(), contest.points())
        rule = "Ties pool places, rounded down" if contest.ties_pool else "A tie pays each in full"
        self._status = rule if contest.has_a_tie() else ""

    def status(self) -> str:
        return self._status

    def on_a(self) -> None:
        self.give(None)

    def on_x(self) -> None:
        self.ui.open(call(Sheet, self._table, [self._row]))
