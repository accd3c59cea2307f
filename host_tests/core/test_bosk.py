from itertools import product

import pytest

from core import BadRecord, score
from core.bosk.board import WINDS, at, first_squares, next_squares, squirrel_squares
from core.bosk.rules import SQUIRREL, SUMMER_PRIZES, WINTER_PRIZES, Bosk
from core.game import Illegal
from core.majority import majority
from tools.examples import example


def by_the_table(counts, alone, first, tied_first, second, tied_second):
    levels = sorted({count for count in counts if count}, reverse=True)
    prizes = {}
    if levels and counts.count(levels[0]) > 1:
        prizes[levels[0]] = tied_first
    elif levels:
        prizes[levels[0]] = first if levels[1:] else alone
        for level in levels[1:2]:
            prizes[level] = second if counts.count(level) == 1 else tied_second
    return [prizes.get(count, 0) for count in counts]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_tie_shape(seats):
    for counts in map(list, product(range(seats + 1), repeat=seats)):
        assert majority(counts, SUMMER_PRIZES) == by_the_table(counts, 3, 2, 1, 1, 0)
        assert majority(counts, WINTER_PRIZES) == by_the_table(counts, 8, 5, 4, 3, 1)


def test_summer_scores_rows_and_columns():
    game = Bosk(["Ada", "Bo"], {})
    game.plant(0, at(2, 2), 3)
    game.plant(1, at(5, 2), 1)
    assert game.summer() == [2 + 3, 1 + 3]


# From a tree at 5,5: the two first squares, and what follows the first of them.
DOWNWIND = {
    "north": ([(4, 4), (5, 4)], [(3, 3), (4, 3), (5, 3)]),
    "east": ([(5, 4), (5, 5)], [(6, 3), (6, 4), (6, 5)]),
    "south": ([(4, 5), (5, 5)], [(3, 6), (4, 6), (5, 6)]),
    "west": ([(4, 4), (4, 5)], [(3, 3), (3, 4), (3, 5)]),
}


def autumn(wind, **options):
    game = Bosk(["Ada", "Bo"], {"autumn": "follow", **options})
    game.plant(0, at(5, 5), 1)
    game.set_wind(WINDS.index(wind))
    game.start(0)
    return game


@pytest.mark.parametrize("wind", WINDS)
def test_leaves_fall_downwind(wind):
    first, then = ([at(x, y) for x, y in squares] for squares in DOWNWIND[wind])
    game = autumn(wind)
    assert game.onward(0, at(5, 5), 2, ()) == first
    assert game.onward(0, at(5, 5), 2, (first[0],)) == then
    assert game.onward(0, at(5, 5), 2, (first[0], then[0])) == []
    with pytest.raises(Illegal, match="not downwind"):
        game.take_turn(3, at(5, 5), first[0], first[1])
    game.take_turn(2, at(5, 5), first[0], then[2])
    assert [square for square, pile in enumerate(game.piles) if pile] == sorted([first[0], then[2]])


@pytest.mark.parametrize("wind", range(4))
def test_a_path_ends_at_the_edge_and_a_squirrel_has_twelve_squares(wind):
    for corner in (at(1, 1), at(9, 9), at(1, 9), at(9, 1)):
        squares, steps = set(first_squares(corner, wind)), 0
        while squares:
            assert squares <= {at(x, y) for x in range(10) for y in range(10)}
            squares, steps = {n for s in squares for n in next_squares(s, wind, 10)}, steps + 1
        assert steps in (1, 9)
    assert len(squirrel_squares(at(5, 5), wind, 10)) == 2 + 4 + 6


def test_covering_costs_a_leaf_for_each_beneath():
    game = autumn("north")
    game.set_pile(at(4, 4), 1, 2)
    with pytest.raises(Illegal, match="costs more leaves"):
        game.take_turn(2, at(5, 5), at(4, 4))
    game.take_turn(3, at(5, 5), at(4, 4))
    assert game.piles[at(4, 4)] == 3 << 3


@pytest.mark.parametrize(("rule", "cost"), [("one", 1), ("pile", 3)])
def test_crossing_your_own_leaf(rule, cost):
    game = autumn("north", own_leaf=rule)
    game.set_pile(at(4, 4), 0, 2)
    assert game.cost(0, at(4, 4)) == cost


def test_a_squirrel_lands_on_any_pile_and_is_never_covered():
    game = autumn("north")
    game.set_pile(at(4, 2), 1, 5)
    game.take_turn(SQUIRREL, at(5, 5), at(4, 2))
    assert at(4, 2) not in game.onward(1, at(5, 3), 8, ())
    assert at(4, 2) not in game.onward(1, at(5, 3), SQUIRREL, ())


def test_the_lowest_tile_starts_and_the_wind_turns():
    game = Bosk(["Ada", "Bo"], {"autumn": "guide"})
    game.set_wind(3)
    game.start(0)
    game.take_turn(2, 0)
    game.take_turn(SQUIRREL, 0)
    assert (game.player(), WINDS[game.wind], game.value_due()) == (1, "north", 2)


def test_a_tile_is_played_once():
    record = example("bosk", 2, 1, autumn="guide")
    turns = record["autumn"]["turns"]
    turns[2]["tile"] = next(turn["tile"] for turn in turns if turn["player"] == turns[2]["player"])
    with pytest.raises(BadRecord, match=r"turn 3: \w+ has already played"):
        score(record)


def test_without_its_winter_a_game_is_not_finished():
    record = example("bosk", 3, 1)
    del record["regions"], record["finished"]
    assert not score(record)["finished"]
