"""Plays Photosynthesis loosely but legally."""

from random import Random
from typing import Any

from core.photosynthesis.board import CELLS
from core.photosynthesis.referee import BUY, END, PLACE, Referee
from core.timeline import Timeline


def legal_entries(game: Referee, chance: Random) -> list[list[tuple[int, ...]]]:
    """What the player might do, with growing and harvesting the likeliest."""
    if not game.round():
        return [[(PLACE, cell)] for cell in range(CELLS) if not game.why_not_place(cell)]
    entries: list[list[tuple[int, ...]]] = [[(END,)]]
    for cell in game.cells_of(game.player()):
        if not game.why_not_use(
            cell, game.action_at(cell), game.shadows()
        ) and not game.why_not_pay(cell):
            entries += [game.moves_for(cell)] * (2 + 3 * (game.board[cell] & 3))
    spaces = game.seed_spaces()
    for cell in chance.sample(spaces, min(len(spaces), 2)):
        parent = chance.choice(game.parents_for(cell))
        entries.append(game.moves_for(cell, parent, chance.random() < 0.5))
    size = chance.randrange(4)
    return entries + (
        [[(BUY, size)]] if chance.random() < 0.2 and not game.why_not_buy(size) else []
    )


def play(chance: Random, names: list[str], options: dict[str, Any]) -> Timeline:
    game = Referee(names, options)
    timeline = Timeline(game)
    while not game.finished():
        timeline.enter(*chance.choice(legal_entries(game, chance)))
    return timeline
