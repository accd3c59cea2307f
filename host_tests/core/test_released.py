"""What release ca7d2ee stored must keep its meaning. None of these values may ever change."""

import inspect

import pytest

from core import records

DEFAULTS = {
    "photosynthesis": {"mode": "referee", "rounds": 18, "shade_rule": False, "shade_harvest": True},
    "arboretum": {
        "edition": "renegade",
        "species": None,
        "always_double": False,
        "one_steals": False,
    },
    "bosk": {
        "size": 10,
        "spring": "together",
        "first_player": 0,
        "autumn": "skip",
        "map": None,
        "clockwise": True,
        "any_tree": False,
        "next_start": "tile",
        "own_leaf": "one",
    },
    "wingspan": {
        "entry": "rounds",
        "goals": "green",
        "first_player": 0,
        "european": False,
        "oceania": False,
    },
}
# By code, each move and its numbers.
MOVES = {
    "photosynthesis": "Put cell piece, SetEnergy seat energy, SetTokens seat tokens, SetSun side,"
    " SetPieceCount seat count, Place cell, Buy size, Plant parent cell, Sow parent cell,"
    " Grow cell, Harvest cell, EndTurn, SetAvailable seat size count, SetStock seat size count,"
    " SetStack leaves count",
    "arboretum": "Hold seat card, Lay seat spot card, Remove card, TypePath seat path,"
    " ClearPath seat species, SetSpeciesCount seat count",
    "bosk": "Plant seat spot value, Lift spot, SetWind wind, Start seat, Shed tile tree path,"
    " SetCount region seat count, Paint square region, SetPile square seat height,"
    " SetSummer seat points",
    "wingspan": "SetCell row seat amount, SetCard seat card counts, DropCard seat card,"
    " SetGoal round goal, SetFirst seat",
}
STEPS = {
    "arboretum": {0: "hand 0", 1: "hand 1", 4: "rights", 8: "arboretum 0", 13: "paths 1"},
    "bosk": {0: "spring", 1: "autumn", 2: "winter"},
    "photosynthesis": {0: "board", 1: "tokens 0", 2: "tokens 1", 3: "energy 0", 4: "energy 1"},
    "wingspan": {0: "set-up", 1: "round 1", 4: "round 4", 5: "goal 1", 8: "goal 4", 9: "sheet"},
}


@pytest.mark.parametrize("game", DEFAULTS)
def test_an_option_that_a_save_leaves_out_means_what_it_did(game):
    rules = records.format_of(game).rules
    assert DEFAULTS[game].items() <= rules.start(["Ada", "Bo"], {}).options.items()


def test_bosks_board_is_as_large_as_it_was():
    rules = records.format_of("bosk").rules
    assert [rules.start(list("ABCD"[:seats]), {}).size for seats in (2, 3, 4)] == [10, 10, 12]


@pytest.mark.parametrize("game", MOVES)
def test_a_stored_move_means_what_it_did(game):
    rules = records.format_of(game).rules
    stored = [*enumerate(MOVES[game].split(", ")), (62, "GoTo step"), (63, "Finish")]
    for code, (name, *fields) in [(code, words.split()) for code, words in stored]:
        numbers = tuple(range(7, 7 + len(fields)))
        move = rules.move(code, numbers)
        assert (type(move).__name__, move.numbers) == (name, numbers)
        assert list(inspect.signature(type(move)).parameters) == fields
        for field, number in zip(fields, numbers):
            assert getattr(move, field) in (number, (number,))


@pytest.mark.parametrize("game", STEPS)
def test_a_stored_step_means_what_it_did(game):
    options = {"autumn": "guide", "mode": "calculator"}
    steps = records.format_of(game).rules.start(["Ada", "Bo"], options).steps()
    assert STEPS[game].items() <= steps.items()


def test_the_moves_of_every_sheet_mean_what_they_did():
    game = records.format_of("pad").rules.start(["Ada", "Bo", "Cy"], {})
    for code, numbers in ((58, (1, 2, 7, 1)), (60, (0b011, 0b010))):
        records.format_of("pad").rules.move(code, numbers).apply(game)
    assert (game.sheet, game.named) == ({1: (None, None, -7)}, (0b011, 0b010))
    for detail, name in ((2, "totals"), (3, "winners")):
        records.format_of("pad").rules.move(59, (detail,)).apply(game)
        assert game.detail == name
