"""Plays Bosk at random, to the depth that the options ask for."""

from random import Random
from typing import Any

from core.bosk import rules
from core.bosk.board import USUAL_SIZE, at
from core.game import STAGE
from core.timeline import Timeline


def _map(chance: Random, size: int) -> list[str]:
    """Eight patches: an invented board, not the real one."""
    squares = [(x, y) for y in range(size) for x in range(size)]
    centres = chance.sample(squares, len(rules.REGIONS))

    def letter(x: int, y: int) -> str:
        far = [(x - a) ** 2 + (y - b) ** 2 for a, b in centres]
        return rules.REGION_LETTERS[far.index(min(far))]

    return ["".join(letter(x, y) for x in range(size)) for y in range(size)]


def _turn(chance: Random, game: rules.Bosk) -> tuple[int, ...]:
    seat = game.player()
    tile = chance.choice(game.tiles_left(seat))
    if game.options["autumn"] == "guide":
        return (rules.TURN, tile, rules.NO_TREE)
    tree = chance.choice(game.trees_to_shed(seat))
    path: tuple[int, ...] = ()
    while onward := game.onward(seat, tree, tile, path):
        path += (chance.choice(onward),)
    return (rules.TURN, tile, tree, *path)


def play(chance: Random, names: list[str], options: dict[str, Any]) -> Timeline:
    size = options.get("size") or USUAL_SIZE[len(names)]
    follows = options.get("autumn") == "follow"
    game = rules.Bosk(
        names, {"size": size, "map": _map(chance, size) if follows else None, **options}
    )
    timeline = Timeline(game)
    spots = [at(x, y) for y in range(1, size) for x in range(1, size)]
    for index, spot in enumerate(chance.sample(spots, rules.TREES_EACH * game.seats)):
        seat = index % game.seats
        timeline.enter((rules.PLANT, seat, spot, chance.choice(game.trees_left(seat))))
    if game.options["autumn"] != "skip":
        timeline.enter((STAGE, rules.AUTUMN), (rules.WIND, chance.randrange(4)))
        while game.round() < rules.ROUNDS:
            if game.player() < 0:
                timeline.enter((rules.START, chance.choice(game.starters(game.round()))))
            timeline.enter(_turn(chance, game))
    if not game.finished():
        for region in range(len(rules.REGIONS)):
            for seat in range(game.seats):
                timeline.enter(
                    (rules.SET_COUNT, region, seat, chance.choice((0, 0, 1, 2, 3, 3, 4, 5)))
                )
    return timeline
