from random import Random

import pytest

from core import BadRecord, explain, records, score
from core.arboretum import RULES, paths
from core.arboretum.cards import SPECIES, card, species_of, value_of
from core.arboretum.moves import ClearPath, Hold, Lay, Remove, TypePath
from core.arboretum.paths import MIDDLE, STEPS
from core.game import BLANK, NOBODY, Illegal
from core.moves import GoTo

OAK, MAPLE = SPECIES.index("oak"), SPECIES.index("maple")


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
    game = RULES.start(["Ada", "Bo", "Cy"], {"one_steals": one_steals})
    for seat, hand in enumerate(hands):
        for value in hand:
            Hold(seat, card(OAK, value)).apply(game)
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


def test_the_phases_go_hand_by_hand_and_then_by_each_players_own_route():
    game = RULES.start(["Ada", "Bo", "Cy"], {})
    Lay(1, MIDDLE, card(OAK, 1)).apply(game)
    seen = [(game.phase(), game.player())]
    while game.phase() == "rights" or game.has_next_step():
        at_rights = game.phase() == "rights"
        GoTo(game.step_after_rights("paths") if at_rights else game.next_step()).apply(game)
        seen.append((game.phase(), game.player()))
    hands = [("hand", 0), ("hand", 1), ("hand", 2), ("rights", NOBODY)]
    assert seen == [*hands, ("paths", 0), ("arboretum", 1), ("arboretum", 2)]


def test_one_players_paths_may_share_a_card_and_a_path_replaces_its_species():
    game = RULES.start(["Ada", "Bo"], {"species": [OAK, MAPLE]})
    oaks = card(OAK, 1), card(MAPLE, 2), card(OAK, 3)
    maples = card(MAPLE, 2), card(MAPLE, 8)
    for path in (oaks[::2], maples, oaks):
        TypePath(0, *path).apply(game)
    assert game.best_paths(0) == {OAK: oaks, MAPLE: maples}
    assert (len(game.free_cards(game.species)), len(game.free_cards(game.species, 0))) == (12, 16)
    for move, reason in ((TypePath(1, *maples), "twice"), (Lay(0, 0, card(OAK, 5)), "are typed")):
        with pytest.raises(Illegal, match=reason):
            move.apply(game)


def test_a_card_is_removed_from_wherever_it_lies():
    game = RULES.start(["Ada", "Bo"], {})
    for move in (*[Lay(1, MIDDLE + n, n) for n in (1, 2, 3)], Hold(1, 4), Hold(1, 5), Hold(1, 6)):
        move.apply(game)
    with pytest.raises(Illegal, match="a card lies there"):
        Lay(1, MIDDLE + 1, 7).apply(game)
    Remove(2).apply(game), Remove(5).apply(game)
    assert (game.cards_by_spot(1), game.hands[1]) == ({MIDDLE + 1: 1, MIDDLE + 3: 3}, (4, 6))
    assert [(d.phase, d.seat) for d in game.doubts()] == [
        ("hand", 0),
        ("arboretum", 0),
        ("hand", 1),
        ("arboretum", 1),
    ]


@pytest.mark.parametrize(("always_double", "total"), [(False, 2), (True, 4)])
def test_a_short_path_doubles_only_by_the_house_rule(always_double, total):
    record = table([["oak 2", "oak 3"]], []) | {"options": {"always_double": always_double}}
    assert score(record)["players"][0]["parts"] == {"oak": total}


def test_typed_paths_and_the_count_for_a_tie_are_written_as_they_were_read():
    record = table([], [])
    for player, species, count in zip(record["players"], ("oak", "maple"), (0, 6)):
        del player["arboretum"]
        player |= {"paths": [[species + " 1", species + " 2"]], "species_count": count}
    reading = records.read(record)
    for given, written in zip(
        record["players"], records.write(reading.timeline, [0, 1], {})["players"]
    ):
        assert given.items() <= written.items()
    assert score(record)["winners"] == ["Bo"]


@pytest.mark.parametrize(
    ("change", "resumes"),
    [
        (lambda players: None, ("rights", NOBODY)),
        (lambda players: players[1]["hand"].pop(), ("hand", 1)),
        (lambda players: players[0].update(arboretum=[["oak 1"]]), ("arboretum", 0)),
        (lambda players: players[1].update(paths=[["oak 1", "oak 2"]]), ("paths", 1)),
    ],
)
def test_a_record_that_names_no_step_resumes_at_the_likeliest(change, resumes):
    record = table([], []) | {"finished": False}
    change(record["players"])
    game = records.read(record).game
    assert (game.phase(), game.player()) == resumes


def test_the_species_that_are_seen_tell_the_edition():
    assert records.read(table([], [])).game.options["edition"] == "renegade"
    assert records.read(table([["olive 1"]], [])).game.options["edition"] == "z-man"


def test_a_one_counts_in_the_sum_and_a_full_hand_is_not_doubted():
    game = records.read(table([], [])).game
    assert game.sums(SPECIES.index("cassia")) == [21, 0]
    assert [doubt.text for doubt in game.doubts()] == ["Empty arboretum"] * 2


def test_a_record_with_full_hands_is_finished_and_one_with_a_short_hand_is_not():
    record = table([], [])
    assert score(record)["finished"]
    record["players"][0]["hand"].pop()
    assert not score(record)["finished"]


def test_a_path_must_end_on_its_species_and_only_its_first_card_names_it():
    game = RULES.start(["Ada", "Bo"], {})
    with pytest.raises(Illegal, match="end on its own species"):
        TypePath(0, card(OAK, 1), card(MAPLE, 2)).apply(RULES.start(game.names, {"species": [OAK]}))
    for path in ((card(MAPLE, 1), card(0, 2), card(MAPLE, 3)), (card(0, 3), card(0, 4))):
        TypePath(0, *path).apply(game)
    assert sorted(game.best_paths(0)) == [0, MAPLE]
    ClearPath(0, MAPLE).apply(game)
    assert list(game.best_paths(0)) == [0]


def test_only_a_player_without_an_arboretum_is_asked_for_a_count_of_species():
    game = records.read(table([["oak 1"]], [])).game
    assert [game.tie_answer(0), game.tie_answer(1), *game.tie_breakers()] == [None, BLANK, 1, 0]


def test_the_quick_route_goes_on_to_the_next_player_and_a_typed_path_keeps_one_on_it():
    game = RULES.start(["Ada", "Bo"], {})
    GoTo(game.step_after_rights("paths")).apply(game)
    assert game.steps()[game.next_step()] == "paths 1"
    TypePath(0, 0, 1).apply(game)
    assert game.steps()[game.step_after_rights("arboretum")] == "paths 0"
