"""Each finding is checked by changing the record as it says, and scoring that."""

import copy
from itertools import product

import pytest

from core import review, score
from core.bosk.regions import REGIONS
from host_tests.games import whole_game
from host_tests.sheets import SHEETS, each, each_sheet, table
from tools.dev.examples import example

SEEDS = range(1, 7)


def found(records, *kinds):
    """Each finding of these kinds, with its seat, its record and a copy of that to change."""
    findings = [
        (finding, seat, record, copy.deepcopy(record))
        for record in records
        for seat, player in enumerate(review(record)["players"])
        for finding in player["findings"]
        if finding["kind"] in kinds
    ]
    assert {finding["kind"] for finding, *_ in findings} == set(kinds)
    return findings


def total(record, seat):
    return score(record)["players"][seat]["total"]


def assert_it_would_have(finding, seat, record, changed):
    before, after, name = score(record), score(changed), record["players"][seat]["name"]
    assert after["players"][seat]["total"] - before["players"][seat]["total"] == finding["gain"] > 0
    assert f" {finding['gain']} point" in finding["text"]
    assert ("and the win" in finding["text"]) == finding["wins"]
    wins = name not in before["winners"] and after["winners"] == [name]
    assert finding["wins"] == wins or (wins and after["decided_by"] == "tie-break")


# Photosynthesis

_WAYS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]


def _shade_by_the_book(record):
    """[seat][by], from the moves as text. It shares nothing with the core."""
    seats, board, turns, sun = len(record["players"]), {}, -2 * len(record["players"]), -1
    losses = [[0] * seats for _ in range(seats)]
    for word, *rest in map(str.split, record["moves"]):
        seat = (max(turns, 0) // seats + turns) % seats
        at = tuple(map(int, rest[-1].split(","))) if rest and "," in rest[-1] else None
        if word in ("place", "plant", "grow"):
            board[at] = seat, board[at][1] + 1 if word == "grow" else int(word == "place")
        elif word == "harvest":
            del board[at]
        turns += word in ("place", "end")
        is_last = turns == seats * record["options"]["rounds"]
        if word in ("place", "end") and turns >= 0 and turns % seats == 0 and not is_last:
            sun += 1
            dq, dr = _WAYS[sun % 6]
            for (q, r), (whose, size) in board.items():
                for far in (1, 2, 3):
                    by, height = board.get((q - dq * far, r - dr * far), (0, 0))
                    if height >= max(far, size):
                        losses[whose][by] += size
                        break
    return losses


@pytest.mark.parametrize(("seats", "seed"), list(product((2, 3, 4), (1, 2))))
def test_each_shaded_tree_is_put_down_to_the_nearest_that_shades_it(seats, seed):
    record = example("photosynthesis", seats, seed)
    players, losses = review(record)["players"], _shade_by_the_book(record)
    assert [player["shaded_by"] for player in players] == losses
    assert [player["shade_loss"] for player in players] == [sum(row) for row in losses]
    for player, scored in zip(players, score(record)["players"]):
        assert len(player["income"]) == len(player["points"]) == 18
        assert player["points"][-1] == scored["parts"]["tokens"]


def test_the_shade_and_the_cap_of_a_short_game():
    """In round 1 Bo's tree shades Ada's next to it. Each has 2 in round 2, and Ada room for 1."""
    moves = ["place -2,-1", "place -3,0", "place 0,-3", "place 0,3", "clear -2,-1"]
    moves = [*moves[:3], "put -2,0 0 small", "clear -2,-1", moves[3], "energy 0 19", "end", "end"]
    ada, bo = review(table("photosynthesis", {}, {}, moves=moves))["players"]
    assert (ada["shaded_by"], ada["cap_loss"], ada["income"]) == ([0, 1], 1, [1, 2])
    assert (bo["shade_loss"], bo["cap_loss"], bo["income"]) == (0, 0, [2, 2])
    texts = [finding["text"] for finding in ada["findings"]]
    assert texts[:2] == [
        "Bo's shade cost you 1 light, of 1 lost to shade.",
        "The cap of 20 took 1 light from you.",
    ]


# Arboretum


def _arboretums():
    return [example("arboretum", 2 + seed % 3, seed) for seed in SEEDS] + [
        example("arboretum", 2, 1, edition="z-man", always_double=True),
        example("arboretum", 3, 2, one_steals=True),
    ]


def _exchanged(record, seat, plant, keep):
    changed, swap = copy.deepcopy(record), {plant: keep, keep: plant}
    player = changed["players"][seat]
    player["hand"] = [swap.get(card, card) for card in player["hand"]]
    player["arboretum"] = [[swap.get(card, card) for card in row] for row in player["arboretum"]]
    return changed


def _edge(rows):
    cards = {(x, y): card for y, row in enumerate(rows) for x, card in enumerate(row) if card}
    sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
    return [c for (x, y), c in cards.items() if any((x + a, y + b) not in cards for a, b in sides)]


def test_an_exchange_brings_what_it_says():
    findings = found(_arboretums(), "exchange")
    for finding, seat, record, _ in findings:
        changed = _exchanged(record, seat, finding["plant"], finding["keep"])
        assert_it_would_have(finding, seat, record, changed)
    assert {finding["wins"] for finding, *_ in findings} == {True, False}


@pytest.mark.parametrize("record", _arboretums()[-3:], ids=range(3))
def test_no_exchange_would_have_gained_more(record):
    for seat, (player, told) in enumerate(zip(record["players"], review(record)["players"])):
        pairs = product(player["hand"], _edge(player["arboretum"]))
        most = max(total(_exchanged(record, seat, *pair), seat) for pair in pairs)
        assert told.get("exchange", {"gain": 0})["gain"] == max(most - total(record, seat), 0)


def test_a_lost_path_scores_once_nobody_holds_its_species():
    for finding, seat, record, changed in found(_arboretums(), "path"):
        species = finding["species"]
        assert species not in score(record)["players"][seat]["parts"] and seat not in finding["to"]
        for player in changed["players"]:
            player["hand"] = [card for card in player["hand"] if card[:-2] != species]
        assert score(changed)["players"][seat]["parts"][species] == finding["points"]


def test_a_lost_path_says_to_whom_and_by_how_much():
    ada = {"hand": ["oak 2"], "arboretum": [["oak 1", "maple 3", "oak 4"]]}
    record = table("arboretum", ada, {"hand": ["oak 7"], "arboretum": [["maple 1"]]})
    (lost,) = [each for each in review(record)["players"][0]["findings"] if each["kind"] == "path"]
    assert lost["text"] == "You lost this path of 4 points to Bo, whose hand had 5 more."


# Bosk


def _parks():
    return [example("bosk", 2 + seed % 3, seed) for seed in SEEDS]


def test_a_tree_on_another_trail_brings_what_it_says():
    for finding, seat, record, changed in found(_parks(), "trail"):
        (tree,) = [t for t in changed["players"][seat]["trees"] if t[:2] == finding["tree"]]
        tree[:2] = finding["to"]
        assert_it_would_have(finding, seat, record, changed)


def test_one_more_square_brings_what_it_says():
    for finding, seat, record, changed in found(_parks(), "region"):
        changed["regions"][REGIONS.index(finding["region"])][seat] += 1
        assert_it_would_have(finding, seat, record, changed)


# Sheets


def test_one_more_for_a_goal_or_of_nectar_brings_what_it_says():
    kinds = ("wingspan", "wingspan-flock", "wingspan-duet", "wingspan-solo")
    records = [whole_game(kind, seed) for kind in kinds for seed in (1, 2)]
    records.append(example("wingspan", 3, 1, goals="blue"))
    for finding, seat, record, changed in found(records, "goal", "nectar"):
        player, row = changed["players"][seat], finding["row"]
        if finding["kind"] == "goal":
            player["goals"][int(row.split()[1]) - 1] += finding["by"]
        else:
            player["nectar"][("forest", "grassland", "wetland").index(row.split()[1])] += 1
        assert_it_would_have(finding, seat, record, changed)


@pytest.mark.parametrize(
    ("wins", "seat", "rows"),
    [
        ("highest", 0, [("Gold", -8), ("Salt", -1)]),
        ("highest", 1, [("Gold", 8), ("Salt", 1)]),
        ("lowest", 0, [("Gold", 8), ("Salt", 1)]),
    ],
)
def test_the_rows_that_made_the_difference_come_largest_first(wins, seat, rows):
    scores = each("scores", {"Salt": 1, "Gold": 2, "Wool": 5}, {"Salt": 2, "Gold": 10, "Wool": 1})
    findings = review(table("pad", *scores, options={"wins": wins}))["players"][seat]["findings"]
    assert [(finding["row"], finding["lead"]) for finding in findings] == rows
    assert findings[0]["text"].endswith("the gap was 5.")


@each_sheet
def test_any_sheet_has_a_review_for_each_seat(name):
    record = SHEETS[name][0]
    names = [player["name"] for player in review(record)["players"]]
    assert names == [player["name"] for player in record["players"]]
