from itertools import product

import pytest

from core import BadRecord, explain, records, score
from core.bosk import RULES
from core.bosk.board import WINDS, at, first_squares, next_squares, squirrel_squares
from core.bosk.moves import Lift, Plant, SetCount, SetPile, SetSummer, SetWind, Shed, Start
from core.bosk.pieces import SQUIRREL
from core.bosk.rules import SUMMER_PRIZES, TO_AUTUMN, TO_WINTER, WINTER_PRIZES
from core.game import NOBODY, Illegal
from core.majority import majority
from core.moves import Finish, GoTo
from tools.dev.examples import example


def table_names_winner(counts, alone, first, tied_first, second, tied_second):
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
        assert majority(counts, SUMMER_PRIZES) == table_names_winner(counts, 3, 2, 1, 1, 0)
        assert majority(counts, WINTER_PRIZES) == table_names_winner(counts, 8, 5, 4, 3, 1)


def test_summer_scores_rows_and_columns():
    game = RULES.start(["Ada", "Bo"], {})
    Plant(0, at(2, 2), 3).apply(game)
    Plant(1, at(5, 2), 1).apply(game)
    assert game.summer() == [2 + 3, 1 + 3]


# From a tree at 5,5: the two first squares, and what follows the first of them.
DOWNWIND = {
    "north": ([(4, 4), (5, 4)], [(3, 3), (4, 3), (5, 3)]),
    "east": ([(5, 4), (5, 5)], [(6, 3), (6, 4), (6, 5)]),
    "south": ([(4, 5), (5, 5)], [(3, 6), (4, 6), (5, 6)]),
    "west": ([(4, 4), (4, 5)], [(3, 3), (3, 4), (3, 5)]),
}


def autumn(wind, **options):
    game = RULES.start(["Ada", "Bo"], {"autumn": "follow", **options})
    Plant(0, at(5, 5), 1).apply(game)
    GoTo(TO_AUTUMN).apply(game)
    SetWind(WINDS.index(wind)).apply(game)
    Start(0).apply(game)
    return game


@pytest.mark.parametrize("wind", WINDS)
def test_leaves_fall_downwind(wind):
    first, then = ([at(x, y) for x, y in squares] for squares in DOWNWIND[wind])
    game = autumn(wind)
    assert game.onward(0, at(5, 5), 2, ()) == first
    assert game.onward(0, at(5, 5), 2, (first[0],)) == then
    assert game.onward(0, at(5, 5), 2, (first[0], then[0])) == []
    with pytest.raises(Illegal, match="not downwind"):
        Shed(3, at(5, 5), first[0], first[1]).apply(game)
    Shed(2, at(5, 5), first[0], then[2]).apply(game)
    assert game.piles.squares() == sorted([first[0], then[2]])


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
    SetPile(at(4, 4), 1, 2).apply(game)
    with pytest.raises(Illegal, match="costs more leaves"):
        Shed(2, at(5, 5), at(4, 4)).apply(game)
    Shed(3, at(5, 5), at(4, 4)).apply(game)
    assert (game.piles.heights[at(4, 4)], game.piles.tops[at(4, 4)]) == (3, 0)


@pytest.mark.parametrize(("rule", "cost"), [("one", 1), ("pile", 3)])
def test_crossing_your_own_leaf(rule, cost):
    game = autumn("north", own_leaf=rule)
    SetPile(at(4, 4), 0, 2).apply(game)
    assert game.cost(0, at(4, 4)) == cost


def test_a_squirrel_lands_on_any_pile_and_is_never_covered():
    game = autumn("north")
    SetPile(at(4, 2), 1, 5).apply(game)
    Shed(SQUIRREL, at(5, 5), at(4, 2)).apply(game)
    assert at(4, 2) not in game.onward(1, at(5, 3), 8, ())
    assert at(4, 2) not in game.onward(1, at(5, 3), SQUIRREL, ())


def test_the_lowest_tile_starts_and_the_wind_turns():
    game = RULES.start(["Ada", "Bo"], {"autumn": "guide"})
    GoTo(TO_AUTUMN).apply(game)
    SetWind(3).apply(game)
    Start(0).apply(game)
    Shed(2, 0).apply(game)
    Shed(SQUIRREL, 0).apply(game)
    assert (game.shedder(), WINDS[game.wind], game.value_due()) == (1, "north", 2)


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


def planted(seats=2, **options):
    """Each seat has a row of its own, with the values 1, 2, 3, 4, 1, 2, 3, 4 from x = 1."""
    game = RULES.start(["Ada", "Bo", "Cy"][:seats], options)
    for seat in range(seats):
        for x in range(8):
            Plant(seat, at(x + 1, 2 * seat + 3), x % 4 + 1).apply(game)
    return game


def blowing_north(**options):
    game = planted(autumn="follow", **options)
    for move in (GoTo(TO_AUTUMN), Start(0), SetWind(0)):
        move.apply(game)
    return game


@pytest.mark.parametrize("move", [Shed(2, at(1, 3)), SetWind(0), Start(0)])
@pytest.mark.parametrize("before", [[], [GoTo(TO_WINTER)], [GoTo(TO_AUTUMN), Finish()]])
def test_autumn_has_its_own_season(before, move):
    for game in (RULES.start(["Ada", "Bo"], {"autumn": "follow"}), planted(autumn="follow")):
        for earlier in before:
            earlier.apply(game)
        with pytest.raises(Illegal, match="it is not autumn"):
            move.apply(game)


def test_the_seasons_in_order():
    game = planted(autumn="follow")
    steps = [
        (Lift(at(1, 5)), ("spring", 1)),
        (Plant(1, at(1, 6), 1), ("summer", NOBODY)),
        (GoTo(TO_AUTUMN), ("autumn", NOBODY)),  # the two are level after summer
        (Start(1), ("autumn", 1)),
        (GoTo(TO_WINTER), ("winter", NOBODY)),
    ]
    Lift(at(1, 3)).apply(game), Plant(0, at(1, 2), 1).apply(game)
    for move, expected in steps:
        move.apply(game)
        assert (game.phase(), game.player()) == expected


def test_a_skipped_autumn_cannot_be_entered_and_a_turn_needs_its_wind_and_player():
    with pytest.raises(Illegal, match="no such step"):
        GoTo(TO_AUTUMN).apply(planted())
    for only in (Start(0), SetWind(0)):
        game = planted(autumn="guide")
        GoTo(TO_AUTUMN).apply(game), only.apply(game)
        with pytest.raises(Illegal, match="its start player and its wind"):
            Shed(2, 0).apply(game)


@pytest.mark.parametrize(("spring", "order"), [("turns", "2012012012"), ("together", "2222222200")])
def test_springs_turn_order(spring, order):
    game, seats = RULES.start(["Ada", "Bo", "Cy"], {"spring": spring, "first_player": 2}), ""
    for count in range(10):
        seat = game.player()
        Plant(seat, at(1 + count % 5, 1 + count // 5), game.trees_left(seat)[0]).apply(game)
        seats += str(seat)
    assert seats == order


@pytest.mark.parametrize(("any_tree", "columns"), [(False, [1, 5]), (True, list(range(1, 9)))])
def test_round_one_takes_a_tree_of_value_one_or_any(any_tree, columns):
    game = blowing_north(any_tree=any_tree)
    assert game.trees_to_shed(0) == [at(x, 3) for x in columns]
    assert game.why_not_tree(0, at(2, 3)) == (
        "" if any_tree else "this round needs a tree of value 1"
    )


@pytest.mark.parametrize(("next_start", "seat"), [("tile", 0), ("tree", 1)])
def test_the_lowest_tile_or_the_lowest_tree_starts(next_start, seat):
    game = blowing_north(any_tree=True, next_start=next_start)
    Shed(2, at(4, 3)).apply(game), Shed(8, at(1, 5)).apply(game)
    assert game.player() == seat


@pytest.mark.parametrize(("clockwise", "wind"), [(True, "east"), (False, "west")])
def test_the_wind_turns_either_way(clockwise, wind):
    game = blowing_north(clockwise=clockwise)
    Shed(2, at(1, 3)).apply(game)
    assert WINDS[game.wind] == "north"
    Shed(2, at(1, 5)).apply(game)
    assert WINDS[game.wind] == wind


@pytest.mark.parametrize(("own_leaf", "height"), [("one", 2), ("pile", 3)])
def test_your_own_pile_grows_only_where_it_is_paid_for(own_leaf, height):
    game = blowing_north(own_leaf=own_leaf)
    SetPile(at(1, 2), 0, 2).apply(game), Shed(3, at(1, 3), at(1, 2)).apply(game)
    assert game.piles.heights[at(1, 2)] == height


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([Plant(2, at(1, 1), 1)], "no such player"),
        ([Start(2)], "no such player"),
        ([SetPile(0, 2, 1)], "no such player"),
        *[([Plant(0, at(*xy), 1)], "on the edge") for xy in ((0, 1), (1, 0), (10, 1), (1, 10))],
        ([Plant(0, at(1, 5), 1)], "already stands there"),
        ([Plant(0, at(9, 9), 1)], "only two trees of value 1"),
        ([Shed(2, at(1, 5))], "Ada has no tree there"),
        ([Shed(2, at(9, 9))], "Ada has no tree there"),
        ([Shed(SQUIRREL, at(1, 3))], "lands on one square"),
        ([Shed(SQUIRREL, at(1, 3), at(1, 2), at(1, 1))], "lands on one square"),
        ([SetPile(at(1, 2), 1, 31), Shed(8, at(1, 3), at(1, 2))], "square 1,2 has a squirrel"),
        ([Shed(2, at(1, 3)), Lift(at(1, 3))], "has shed its leaves"),
        ([Shed(2, at(1, 3)), Start(0)], "this round has begun"),
        ([Shed(2, at(1, 3)), Shed(3, at(1, 5)), Shed(3, at(1, 3))], "has shed its leaves"),
        ([SetCount(0, 0, 99), SetCount(0, 0, 99), SetCount(1, 1, 1), SetCount(2, 0, 1)], "more sq"),
    ],
)
def test_a_move_against_the_rules_is_refused(moves, reason):
    game = blowing_north()
    for move in moves[:-1]:
        move.apply(game)
    with pytest.raises(Illegal, match=reason):
        moves[-1].apply(game)


def test_winter_is_read_from_the_map_unless_the_table_overrules_it():
    game = blowing_north(size=10, map=["A" * 10] * 5 + ["H" * 10] * 5)
    for square, seat, height in (
        (at(0, 0), 0, 1),
        (at(9, 4), 0, 31),
        (at(3, 3), 1, 4),
        (at(0, 5), 1, 1),
    ):
        SetPile(square, seat, height).apply(game)
    assert game.winter() == [0, 0]
    Finish().apply(game)
    assert game.winter() == [5, 3 + 8]
    SetCount(0, 1, 2).apply(game), SetSummer(0, 0).apply(game)
    assert game.winter() == [4, 4 + 8] and game.summer()[0] == 0 < game.summer()[1]


def test_what_the_table_set_for_the_next_round_travels_with_the_record():
    record = example("bosk", 3, 1, autumn="guide")
    del record["regions"], record["autumn"]["turns"][3:]
    record["autumn"] |= {"wind": "north", "next": {"player": 2, "wind": "south"}}
    reading = records.read(record | {"finished": False})
    assert (reading.game.player(), WINDS[reading.game.wind]) == (2, "south")
    assert records.write(reading.timeline, reading.colours, {})["autumn"] == record["autumn"]


def test_an_autumn_with_every_kind_of_correction_is_written_as_it_was_read():
    record = example("bosk", 2, 1, autumn="follow")
    autumn, turns = record["autumn"], record["autumn"]["turns"]
    del turns[2:]
    turns[:] = [turn | {"tile": 2, "path": []} for turn in turns[::-1]]
    turns[0]["overruled"], turns[1]["wind"], autumn["wind"] = True, "south", "east"
    autumn["corrections"] = [
        {"after": 0, "square": [0, 9], "player": 1, "leaves": "squirrel"},
        {"after": 2, "square": [9, 0], "player": 0, "leaves": 9},
    ]
    record["corrected_regions"] = [[None, 3], *[[None, None]] * 7]
    for turn, summer in zip(turns, (99, 0)):  # so the rule has the other player start
        record["players"][turn["player"]]["summer"] = summer
    reading = records.read(record)
    assert records.write(reading.timeline, reading.colours, {}) == record
    assert explain(record).count("corrected at the table") == 3


@pytest.mark.parametrize(("autumn", "step"), [("skip", "winter"), ("guide", "autumn")])
def test_what_follows_summer(autumn, step):
    game = planted(autumn=autumn)
    assert game.steps()[game.step_after_summer()] == step


def test_a_path_goes_on_over_your_own_pile_but_not_over_one_that_costs_too_much():
    game = blowing_north()
    for x, seat in ((0, 1), (1, 0)):
        SetPile(at(x, 2), seat, 5).apply(game)
    assert game.onward(0, at(1, 3), 2, ()) == [at(1, 2)]
    assert game.leaves_left(0, 2, (at(1, 2),)) == 1


@pytest.mark.parametrize(("autumn", "phase"), [("follow", "leaves down"), ("guide", "winter")])
def test_after_the_last_turn_there_are_leaves_to_look_at_only_if_they_were_followed(autumn, phase):
    record = example("bosk", 2, 1, autumn=autumn) | {
        "finished": False,
        "map": None,
        "regions": None,
    }
    game = records.read(record).game
    assert game.phase() == phase
    GoTo(TO_WINTER).apply(game)
    assert game.phase() == "winter"


@pytest.mark.parametrize("left_out", [[], ["map"], ["autumn"]])
def test_a_map_or_an_autumn_means_that_autumn_is_followed(left_out):
    record = example("bosk", 2, 1, autumn="follow") | dict.fromkeys(["options", *left_out])
    assert records.read(record).game.followed


def test_a_wind_travels_before_any_turn_and_only_the_start_of_a_round_can_be_overruled():
    record = example("bosk", 2, 1, autumn="guide") | {"regions": None, "finished": False}
    first = record["autumn"]["turns"][0]
    assert records.read(record | {"autumn": {"wind": "west"}}).game.wind == WINDS.index("west")
    record["autumn"]["turns"] = [first, first | {"overruled": True}]
    with pytest.raises(BadRecord, match="turn 2: it is "):
        score(record)


def test_the_tree_that_was_planted_last_tells_whose_turn_it_is():
    players = [{"name": name, "trees": [[x, 1, 1]]} for x, name in enumerate(("A", "B", "C"), 1)]
    record = {"game": "bosk", "players": players, "options": {"spring": "turns"}}
    reading = records.read(record | {"last_tree": [1, 1]})
    assert (records.read(record).game.player(), reading.game.player()) == (0, 1)
    assert records.write(reading.timeline, reading.colours, {})["last_tree"] == [1, 1]
