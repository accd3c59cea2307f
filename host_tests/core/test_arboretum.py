from random import Random

import pytest

from core import BadRecord, explain, score
from core.arboretum import paths
from core.arboretum.cards import SPECIES, card, species_of, value_of
from core.arboretum.paths import MIDDLE, STEPS
from core.arboretum.rules import Arboretum

OAK = SPECIES.index("oak")


def worth(path, doubles_from):
    pure = len(path) >= doubles_from and len({species_of(each) for each in path}) == 1
    return len(path) * (1 + pure) + (value_of(path[0]) == 1) + 2 * (value_of(path[-1]) == 8)


def every_path(layout):
    walks = [[spot] for spot in layout]
    for walk in walks:
        for spot in (walk[-1] + step for step in STEPS):
            if spot in layout and value_of(layout[spot]) > value_of(layout[walk[-1]]):
                walks.append([*walk, spot])
    found = [tuple(layout[spot] for spot in walk) for walk in walks if walk[1:]]
    return [path for path in found if species_of(path[0]) == species_of(path[-1])]


def random_layout(chance):
    """Few species and near values, so that long and rival paths are common."""
    deck = list(range(8 * chance.randint(1, 4)))
    layout = {MIDDLE: deck.pop(chance.randrange(len(deck)))}
    for _ in range(chance.randint(2, 30)):
        beside = chance.choice(list(layout))
        spot = beside + chance.choice(STEPS)
        if deck and spot not in layout and len(layout) < 17:
            deck.sort(
                key=lambda c: abs(value_of(c) - value_of(layout[beside])) + 3 * chance.random()
            )
            layout[spot] = deck.pop(0)
    return layout


@pytest.mark.parametrize("doubles_from", [4, 2])
def test_the_search_equals_a_brute_force(doubles_from):
    chance, best_seen = Random(doubles_from), 0
    for _ in range(3000):
        layout = random_layout(chance)
        legal, expected = every_path(layout), {}
        for path in legal:
            species = species_of(path[0])
            expected[species] = max(expected.get(species, 0), worth(path, doubles_from))
        found = paths.best_paths(layout, doubles_from)
        assert {s: paths.points(path, doubles_from) for s, path in found.items()} == expected
        assert all(path in legal for path in found.values())
        best_seen = max([best_seen, *expected.values()])
    assert best_seen >= 13


def test_a_path_is_spelled_out():
    path = tuple(card(OAK, value) for value in (3, 4, 5, 7, 8))
    assert paths.spelled_out(path, 4) == "5 cards + 5 all oak + 2 ends on 8 = 12"
    assert paths.points(tuple(card(OAK, value) for value in range(1, 9)), 4) == 19


@pytest.mark.parametrize(
    ("hands", "one_steals", "rights"),
    [
        (([], [], []), False, [0, 1, 2]),
        (([2, 3], [5], [4]), False, [0, 1]),
        (([8], [1], [2]), False, [2]),
        (([8, 1], [7], []), False, [0]),
        (([8, 3], [1], []), False, [0]),
        (([8, 3], [1], [7]), True, [1]),
    ],
)
def test_the_right_to_score(hands, one_steals, rights):
    game = Arboretum(["Ada", "Bo", "Cy"], {"one_steals": one_steals})
    for seat, hand in enumerate(hands):
        for value in hand:
            game.hold(seat, card(OAK, value))
    assert game.rights(OAK) == rights


def table(ada, bo):
    hands = (
        ["cassia 1", "cassia 2", "cassia 3", "cassia 4", "cassia 5", "cassia 6", "oak 7"],
        ["willow 1", "willow 2", "willow 3", "willow 4", "willow 5", "willow 6", "maple 7"],
    )
    players = zip(("Ada", "Bo"), hands, (ada, bo))
    return {
        "game": "arboretum",
        "players": [{"name": n, "hand": hand, "arboretum": rows} for n, hand, rows in players],
    }


def test_most_species_breaks_a_tie():
    result = score(table([["oak 2", "oak 3"]], [["maple 2", "maple 3", "dogwood 1"]]))
    assert (result["winners"], result["decided_by"]) == (["Bo"], "tie-break")


def test_a_path_without_the_right_is_explained_but_not_scored():
    record = table([["maple 1", "maple 8"]], [["dogwood 1"]])
    assert score(record)["players"][0]["total"] == 0
    assert "2 cards + 1 starts on 1 + 2 ends on 8 = 5 (no right, not scored)" in explain(record)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([["oak 2", None, "oak 3"]], "Ada: the arboretum is not connected"),
        ([["oak 7"]], "oak 7 appears twice"),
        ([["oak 9"]], "from 1 to 8"),
        ([["mapel 2"]], 'did you mean "maple"'),
    ],
)
def test_a_wrong_arboretum_is_refused(rows, message):
    with pytest.raises(BadRecord, match=message):
        score(table(rows, [["dogwood 1"]]))
