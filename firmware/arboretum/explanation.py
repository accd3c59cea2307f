"""Steps through the best paths, each drawn over its arboretum with its sum spelled out."""

from core.arboretum import paths
from core.arboretum.cards import species_of
from core.arboretum.paths import MIDDLE
from core.arboretum.rules import Arboretum
from core.game import NOBODY
from firmware.arboretum import card_style
from firmware.arboretum.path_picture import draw_path
from firmware.arboretum.rights import Rights, margin
from firmware.table.table import Table
from firmware.ui import draw
from firmware.ui.menu import call
from firmware.ui.steps import Steps
from firmware.ui.view import BOTTOM
from hal.buttons import UP
from hal.palette import CREAM, SAGE

_ROOM = 136


class BestPaths(Steps):
    """The best paths of one seat or, with NOBODY, of everyone."""

    def __init__(self, table: Table[Arboretum], seat: int) -> None:
        super().__init__(table.ui)
        self._table, self._game = table, table.game
        best = [self._game.best_paths(each) for each in range(self._game.seats)]
        self.steps = [
            (each, best[each][species])
            for species in self._game.species
            for each in range(self._game.seats)
            if species in best[each] and seat in (NOBODY, each)
        ]
        self.stops, self._verdict = len(self.steps), ""

    def draw(self) -> None:
        if not self.steps:
            self.title, self._verdict = "No paths", "▲ Who had each right"
            return
        game = self._game
        self.seat, path = self.steps[self.cursor]
        species = species_of(path[0])
        self.title, self.corner = (
            card_style.NAMES[species],
            f"▲ Hands  {self.cursor + 1}/{self.stops}",
        )
        scored = self.seat in game.rights(species)
        self._verdict = self._judged(species, paths.points(path, game.doubles_from))
        typed = {MIDDLE + index: card for index, card in enumerate(path)}
        draw_path(self.screen, game.cards_by_spot(self.seat) or typed, path, _ROOM)
        lines = draw.wrap(card_style.terms_of(path, game.doubles_from), 232)
        for index, line in enumerate(lines):
            y = BOTTOM - 19 * (len(lines) - index) - 1
            self.screen.text(line, 6, y, CREAM if scored else SAGE)

    def _judged(self, species: int, points: int) -> str:
        game = self._game
        rights, sums = game.rights(species), game.sums(species)
        if self.seat not in rights:
            why = f"by {sums[rights[0]] - sums[self.seat]}"
            why = why if sums[rights[0]] > sums[self.seat] else "with the 1"
            return f"{points} lost to {game.names[rights[0]]} {why}"
        return f"{game.names[self.seat]} scores {points}, right {margin(game, species)}"

    def move(self, key: int) -> None:
        if key == UP:
            self.ui.open(call(Rights, self._table, leads_on=False))
        else:
            Steps.move(self, key)

    def status(self) -> str:
        return self._verdict
