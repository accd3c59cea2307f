"""`import`: every play is written or named, and nothing is changed in silence."""

import json

import pytest

from core import score
from host_tests.devices import Device, records_in
from host_tests.handheld import run
from host_tests.other_programs import WINGSPAN, bgg_page, bgg_play, bgstats, zipped

SHEET = """\
number,player_name,birds,bonus_cards,end_of_round_goals,eggs,food_on_cards,tucked_cards,nectars,
1,Ada,40,9,15,5,,0.0,3,72
1,Bo,42,3,16,20,2,11,0,94
"""
A_WIN = [("Ada", "9", True), ("Bo", "4", False)]


class Imported:
    def __init__(self, folder, content, *flags, name="plays"):
        content = json.dumps(content) if type(content) is dict else content
        (folder / name).write_bytes(content.encode() if type(content) is str else content)
        status, out, errors = run("import", folder / name, "--to", folder / "out", *flags)
        self.is_refused, self.said = status != 0, out + errors
        self.records = list(records_in(folder / "out").values())
        self.results = [
            [(player["name"], player["total"], player["rank"]) for player in score(r)["players"]]
            for r in self.records
        ]


@pytest.mark.parametrize(
    ("written", "total"),
    [("16+3+16", 35), ("9-2", 7), ("12+", 12), ("-3", -3), (" 7.0", 7), ("2*3+1", 7), (8, 8)],
)
def test_a_score_may_be_a_sum(tmp_path, written, total):
    done = Imported(tmp_path, bgstats([("Ada ", written, True), ("Bo", "-9", False)]))
    assert done.results == [[("Ada", total, 1), ("Bo", -9, 2)]]


@pytest.mark.parametrize(
    ("ada", "cause"),
    [
        ("7.5", "not a whole number"),
        (None, "are missing"),
        ("3", "disagree"),
        ("1/0", "not a whole"),
    ],
)
def test_the_tables_winner_stands_and_the_scores_go_in_the_note(tmp_path, ada, cause):
    done = Imported(tmp_path, bgstats([("Ada", ada, True), ("Bo", "4", False)]))
    assert done.results == [[("Ada", None, 1), ("Bo", None, 2)]]
    assert cause in done.said and "Bo 4" in done.records[0]["note"]


def test_our_games_are_known_by_their_id_and_a_winner_settles_a_tie(tmp_path):
    tie = [("Ada", "70", False), ("Bo", "70", True)]
    done = Imported(tmp_path, bgstats(tie, name="Flügelschlag", bggId=WINGSPAN))
    assert done.results == [[("Ada", 70, 2), ("Bo", 70, 1)]]
    assert (done.records[0]["game"], done.records[0]["date"]) == ("wingspan", "2022-01-02 23:30:00")


def test_any_other_game_is_a_pad_and_the_anonymous_are_guests(tmp_path):
    play = [("Ada", "31", False), ("", "12", True), ("", "66", False)]
    done = Imported(tmp_path, zipped("a.bgsplay", json.dumps(bgstats(play, highestWins=False))))
    (record,) = done.records
    assert (record["game"], record["title"]) == ("pad", "Azul")
    assert [rank for *_, rank in done.results[0]] == [2, 1, 3]
    assert [player.get("guest") for player in record["players"]] == [None, True, True]
    assert "example.org" not in json.dumps(record) + done.said


@pytest.mark.parametrize("won", [True, False])
def test_a_cooperative_play(tmp_path, won):
    play = [("Ada", "5", won), ("Bo", "5", won)]
    (record,) = Imported(tmp_path, bgstats(play, cooperative=True)).records
    assert (record["options"]["wins"], record["won"]) == ("together", won)


def test_teams_win_as_one(tmp_path):
    seats = (("Ada", "5", True, "0"), ("Bo", "8", False, "1"), ("Cy", "5", True, "0"))
    done = Imported(tmp_path, bgstats([(*seat, ("team", team)) for *seat, team in seats]))
    assert [rank == 1 for *_, rank in done.results[0]] == [True, False, True]


def test_two_spellings_of_a_team_do_not_change_who_won(tmp_path):
    seats = (("Ada", "5", False, "Red"), ("Bo", "8", True, "Blue"), ("Cy", "5", False, "red"))
    done = Imported(tmp_path, bgstats([(*seat, ("team", team)) for *seat, team in seats]))
    assert [rank == 1 for *_, rank in done.results[0]] == [False, True, False]


def test_a_team_named_by_a_dash_does_not_take_in_those_who_have_none(tmp_path):
    seats = (("Ada", "5", False, "-"), ("Bo", "8", True, ""), ("Cy", "4", False, ""))
    done = Imported(tmp_path, bgstats([(*seat, ("team", team)) for *seat, team in seats]))
    assert [player.get("team") for player in done.records[0]["players"]] == ["-", None, None]


def test_what_is_left_out_or_not_counted_is_named(tmp_path):
    nine = [(f"P{seat}", "1", False) for seat in range(9)]
    blank = [("Ada", "", False), ("Bo", None, False)]
    lost = [*A_WIN, {"gameRefId": 99}]
    done = Imported(tmp_path, bgstats([], nine, lost, [*A_WIN, {"ignored": True}], blank))
    assert [record["counts"] for record in done.records] == [False, False]
    for words in ("no players", "9 players", "not in the file", "ignored", "neither scores nor"):
        assert words in done.said
    assert done.said.endswith("0 already there; 3 left out\n")


def test_joined_pages_of_boardgamegeek(tmp_path):
    newer = bgg_page(bgg_play(3, *A_WIN, nowinstats=1), bgg_play(2, *A_WIN, quantity=3))
    older = bgg_page(bgg_play(2, *A_WIN, quantity=3), bgg_play(1, *A_WIN, game=WINGSPAN))
    done = Imported(tmp_path, newer + older)
    assert done.results == [[("Ada", 9, 1), ("Bo", 4, 2)]] * 3
    assert [(r["game"], r.get("note"), r.get("counts")) for r in done.records] == [
        ("wingspan", None, None),
        ("pad", "Quantity: 3 plays.", None),
        ("pad", None, False),
    ]


@pytest.mark.parametrize(
    "saved",
    [
        SHEET,
        SHEET.replace(",", "\t").encode("utf-16"),
        "Our scores;;\r\n\r\n" + SHEET.replace(",", ";").replace("\n", "\r\n"),
        SHEET.replace("birds", "Bird Points").replace("nectars,", "Nectar,Final_score"),
    ],
)
def test_a_sheet_keeps_its_rows_and_holds_goals_and_nectar_as_points(tmp_path, saved):
    (record,) = Imported(tmp_path, saved).records
    parts = {"birds": 40, "bonus": 9, "goals": 15, "eggs": 5, "cached": 0, "tucked": 0, "nectar": 3}
    assert parts.items() <= score(record)["players"][0]["parts"].items() and "number" not in record
    assert [player["total"] for player in score(record)["players"]] == [72, 94]


def test_a_sheets_slips_are_named(tmp_path):
    text = SHEET.replace(",72", ",73").replace("nectars,", "nectars,total,Weather")
    done = Imported(tmp_path, text + "2,Ada,lots,1,1,1,1,1,1,\n2,Bo,1,1,1,1,1,1,1,7\n")
    assert done.results == [[("Ada", 72, 2), ("Bo", 94, 1)]]
    for words in ("is 73, but the row's 72 is kept", '"Weather"', 'line 4, "birds": "lots"'):
        assert words in done.said


def test_a_sheet_of_another_game(tmp_path):
    text = "Game,Player,Roads,Towns,Total\n1,Ada,3,4,7\n1,Bo,1,9,10\n"
    (record,) = Imported(tmp_path, text, "--game", "Carcassonne").records
    assert record["title"] == "Carcassonne"
    assert score(record)["players"][1]["parts"] == {"Roads": 1, "Towns": 9}


def test_a_date_that_reads_two_ways_needs_a_flag(tmp_path):
    text = "game,date,player,total\n1,04/05/2026,Ada,70\n"
    assert "add --dates day-first" in Imported(tmp_path, text).said
    assert Imported(tmp_path, text, "--dates", "day-first").records[0]["date"] == "2026-05-04"


@pytest.mark.parametrize("content", [bgstats(A_WIN, A_WIN), bgg_page(bgg_play(1, *A_WIN)), SHEET])
def test_importing_twice_adds_nothing_and_it_all_goes_onto_a_device(tmp_path, content):
    first, again = Imported(tmp_path, content), Imported(tmp_path, content, name="renamed")
    count, device = len(first.records), Device(tmp_path / "flash")
    assert again.records == first.records and f"{count} already there" in again.said
    device.push(tmp_path / "out")
    device.pull(tmp_path / "out")
    assert "Wrote 0 games" in Imported(tmp_path, content).said
    assert "Added 0 games" in device.push(tmp_path / "out") and len(device.records()) == count


_LAUGHS = '<!DOCTYPE plays [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;">]><plays>&b;</plays>'
_REFUSED = {
    "over 50 MB": lambda: zipped("plays.json", b" " * 50_000_001),
    "entities": lambda: _LAUGHS,
    "cut off": lambda: bgg_page(bgg_play(1, *A_WIN))[:-30],
    "damaged": lambda: zipped("plays.json", json.dumps(bgstats(A_WIN)))[:-9],
    "save the sheet as CSV": lambda: zipped("[Content_Types].xml", ""),
    'no list of "games"': lambda: {"plays": [], "players": []},
    "which rows are one game": lambda: "player,total\nAda,1\n",
    "empty": lambda: "",
}


@pytest.mark.parametrize("cause", _REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(tmp_path, cause):
    done = Imported(tmp_path, _REFUSED[cause]())
    assert done.is_refused and cause in done.said and not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("winners", "lowest_wins"),
    [("L", False), ("LL", True), ("LH", False), ("LLH", False), ("HH", False), ("L-", False)],
)
def test_bgg_takes_two_low_wins_and_no_other_for_the_lowest_to_win(tmp_path, winners, lowest_wins):
    """In each play the Low score or the High one is marked as the winner, or neither is."""
    plays = [
        bgg_play(number, ("Ada", 3, won == "L"), ("Bo", 9, won == "H"))
        for number, won in enumerate(winners, 1)
    ]
    records = Imported(tmp_path, bgg_page(*plays)).records
    found = [record.get("options", {}).get("wins") == "lowest" for record in records]
    assert found == [lowest_wins] * len(winners)
