"""The rules that the rulebooks' text settled."""

import pytest

from core import BadRecord, explain, records, score
from core.bosk import RULES
from core.bosk.board import at
from core.bosk.pieces import Turn
from core.photosynthesis import action_costs
from core.photosynthesis.board import cell_at
from host_tests.games import whole_game

FOUR = [{"name": name} for name in "ABCD"]


@pytest.mark.parametrize(
    ("summers", "last_start", "ranks", "decided_by"),
    [
        ((5, 5, 5, 5), 2, [3, 4, 1, 2], "tie-break"),
        ((5, 5, 2, 2), 1, [2, 1, 3, 4], "tie-break"),
        ((9, 5, 2, 5), 2, [1, 3, 4, 2], "points"),
        ((5, 5, 2, 2), None, [1, 1, 3, 3], "shared"),
    ],
)
def test_bosks_ties_go_clockwise_from_round_8s_start(summers, last_start, ranks, decided_by):
    players = [player | {"summer": summer} for player, summer in zip(FOUR, summers)]
    record = {"game": "bosk", "players": players, "finished": True, "last_start": last_start}
    result = score(record)
    assert ([p["rank"] for p in result["players"]], result["decided_by"]) == (ranks, decided_by)
    assert ("in round 8" in explain(record)) == (last_start is not None)


def test_last_start_may_not_contradict_autumn():
    record = whole_game("bosk")
    seat = record["autumn"]["turns"][28]["player"]
    assert score(record | {"last_start": seat}) == score(record)
    with pytest.raises(BadRecord, match="^last_start: in autumn's turns"):
        score(record | {"last_start": (seat + 1) % 4})


def test_a_tie_to_start_is_offered_clockwise_with_the_last_starter_last():
    game = RULES.start(list("ABCD"), {"autumn": "guide"})
    game.turns = tuple(
        Turn(seat, tile, 0, 0, ()) for seat, tile in ((2, 3), (3, 5), (0, 3), (1, 3))
    )
    assert game.starters(1) == [0, 1, 2]
    game.turns = tuple(
        Turn(seat, tile, 0, 0, ()) for seat, tile in ((1, 3), (2, 5), (3, 3), (0, 3))
    )
    assert game.starters(1) == [3, 0, 1]


@pytest.mark.parametrize(
    ("own_leaf", "cost", "grows"), [("free", 1, True), ("one", 1, False), ("pile", 3, True)]
)
def test_a_leaf_on_your_own_pile(own_leaf, cost, grows):
    game = RULES.start(["A", "B"], {"autumn": "follow", "own_leaf": own_leaf})
    game.piles.put(at(1, 1), 0, 2)
    assert (game.cost(0, at(1, 1)), game.cost(1, at(1, 1))) == (cost, 3)
    assert game.passes_own_leaf(0, at(1, 1)) != grows


@pytest.mark.parametrize(("shade_rule", "barred"), [(True, True), (False, False)])
def test_under_the_shade_rule_a_seed_can_be_barred_from_a_shadow(shade_rule, barred):
    moves = ["place -3,0", "place 3,0", "place -3,3", "place 3,-3"]
    options = {"shade_rule": shade_rule, "shade_landing": False}
    record = {"game": "photosynthesis", "players": FOUR[:2], "moves": moves, "options": options}
    game = records.read(record).game
    assert (cell_at(-2, 0) not in game.seed_spaces()) == barred
    assert cell_at(-3, 1) in game.seed_spaces() and action_costs.hurdle(game, "plant") == ("", "")
    if barred:
        with pytest.raises(BadRecord, match="^move 5 .*cannot land in a shadow"):
            score(record | {"moves": [*moves, "plant -3,0 -2,0"]})
