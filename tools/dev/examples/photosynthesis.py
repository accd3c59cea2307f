"""Plays Photosynthesis loosely but legally."""

from random import Random
from typing import Any

from core.moves import MoveOf
from core.photosynthesis import RULES
from core.photosynthesis.board import CELLS, size_of
from core.photosynthesis.moves import Buy, EndTurn, Place, acting_on
from core.photosynthesis.rules import Photosynthesis
from core.timeline import Timeline

LONGEST = {"rounds": 24}


def legal_entries(game: Photosynthesis, chance: Random) -> list[list[MoveOf[Photosynthesis]]]:
    """Returns what the player might do, repeating growth and harvests to make them likeliest."""
    if not game.round():
        return [[Place(cell)] for cell in range(CELLS) if not game.why_not_place(cell)]
    entries: list[list[MoveOf[Photosynthesis]]] = [[EndTurn()]]
    for cell in game.cells_of(game.player()):
        if game.can_act(cell, game.shadows()):
            entries += [acting_on(game, cell)] * (2 + 3 * size_of(game.board[cell]))
    spaces = game.seed_spaces()
    for cell in chance.sample(spaces, min(len(spaces), 2)):
        parent = chance.choice(game.parents_for(cell))
        entries.append(acting_on(game, cell, parent, chance.random() < 0.5))
    size = chance.randrange(4)
    return entries + ([[Buy(size)]] if chance.random() < 0.2 and not game.why_not_buy(size) else [])


def play(chance: Random, names: list[str], options: dict[str, Any]) -> Timeline[Photosynthesis]:
    game = RULES.start(names, options)
    timeline = Timeline(RULES, game)
    while not game.finished():
        timeline.enter(*chance.choice(legal_entries(game, chance)))
    return timeline
