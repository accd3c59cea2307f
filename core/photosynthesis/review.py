"""What shade and the cap cost a player, found by playing the game through again."""

from typing import Iterator

from ..game_review import Finding, Review, in_points
from ..timeline import Timeline
from .board import shaded_trees, size_of
from .moves import EndTurn, Place
from .rules import MOST_ENERGY, Photosynthesis

# The picture of these findings is a graph, with each seat's number in each round.
INCOME, POINTS = "income", "points"


class PhotosynthesisReview(Review):
    game: Photosynthesis
    timeline: Timeline[Photosynthesis]

    def __init__(self, timeline: Timeline[Photosynthesis], seat: int) -> None:
        super().__init__(timeline, seat)
        seats = range(self.game.seats)
        self._incomes: list[list[int]] = [[] for _ in seats]
        self._points: list[list[int]] = [[] for _ in seats]
        # Each income's round is noted, since a correction may skip or repeat one.
        self._rounds: list[int] = []
        self._shaded_by, self._capped = [0] * len(seats), [0] * len(seats)

    def search(self) -> Iterator[int]:
        if not self.game.refereed:
            return
        again = self.timeline.from_the_start()
        again.expects_undo = False
        while again.can_redo():
            last = again.redo()[-1]  # Place and EndTurn always come last in their entry.
            if isinstance(last, (Place, EndTurn)) and again.game.round_has_just_begun():
                self._note_the_income(again.game)
                if len(self._rounds) % 4 == 1:
                    yield 100 * again.end // len(again.log)
        self._note_the_points(self.game)
        seat = self.seat
        self.figures = {
            "shade_loss": sum(self._shaded_by),
            "cap_loss": self._capped[seat],
            "shaded_by": self._shaded_by,
            "income": self._incomes[seat],
            "points": self._points[seat],
        }
        self._add_the_losses()
        if self._rounds:
            self._add_the_graphs()

    def _note_the_income(self, game: Photosynthesis) -> None:
        self._note_the_points(game)
        self._rounds.append(game.round())
        for seat in range(game.seats):
            self._incomes[seat].append(game.earned[seat])
            self._capped[seat] += game.capped[seat]
        for tree, shader in shaded_trees(game.board, game.sun, self.seat):
            self._shaded_by[shader] += size_of(tree)

    def _note_the_points(self, game: Photosynthesis) -> None:
        """Notes the points of the round that has just ended, if one has."""
        for seat in range(game.seats if self._rounds else 0):
            self._points[seat].append(sum(game.tokens[seat]))

    def _add_the_losses(self) -> None:
        seat, losses = self.seat, self._shaded_by
        _, worst = min([(-loss, other) for other, loss in enumerate(losses) if other != seat])
        for by, whose in ((worst, self.game.names[worst] + "'s"), (seat, "Your own")):
            if losses[by]:
                text = f"{whose} shade cost you {losses[by]} light, of {sum(losses)} lost to shade."
                self.add(
                    Finding("shade", "Shade", text, losses[by], losses), by=by, loss=losses[by]
                )
        if lost := self._capped[seat]:
            text = f"The cap of {MOST_ENERGY} took {lost} light from you."
            self.add(Finding("cap", "The cap", text, lost, self._capped), loss=lost)

    def _add_the_graphs(self) -> None:
        income, points = self._incomes[self.seat], self._points[self.seat]
        best = self._rounds[income.index(max(income))]
        text = f"You earned {sum(income)} light. The most, {max(income)}, came in round {best}."
        self.add(Finding(INCOME, "Income by round", text, 0, self._incomes))
        text = "You harvested nothing."
        if points[-1]:
            first = min([round for round, so_far in zip(self._rounds, points) if so_far])
            text = f"You harvested {in_points(points[-1])}, the first in round {first}."
        self.add(Finding(POINTS, "Points by round", text, 0, self._points))
