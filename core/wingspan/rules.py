"""The Wingspan score sheet, and the rounds that lead to it."""

from ..game import Game, Illegal
from ..majority import add_up, places, pooled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Options, Parts

BASE, EUROPEAN, OCEANIA = "base", "european", "oceania"
ROUNDS = 4
TURNS = (8, 7, 6, 5)
GREEN_PRIZES = ((4, 1, 0), (5, 2, 1), (6, 3, 2), (7, 4, 3))
MOST_ON_BLUE = 5
NECTAR_PRIZES = (5, 2)
HABITATS = ("forest", "grassland", "wetland")
NO_GOAL = 33  # its number in goals.py
UNNAMED = 126
MOST = 999
BLANK = -1

# Rows of the sheet. A round is added to GOAL, and a habitat to NECTAR.
BIRDS, BONUS, EGGS, CACHED, TUCKED, FOOD, GOAL_POINTS, GOAL = range(8)
NECTAR = GOAL + ROUNDS
_ROW_NAMES = ("Birds", "Bonus cards", "Eggs", "Cached food", "Tucked cards", "Food", "Goal points")
_ROWS = NECTAR + len(HABITATS)

SET, SET_CARD, DROP_CARD, SET_GOAL, SET_FIRST = range(5)
# Stages. A round is added to IN_ROUND and ROUND_END.
SET_UP, IN_ROUND, ROUND_END, FINAL_SHEET = 0, 1, 5, 9


class Wingspan(Game):
    NAME = "wingspan"
    # `entry`: followed by "rounds", or only the final sheet with goal "counts" or "points".
    DEFAULTS = {
        "entry": "rounds",
        "goals": "green",
        "first_player": 0,
        EUROPEAN: False,
        OCEANIA: False,
    }
    VERBS = ("set", "set_card", "drop_card", "set_goal", "set_first")
    STATE = ("sheet", "cards", "goals", "first")
    TIE_BREAK = "food"

    def __init__(self, names: list[str], options: "Options") -> None:
        super().__init__(names, options)
        self.sets = [BASE] + [each for each in (EUROPEAN, OCEANIA) if self.options[each]]
        self.sheet: list[tuple[int, ...]] = [(BLANK,) * self.seats] * _ROWS
        self.cards: list[tuple[tuple[int, ...], ...]] = [()] * self.seats  # a card, then counts
        self.goals = [UNNAMED] * ROUNDS
        self.first: int = self.options["first_player"]

    def set(self, row: int, seat: int, amount: int) -> None:
        if amount > MOST:
            raise Illegal(f"the most is {MOST}")
        if row >= NECTAR and OCEANIA not in self.sets:
            raise Illegal("nectar needs the Oceania expansion")
        if row == BONUS:
            self.cards[seat] = ()  # typed points replace chosen cards
        self._write(row, seat, amount)

    def set_card(self, seat: int, card: int, *counts: int) -> None:
        from .bonus import CARDS

        if CARDS[card][1] not in self.sets:
            raise Illegal(f"{CARDS[card][0]} is from an expansion that is off")
        self._hold(seat, self._cards_without(seat, card) + ((card,) + counts,))

    def drop_card(self, seat: int, card: int) -> None:
        self._hold(seat, self._cards_without(seat, card))

    def _cards_without(self, seat: int, card: int) -> tuple[tuple[int, ...], ...]:
        return tuple(held for held in self.cards[seat] if held[0] != card)

    def _hold(self, seat: int, cards: tuple[tuple[int, ...], ...]) -> None:
        from .bonus import points

        total = sum(points(held[0], held[1:]) for held in cards)
        if total > MOST:
            raise Illegal(f"bonus cards pay {MOST} at most")
        self._write(BONUS, seat, total)
        self.cards[seat] = cards

    def _write(self, row: int, seat: int, amount: int) -> None:
        cells = list(self.sheet[row])
        cells[seat] = amount
        self.sheet[row] = tuple(cells)

    def why_not_goal(self, round: int, goal: int) -> str:
        for other, taken in enumerate(self.goals):
            if other != round and goal != UNNAMED and taken >> 1 == goal >> 1:
                return f"its tile is on round {other + 1}"
        return ""

    def set_goal(self, round: int, goal: int) -> None:
        if self.why_not_goal(round, goal):
            raise Illegal(self.why_not_goal(round, goal))
        self.goals[round] = goal

    def set_first(self, seat: int) -> None:
        self.first = seat % self.seats

    def start_player(self) -> int:
        return self.first

    def first_in(self, round: int) -> int:
        return (self.first + round) % self.seats

    def stage_after(self, round: int) -> int:
        return IN_ROUND + round + 1 if round + 1 < ROUNDS else FINAL_SHEET

    def turns_in(self, round: int) -> int:
        """The cube that "No goal" does not take is a turn in each later round."""
        return TURNS[round] + (NO_GOAL in self.goals[:round])

    def amounts(self, row: int) -> list[int]:
        return [max(amount, 0) for amount in self.sheet[row]]

    def goal_rows(self) -> list[int]:
        if self.options["entry"] == "points":
            return [GOAL_POINTS]
        return [GOAL + round for round in range(ROUNDS) if self.goals[round] != NO_GOAL]

    def nectar_rows(self) -> list[int]:
        return list(range(NECTAR, _ROWS)) if OCEANIA in self.sets else []

    def rows(self) -> list[int]:
        """What the sheet needs, in the order in which it is asked for."""
        return self.goal_rows() + [BIRDS, BONUS, EGGS, CACHED, TUCKED] + self.nectar_rows()

    def row_name(self, row: int) -> str:
        if row >= NECTAR:
            return "Nectar: " + HABITATS[row - NECTAR]
        return f"Round {row - GOAL + 1} goal" if row >= GOAL else _ROW_NAMES[row]

    def prizes(self, row: int) -> tuple[int, ...]:
        """By place, where a row is a contest."""
        if row >= NECTAR:
            return NECTAR_PRIZES
        return GREEN_PRIZES[row - GOAL] if row >= GOAL and self.options["goals"] == "green" else ()

    def points(self, row: int) -> list[int]:
        amounts = self.amounts(row)
        if self.prizes(row):
            return pooled(amounts, self.prizes(row))
        return [min(amount, MOST_ON_BLUE) for amount in amounts] if row >= GOAL else amounts

    def placings(self, row: int) -> list[str]:
        """Each seat's place in a contest, such as "tied 2nd"; empty where it has none."""
        amounts = self.amounts(row)
        if not self.prizes(row):
            return [""] * self.seats
        return [
            ("tied " if amounts.count(amount) > 1 else "") + _PLACES[place - 1] if place else ""
            for amount, place in zip(amounts, places(amounts))
        ]

    def parts(self) -> "list[Parts]":
        columns = (
            ("birds", self.amounts(BIRDS)),
            ("bonus", self.amounts(BONUS)),
            ("goals", add_up(map(self.points, self.goal_rows()), self.seats)),
            ("eggs", self.amounts(EGGS)),
            ("cached", self.amounts(CACHED)),
            ("tucked", self.amounts(TUCKED)),
            ("nectar", add_up(map(self.points, self.nectar_rows()), self.seats)),
        )
        return [[(name, points[seat]) for name, points in columns] for seat in range(self.seats)]

    def tie_breakers(self) -> list[int]:
        return self.amounts(FOOD)


_PLACES = ("1st", "2nd", "3rd", "4th", "5th")

new_game = Wingspan
