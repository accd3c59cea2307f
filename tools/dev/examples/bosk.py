"""Plays Bosk at random, to the depth that the options ask for."""

from random import Random
from typing import Any

from core.bosk import RULES
from core.bosk.board import at
from core.bosk.moves import Plant, SetCount, SetWind, Shed, Start
from core.bosk.options import SIZE
from core.bosk.pieces import NO_TREE, TREES_EACH
from core.bosk.regions import REGION_LETTERS, REGIONS
from core.bosk.rules import AUTUMN, TO_AUTUMN, Bosk
from core.game import NOBODY
from core.moves import GoTo
from core.timeline import Timeline

LONGEST = {"autumn": "follow"}


def _map(chance: Random, size: int) -> list[str]:
    """Returns an invented map of eight patches, which is not the real board."""
    squares = [(x, y) for y in range(size) for x in range(size)]
    centres = chance.sample(squares, len(REGIONS))

    def letter(x: int, y: int) -> str:
        far = [(x - a) ** 2 + (y - b) ** 2 for a, b in centres]
        return REGION_LETTERS[far.index(min(far))]

    return ["".join(letter(x, y) for x in range(size)) for y in range(size)]


def _turn(chance: Random, game: Bosk) -> Shed:
    seat = game.player()
    tile = chance.choice(game.tiles_left(seat))
    if not game.followed:
        return Shed(tile, NO_TREE)
    tree = chance.choice(game.trees_to_shed(seat))
    path: tuple[int, ...] = ()
    while onward := game.onward(seat, tree, tile, path):
        path += (chance.choice(onward),)
    return Shed(tile, tree, *path)


def play(chance: Random, names: list[str], options: dict[str, Any]) -> Timeline[Bosk]:
    size = options.get("size") or SIZE.default_for(len(names))
    follows = options.get("autumn") == "follow"
    game = RULES.start(
        names, {"size": size, "map": _map(chance, size) if follows else None, **options}
    )
    timeline = Timeline(RULES, game)
    spots = [at(x, y) for y in range(1, size) for x in range(1, size)]
    for index, spot in enumerate(chance.sample(spots, TREES_EACH * game.seats)):
        seat = index % game.seats
        timeline.enter(Plant(seat, spot, chance.choice(game.trees_left(seat))))
    if TO_AUTUMN in game.steps():
        timeline.enter(GoTo(TO_AUTUMN), SetWind(chance.randrange(4)))
        while game.phase() == AUTUMN:
            if game.player() == NOBODY:
                timeline.enter(Start(chance.choice(game.starters(game.round()))))
            timeline.enter(_turn(chance, game))
    if not game.finished():
        for region in range(len(REGIONS)):
            for seat in range(game.seats):
                timeline.enter(SetCount(region, seat, chance.choice((0, 0, 1, 2, 3, 3, 4, 5))))
    return timeline
