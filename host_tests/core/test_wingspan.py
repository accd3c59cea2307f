from itertools import product
from random import Random

import pytest

from core import explain, records, score
from core.game import Illegal
from core.moves import GoTo
from core.wingspan import RULES, bonus, goals
from core.wingspan.feeder import Feeder
from core.wingspan.goals import NO_GOAL
from core.wingspan.moves import DropCard, SetCard, SetCell, SetFirst, SetGoal
from core.wingspan.rows import BONUS, GOAL_ROWS, NECTAR_ROWS

GREEN = ((4, 1, 0), (5, 2, 1), (6, 3, 2), (7, 4, 3))
# What a count of 0, 1, 2 ... 9 pays.
PAYS = {
    "0033777777": "Anatomist, Cartographer, Viticulturalist",
    "0000033666": "Backyard Birder",
    "0000033377": "Bird Feeder, Small Clutch Specialist",
    "0000447777": "Enclosure Builder, Nest Box Builder, Platform Builder, Wildlife Gardener, Bird Bander",  # noqa: E501
    "0033888888": "Fishery Manager, Prairie Manager",
    "0004488888": "Forester",
    "0000336666": "Large Bird Specialist, Passerine Specialist",
    "0000337777": "Photographer",
    "0000044777": "Avian Theriogenologist",
    "0033588888": "Forest Population Monitor, Grassland Population Monitor, Wetland Population Monitor",  # noqa: E501
    "0000444777": "Winter Feeder",
    "0003334444": "Apiarist, Brilliant Specialist, Emerald Specialist, Mango Specialist, Topaz Specialist",  # noqa: E501
    "6663000000": "Ecolodge Owner",
    "0000000336": "Oologist",
    "0000044477": "Visionary Leader",
    "0003377777": "Wetland Scientist",
    "0000333666": "Citizen Scientist",
    "0033666666": "Diet Specialist, Pellet Dissector",
    "0003588888": "Forest Data Analyst, Grassland Data Analyst, Wetland Data Analyst, Forest Ranger, Grassland Ranger, Wetland Ranger",  # noqa: E501
    "0388888888": "Mechanical Engineer",
    "0013333333": "Site Selection Expert",
    1: "Breeding Manager, Hummingbird Counter",
    2: "Bird Counter, Ecologist, Falconer, Food Web Expert, Historian, Omnivore Specialist, Rodentologist, Ethologist, Hummingbird Gardener",  # noqa: E501
    3: "Behaviorist, Endangered Species Protector",
}


def dealt_out(counts, prizes):
    """Hand the prizes out from the top, a tied group at a time."""
    left, points = [*prizes, 0, 0, 0, 0, 0], {0: 0}
    for level in sorted(set(counts) - {0}, reverse=True):
        tied = counts.count(level)
        points[level], left = sum(left[:tied]) // tied, left[tied:]
    return [points[count] for count in counts]


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_every_tie_shape_in_each_round_and_for_nectar(seats):
    game = RULES.start(list("ABCDE"[:seats]), {"oceania": True})
    for counts in product(range(seats + 1), repeat=seats):
        for row, prizes in [*zip(GOAL_ROWS, GREEN), (NECTAR_ROWS[0], (5, 2))]:
            game.sheet[row] = counts
            assert game.points(row) == dealt_out(counts, prizes)


def test_a_tie_for_first_leaves_third_place():
    players = [{"name": n, "goals": [0, 0, 0, count]} for n, count in zip("ABCD", (3, 3, 2, 1))]
    result = score({"game": "wingspan", "players": players})
    assert [player["total"] for player in result["players"]] == [5, 5, 3, 0]


def test_the_blue_side_pays_one_each_up_to_five():
    players = [{"name": "A", "goals": [9, 5, 1, 0]}, {"name": "B"}]
    result = score({"game": "wingspan", "options": {"goals": "blue"}, "players": players})
    assert result["players"][0]["parts"]["goals"] == 11


@pytest.mark.parametrize("card", range(len(bonus.CARDS)), ids=[card[0] for card in bonus.CARDS])
def test_each_bonus_card_at_each_threshold(card):
    (pays,) = [pays for pays, names in PAYS.items() if bonus.CARDS[card][0] in names.split(", ")]
    expected = [pays * count if isinstance(pays, int) else int(pays[count]) for count in range(10)]
    assert [bonus.HeldCard(card, [count]).points() for count in range(10)] == expected


def test_site_selection_adds_its_columns():
    ada = {"name": "Ada", "bonus": [{"card": "Site Selection Expert", "count": [3, 2, 1, 3]}]}
    assert score({"game": "wingspan", "players": [ada, {"name": "Bo"}]})["players"][0]["total"] == 7


def test_unused_food_breaks_a_tie():
    players = [{"name": "Ada", "birds": 9, "food": 1}, {"name": "Bo", "eggs": 9, "food": 2}]
    result = score({"game": "wingspan", "players": players})
    assert (result["winners"], result["decided_by"]) == (["Bo"], "tie-break")


def test_no_goal_scores_nothing_and_lengthens_later_rounds():
    game = RULES.start(["Ada", "Bo"], {"oceania": True})
    SetGoal(1, NO_GOAL).apply(game)
    assert goals.goal_name(NO_GOAL) == "No goal"
    assert [game.turns_in(round) for round in range(4)] == [8, 7, 7, 6]
    assert GOAL_ROWS[1] not in game.rows()


def test_a_draw_takes_four_tiles_from_the_sets_in_play():
    for seed in range(100):
        drawn = goals.draw(["base", "european"], Random(seed).randrange)
        assert len({goal >> 1 for goal in drawn}) == 4
        assert all(goals.TILES[goal >> 1][0] != "oceania" for goal in drawn)


def test_the_birdfeeder_knows_when_to_reroll():
    feeder = Feeder(False, Random(1).randrange)
    feeder.dice = ["seed", "seed", "invertebrate/seed"]
    assert not feeder.may_reroll()
    assert not feeder.take(2) and feeder.may_reroll()
    assert [feeder.take(0), feeder.take(0), len(feeder.dice)] == [False, True, 5]


def test_the_phases_go_round_by_round_past_a_round_without_a_goal():
    game, seen = RULES.start(["Ada", "Bo", "Cy"], {"oceania": True, "first_player": 2}), []
    SetGoal(1, NO_GOAL).apply(game)
    while game.phase() != "sheet":
        seen.append(f"{game.phase()} {game.player()}".removesuffix(" -1"))
        GoTo(game.next_step()).apply(game)
    assert ", ".join(seen) == "set-up, round 2, goal, round 0, round 1, goal, round 2, goal"


@pytest.mark.parametrize(("entry", "rows"), [("rounds", [8, 9, 10]), ("counts", [7, 8, 9, 10])])
def test_the_final_sheet_leaves_out_only_goals_that_were_counted_in_their_rounds(entry, rows):
    game = RULES.start(["Ada", "Bo"], {"entry": entry})
    for row, seat in ((7, 0), (7, 1), (8, 0), (0, 0), (0, 1)):
        SetCell(row, seat, 0).apply(game)
    assert game.final_rows() == [*rows, 0, 1, 2, 3, 4]


def test_bonus_cards_add_up_and_give_way_to_typed_points():
    game, found = RULES.start(["Ada", "Bo"], {}), []
    falconer, historian = 8, 12
    moves = [SetCard(1, falconer, 2), SetCard(1, historian, 3), SetCard(1, falconer, 1)]
    for move in (*moves, DropCard(1, historian), SetCell(BONUS, 1, 999)):
        move.apply(game)
        found.append((dict(game.parts()[1])["bonus"], len(game.cards[1])))
    assert found == [(4, 1), (10, 2), (8, 2), (2, 1), (999, 0)]
    for move in (SetCell(BONUS, 1, 1000), SetCard(1, falconer, 500), SetFirst(2)):
        with pytest.raises(Illegal):
            move.apply(game)


def test_named_cards_and_goals_are_explained_and_written_as_they_were_read():
    cards = [{"card": "Falconer", "count": 3}, {"card": "Site Selection Expert", "count": [2, 3]}]
    players = [{"name": "Ada", "bonus": cards, "goals": [2, 0, 0, 0]}, {"name": "Bo"}]
    tiles = ["Longest row", None, None, None]
    record = {"game": "wingspan", "players": players, "goal_tiles": tiles}
    written = records.write(records.read(record).timeline, [0, 1], {})
    assert (written["players"][0]["bonus"], written["goal_tiles"]) == (cards, tiles)
    assert written["options"]["european"] and written["options"]["oceania"]
    assert "Round 1 goal, Longest row (pays 4, 1, 0)\n  Ada 2 (1st, +4), Bo 0 (+0)" in explain(
        record
    )
    assert "Ada: Site Selection Expert with 2, 3 pays 4" in explain(record)


@pytest.mark.parametrize(
    ("ada", "step"),
    [({}, "round 1"), ({"goals": [1, 1, None, None]}, "round 3"), ({"birds": 0}, "sheet")],
)
def test_a_record_that_names_no_step_resumes_at_the_likeliest(ada, step):
    players = [{"name": name, "nectar": [0, 0, 0]} | ada for name in ("Ada", "Bo")]
    game = records.read({"game": "wingspan", "players": players, "finished": False}).game
    assert game.steps()[game.step] == step and not game.has_nectar


def test_oceanias_dice_have_nectar():
    assert Feeder(True, lambda faces: faces - 1).dice == ["fruit/nectar"] * 5
    assert Feeder(False, lambda faces: faces - 1).dice == ["invertebrate/seed"] * 5


def test_goal_points_tell_how_goals_were_entered_and_a_goal_may_replace_its_own_tile():
    players = [{"name": "Ada", "goal_points": 9}, {"name": "Bo"}]
    game = records.read({"game": "wingspan", "players": players}).game
    assert (game.entry, game.sets, dict(game.parts()[0])["goals"]) == ("points", ("base",), 9)
    SetGoal(0, 2).apply(game), SetGoal(0, 3).apply(game)
    assert game.goals[0] == 3
