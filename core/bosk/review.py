"""The trails that one tree would have turned, and the regions that one square would have."""

from typing import Iterator

from ..game import BLANK
from ..game_review import Finding, Review
from ..majority import add_up, majority
from .board import at, xy
from .pieces import Tree
from .regions import REGIONS
from .rules import SUMMER_PRIZES, WINTER_PRIZES, Bosk


class BoskReview(Review):
    game: Bosk

    def search(self) -> Iterator[int]:
        game = self.game
        for region, counts in zip(REGIONS, game.counts() if game.finished() else ()):
            finding = Finding("region", "Winter: " + region, "One more square here", 0, counts)
            before, after = [majority(self._plus(counts, n), WINTER_PRIZES) for n in (0, 1)]
            self.add_if_it_gains(finding, before, after, region=region)
        if (
            max(game.summer_corrections) == BLANK
        ):  # A corrected summer was not decided by the trees.
            sums = game.trails()
            for trail in range(len(sums)):
                if trail % 4 == 0:
                    yield 100 * trail // len(sums)
                self._try_the_trees_on(trail, sums)

    def _plus(self, counts: list[int], more: int) -> list[int]:
        return [count + more * (seat == self.seat) for seat, count in enumerate(counts)]

    def _pays(self, sums: list[int], more: int = 0) -> list[int]:
        return majority(self._plus(sums, more), SUMMER_PRIZES)

    def _slide(self, tree: Tree, trail: int) -> tuple[int, int]:
        """Slides a tree along its other trail to this one. Returns its spot and the trail left."""
        (x, y), inner = xy(tree.spot), self.game.size - 1
        if trail < inner:
            return at(x, trail + 1), y - 1
        return at(trail - inner + 1, y), inner + x - 1

    def _try_the_trees_on(self, trail: int, sums: list[list[int]]) -> None:
        """Finds the best tree to move to a trail, allowing for what it loses where it stands."""
        game, seat, paid = self.game, self.seat, self._pays(sums[trail])
        taken, tries = [tree.spot for tree in game.trees], []
        for tree in [tree for tree in game.trees if tree.seat == seat]:
            (to, left), turned = self._slide(tree, trail), self._pays(sums[trail], tree.value)
            if to not in taken and paid[seat] < turned[seat] and any(sums[trail]):
                before = add_up((paid, self._pays(sums[left])), game.seats)
                after = add_up((turned, self._pays(sums[left], -tree.value)), game.seats)
                tries.append(
                    (before[seat] - after[seat], tree.value, tree.spot, to, left, before, after)
                )
        if tries:
            _, value, spot, to, left, before, after = min(tries)
            name, text = (
                game.trail_name(trail),
                f"Your {value} from {game.trail_name(left)}, put here,",
            )
            finding = Finding("trail", "Summer: " + name, text, 0, sums[trail])
            self.add_if_it_gains(
                finding, before, after, trail=name, tree=list(xy(spot)), to=list(xy(to))
            )
