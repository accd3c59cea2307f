"""The paths that a player built and lost, and the one exchange that would have gained most."""

from typing import Iterator

from ..game_review import Finding, Review, and_the_win, in_points
from ..standings import Standings
from . import paths
from .cards import SPECIES, card_name, species_of
from .paths import MIDDLE, STEPS
from .rules import Arboretum

# The picture of either finding is an arboretum, with the cards to highlight in it.
LOST_PATH, EXCHANGE = "path", "exchange"


def _with(cards: tuple[int, ...], old: int, new: int) -> tuple[int, ...]:
    return tuple([new if card == old else card for card in cards])


class ArboretumReview(Review):
    game: Arboretum

    def search(self) -> Iterator[int]:
        game = self.game
        for species in game.species:
            if species in game.best_paths(self.seat) and self.seat not in game.rights(species):
                self._add_a_lost_path(species)
        if not any(game.typed):  # Typed paths do not show what a new right would score.
            yield from self._search_the_exchanges()

    def _add_a_lost_path(self, species: int) -> None:
        game, seat = self.game, self.seat
        path, rights, sums = (
            game.best_paths(seat)[species],
            game.rights(species),
            game.sums(species),
        )
        points, by = paths.points(path, game.doubles_from), sums[rights[0]] - sums[seat]
        why = f"whose hand had {by} more" if by > 0 else "who held the 1"
        text = f"You lost this path of {in_points(points)} to {game.names[rights[0]]}, {why}."
        layout = game.cards_by_spot(seat) or {MIDDLE + at: card for at, card in enumerate(path)}
        finding = Finding(LOST_PATH, SPECIES[species], text, points, (layout, path))
        self.add(finding, species=SPECIES[species], points=points, to=rights, by=by)

    def _search_the_exchanges(self) -> Iterator[int]:
        """Tries each card in hand in place of each planted card that has a free side.

        Among equal gains, it prefers an exchange that wins the game.
        """
        seat, layout, hand = (
            self.seat,
            self.game.cards_by_spot(self.seat),
            self.game.hands[self.seat],
        )
        trial = self.game.copy()
        rights = {species: seat in trial.rights(species) for species in trial.species}
        most = self.standings.totals[seat] + 1
        best: list[tuple[int, int]] = []
        edge = [spot for spot in sorted(layout) if any(spot + s not in layout for s in STEPS)]
        for count, spot in enumerate(edge):
            yield 100 * count // len(edge)
            taken = layout[spot]
            for laid in sorted(hand):
                trial.hands[seat], layout[spot] = _with(hand, laid, taken), laid
                total = self._total(trial, layout, rights, (species_of(laid), species_of(taken)))
                if total >= most:
                    most, best = total, (best if total == most else []) + [(laid, taken)]
            layout[spot] = taken
        if best:
            winning = (pair for pair in best if self.has_lost() and self._wins(trial, *pair))
            for laid, taken in winning:
                return self._add_the_exchange(trial, laid, taken, most, True)
            self._add_the_exchange(trial, best[0][0], best[0][1], most, False)

    def _total(
        self,
        trial: Arboretum,
        layout: dict[int, int],
        rights: dict[int, bool],
        changed: tuple[int, int],
    ) -> int:
        """Returns the same total as `Standings`, but works out only the rights that changed."""
        total = 0
        for species, path in paths.best_paths(layout, trial.doubles_from).items():
            if self.seat in trial.rights(species) if species in changed else rights[species]:
                total += paths.points(path, trial.doubles_from)
        return total

    def _exchange(self, trial: Arboretum, laid: int, taken: int) -> None:
        trial.hands[self.seat] = _with(self.game.hands[self.seat], laid, taken)
        trial.planted[self.seat] = _with(self.game.planted[self.seat], taken, laid)

    def _wins(self, trial: Arboretum, laid: int, taken: int) -> bool:
        self._exchange(trial, laid, taken)
        return Standings(trial).contenders == [self.seat]

    def _add_the_exchange(
        self, trial: Arboretum, laid: int, taken: int, total: int, wins: bool
    ) -> None:
        self._exchange(trial, laid, taken)
        seat, gain = self.seat, total - self.standings.totals[self.seat]
        text = f"Plant {card_name(laid)} and keep {card_name(taken)}: {in_points(gain)} more"
        lit: tuple[int, ...] = (laid,)
        for species in trial.species:
            path = trial.best_paths(seat).get(species, ())
            if laid in path and len(path) > len(lit) and seat in trial.rights(species):
                lit = path
        picture = trial.cards_by_spot(seat), lit
        finding = Finding(EXCHANGE, "One exchange", text + and_the_win(wins), gain, picture)
        self.add(finding, plant=card_name(laid), keep=card_name(taken), gain=gain, wins=wins)
        self.figures["exchange"] = finding.facts
