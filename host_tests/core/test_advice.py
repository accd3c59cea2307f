"""Advice is checked by adding it to the record, which the referee then reads."""

from random import Random

import pytest

from core import BadRecord, advise, records, score
from core.photosynthesis.evaluation import Judge
from core.photosynthesis.moves import acting_on
from core.photosynthesis.plans import apply_all
from core.photosynthesis.weights import WEIGHTS
from host_tests.games import whole_game
from host_tests.photosynthesis import OPENING
from host_tests.sheets import table
from tools.dev.coach.matches import BASELINE, Game, Player, play
from tools.dev.examples import example

OPTIONS = [
    {},
    {"rounds": 24},
    {"shade_rule": True},
    {"shade_rule": True, "shade_harvest": False, "shade_landing": False},
]


def game_of(*moves, **top):
    return table("photosynthesis", {}, {}, moves=[*OPENING[:4], *moves], **top)


def cut(record, length):
    return record | {"moves": record["moves"][:length], "finished": False}


def _a_correction(chance, seats):
    seat, size = chance.randrange(seats), chance.choice(["seed", "small", "medium", "large"])
    cell = f"{chance.randint(-1, 2)},{chance.randint(-2, 1)}"
    return chance.choice(
        [
            *(f"put {cell} {seat} {size}", f"clear {cell}", f"use {cell}", f"free {cell}"),
            *(f"energy {seat} {chance.randint(0, 20)}", f"energy {seat} 20"),
            *(f"available {seat} {size} 0", f"stock {seat} {size} 0"),
            *(f"stack {chance.randint(1, 4)} 0", f"sun {chance.randrange(6)}"),
            f"turn {chance.randint(1, 18)} {seat}",
        ]
    )


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("options", OPTIONS, ids=range(len(OPTIONS)))
def test_advice_is_legal_at_any_moment_and_after_any_correction(seats, options):
    whole, chance = example("photosynthesis", seats, seats, **options), Random(seats)
    for count in range(12):
        record = cut(whole, chance.randrange(2 * seats, len(whole["moves"])))
        record["moves"] += [_a_correction(chance, seats) for _ in range(count)]
        moves = advise(record, 1 + count % 3)["moves"]
        assert moves.index("end") == len(moves) - 1
        score(record | {"moves": record["moves"] + moves})


def test_a_guessed_parent_gives_way_to_the_advice():
    trees = "put 3,0 0 large", "turn 18 0", "energy 0 5", "plant 3,0 2,0"
    assert advise(game_of(*trees))["moves"] == ["end"]
    assert advise(game_of(*trees, guessed=[8]))["moves"] == ["harvest 3,0", "end"]


def test_during_set_up_it_is_one_placement():
    for count in range(4):
        record = cut(game_of(), count)
        advice = advise(record)
        (move,) = advice["moves"]
        assert move.startswith("place ") and "income" in advice["why"]
        score(record | {"moves": [*record["moves"], move]})


@pytest.mark.parametrize("level", [2, 3])
def test_in_the_last_turn_it_takes_the_best_tokens_and_buys_nothing(level):
    trees = "put 0,0 0 large", "put 1,0 0 large", "put 3,0 0 large", "turn 18 0", "energy 0 11"
    advice = advise(game_of(*trees), level)
    # With two players the centre pays as three leaves do: 19 and 18, and 3 energy are a point.
    assert sorted(advice["moves"]) == ["end", "harvest 0,0", "harvest 1,0"]
    assert advice["why"] == "The last turn: 37 points."


def test_level_1_does_one_thing():
    trees = "put 0,0 0 large", "put 3,0 0 large", "turn 18 0", "energy 0 11"
    assert advise(game_of(*trees), 1)["moves"] == ["harvest 0,0", "end"]


def _best_worth(game, judge):
    """Tries every order of growing and harvesting, with no shortcut."""
    worths = [judge.worth(game)]
    for cell in game.cells_of(0):
        if game.can_act(cell, game.shadows()):
            after = game.copy()
            apply_all(after, [acting_on(after, cell)])
            worths.append(_best_worth(after, judge))
    return max(worths)


@pytest.mark.parametrize(
    "position",
    [
        ("put 2,0 0 small", "put 0,0 0 large", "energy 0 11"),
        ("put 0,-2 0 medium", "put -1,0 0 large", "energy 0 10"),
        ("put 0,2 0 medium", "put 0,0 0 large", "put 0,-2 0 large", "energy 0 8"),
    ],
)
def test_level_3_finds_the_best_turn_where_the_best_first_action_leads_astray(position):
    record = game_of("turn 16 0", *position)
    game = records.read(record).game
    judge = Judge(game, WEIGHTS, suns=6)
    after = records.read(record | {"moves": record["moves"] + advise(record)["moves"][:-1]}).game
    assert judge.worth(after) >= _best_worth(game, judge)


def test_it_knows_an_empty_stack():
    trees = "put 1,0 0 large", "put 3,0 0 large", "turn 18 0", "energy 0 6"
    empty = [f"stack {leaves} 0" for leaves in (1, 2, 3)]
    assert advise(game_of(*trees, *empty))["moves"] == ["end"]


def test_the_reason_is_what_the_board_then_shows():
    record = game_of("energy 0 12")
    advice = advise(record)
    after = record | {"moves": record["moves"] + advice["moves"][:-1]}
    own, other = [
        sum(new["income"]) - sum(old["income"])
        for old, new in zip(score(record)["players"], score(after)["players"])
    ]
    assert own > 0 and f"changes by {own:+d} and the others' by {other:+d}" in advice["why"]


@pytest.mark.parametrize(
    ("record", "level", "cause"),
    [
        (whole_game("bosk"), 3, "only for Photosynthesis"),
        (whole_game("photosynthesis"), 3, "the game is over"),
        (table("photosynthesis", {}, {}, finished=False), 3, "whose turn it is"),
        (game_of(), 4, "must be 1, 2 or 3"),
        (game_of(), True, "must be 1, 2 or 3"),
    ],
    ids=range(5),
)
def test_where_there_is_no_advice_it_says_why(record, level, cause):
    with pytest.raises(BadRecord, match=cause):
        advise(record, level)


@pytest.mark.untraced
def test_a_sample_of_the_matches_that_the_manual_reports():
    assert sum(play(Game(Player(3), BASELINE, 2, seed)).wins for seed in range(4)) == 4
    assert 60 < sum(play(Game(BASELINE, BASELINE, 2, seed)).points for seed in range(10)) / 10 < 80
