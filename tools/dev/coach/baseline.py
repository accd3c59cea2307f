"""A player by rule of thumb, for the levels to be measured against. It never looks at a shadow."""

from random import Random

from core.photosynthesis.board import CELLS, LARGE, LEAVES, MEDIUM, size_of
from core.photosynthesis.moves import EndTurn, Place, acting_on
from core.photosynthesis.plans import Entry
from core.photosynthesis.rules import FIRST_TREES, Photosynthesis

_TURNS_LEFT_TO_HARVEST = 4
_MOST_YOUNG = 3  # The player keeps at most this many seeds and small trees at a time.


def next_entry(game: Photosynthesis, chance: Random) -> Entry:
    """Returns an entry that harvests late, grows what can ripen, or seeds towards the centre."""
    if game.phase() == FIRST_TREES:
        return [Place(chance.choice([c for c in range(CELLS) if not game.why_not_place(c)]))]
    turns, own = game.suns_to_come(), game.cells_of(game.player())
    chance.shuffle(own)
    own.sort(key=lambda cell: (-size_of(game.board[cell]), -LEAVES[cell]))
    sizes = [size_of(game.board[cell]) for cell in own]
    for cell, size in zip(own, sizes):
        if not game.can_act(cell, game.shadows()):
            continue
        if turns <= _TURNS_LEFT_TO_HARVEST if size == LARGE else LARGE - size <= turns:
            return acting_on(game, cell)
    spaces = game.seed_spaces()
    if spaces and turns > LARGE and len([size for size in sizes if size < MEDIUM]) < _MOST_YOUNG:
        chance.shuffle(spaces)
        cell = max(spaces, key=lambda cell: LEAVES[cell])
        return acting_on(game, cell, game.parents_for(cell)[0])
    return [EndTurn()]
