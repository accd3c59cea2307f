"""The ladders and their cache, tonight, a person's figures, and the ending."""

import re
from random import Random

import pytest

from core import games
from firmware.saves import caches
from firmware.saves.documents import VERSION
from firmware.saves.envelopes import envelope_end
from host_tests.club import a_large_club, game, nights, reference
from host_tests.devices import Device
from host_tests.games import each_game, each_kind, whole_game
from host_tests.handheld import WatchedHandheld, sheet, stored
from host_tests.released import Fixture
from tools.dev.games.whole_game import play_whole
from tools.devices import write_order
from tools.replay import enter


def rows(table):
    """Of the ladder that is showing: each name with its rating and plays."""
    lines = [line.removeprefix("> ").split() for line in table.screen.lines()]
    return [(w[-4].lower(), int(w[-3]), int(w[-2])) for w in lines if w[-1].endswith("%")]


def ladder(table, *way):
    return rows(WatchedHandheld(table.files).choose("Club", *way or ["Ladder"]))


def expected(records):
    people = sorted(reference(records).items(), key=lambda each: -each[1][1])
    return [(who, int(rating + 0.5), plays) for who, (_, rating, plays, _) in people]


def plain(count, seed=1):
    return nights(count, seed, ("Ada", "Bo", "Cy", "Di", "Ed"))


def cached(files):
    return [name for name in files if name.startswith(caches.FOLDER)]


def test_the_ladders_follow_the_rules():
    records = plain(70)
    table = stored(*records)
    assert ladder(table) == expected(records)
    of_bosk = [record for record in records if record["game"] == "bosk"]
    assert ladder(table, "Games", "Bosk", "Ladder") == expected(of_bosk)


def test_an_unfinished_game_is_left_out():
    table = stored(game("Ada", 9, "Bo", 5), sheet(number=2, finished=False))
    assert ladder(table) == [("ada", 1516, 1), ("bo", 1484, 1)]


def test_the_cache_follows_every_change_to_history():
    records, chance = plain(40), Random(3)
    table = stored(*records)
    for _ in range(12):
        assert rows(table.restart().choose("Club", "Ladder")) == expected(records)
        assert cached(table.files)
        place = chance.randrange(len(records))
        table.restart().choose("History").press(*["DOWN"] * (len(records) - 1 - place), "A", "Y")
        if chance.random() < 0.5:
            table.choose("Delete", "Delete it")
            del records[place]
        else:
            table.choose("Who and when", "Counts")
            records[place]["counts"] = not records[place].get("counts", True)


@pytest.mark.parametrize(
    "harm", [lambda d: d[:9], lambda d: d[::-1], lambda d: d[: envelope_end(d, 0)]]
)
@pytest.mark.parametrize("name", ["ladders/order-10", "ladders/00000000-10"])
def test_a_damaged_cache_is_counted_again(harm, name):
    table = stored(*plain(10)).choose("Club", "Ladder")
    table.files[name] = harm(table.files[name])
    assert ladder(table) == expected(plain(10))


def test_a_ladder_of_many_people_is_read_back_from_its_cache():
    records = nights(60, people=[f"P{n}" for n in range(40)])
    table = stored(*records).choose("Club", "Ladder")
    table = WatchedHandheld(
        {name: data for name, data in table.files.items() if "history" not in name}
    )
    assert rows(table.choose("Club", "Ladder")) == expected(records)[:7]
    assert len(table.view.items) == len(expected(records)) > 30


def test_a_ladder_opens_on_full_storage():
    table = stored(*plain(10))
    table.files.full = True
    assert rows(table.choose("Club", "Ladder")) == expected(plain(10))


def test_a_push_that_is_cut_short_leaves_no_wrong_ladder(tmp_path):
    records = plain(80)
    device = Device(tmp_path / "flash")
    device.push(*records[::2])
    files = device.files
    device.push(*records[1::2])
    changes = write_order.changes(files, device.files)
    assert len(cached(files)) == 6 < len(changes)
    for name, data in changes:
        files = {n: d for n, d in (files | {name: data}).items() if d is not None}
        assert ladder(WatchedHandheld(files)) == expected(WatchedHandheld(files).records()[::-1])


def by_totals(table, *totals, name="wingspan"):
    """From home, with tonight's table, to the start of the ending."""
    return table.start(name, len(totals), detail="totals").number(*totals)


def seated(table, *names):
    return table.set_up("wingspan").seat(*names).press("B", "B")


def test_tonight_needs_no_clock():
    table = seated(stored(game("Ada", 1, "Bo", 2)), "Ada", "Bo")
    by_totals(table, 9, 5).skip_the_ending().press("B")
    assert ladder(table, "Tonight") == [("ada", 1516, 1), ("bo", 1484, 1)]
    assert table.set_up("bosk").press("X").screen_name != "NewEvening"
    for answer, plays in (("Tonight goes on", 2), ("Begin a new evening", 1)):
        table.restart().set_up("wingspan", detail="totals").press("X").choose(answer)
        table.number(9, 5).skip_the_ending().press("B")
        assert [row[2] for row in ladder(table, "Tonight")] == [plays, plays]


@pytest.mark.parametrize(("later", "plays"), [("01:30:00", 2), ("19:00:00", 1)])
def test_with_a_clock_tonight_lasts_until_morning(later, plays):
    table = seated(WatchedHandheld(), "Ada", "Bo")
    for now in ("2026-12-31 23:00:00", f"2027-01-01 {later}"):
        table.device.power.today = now
        by_totals(table.restart(), 9, 5).skip_the_ending().press("B")
    assert [row[2] for row in table.restart().ladder("Tonight")] == [plays, plays]


def test_a_persons_figures():
    table = stored(
        *[sheet(*pair, number=n + 1) for n, pair in enumerate([(9, 30), (8, 2), (5, 4)])]
    )
    table.choose("Club", "Ladder", "Ada")
    assert "Won 2 of 3" in table.text and "Wins in a row: 2, at best 2" in table.text
    assert "Ahead 2, level 0, behind 1" in table.press("X").text
    assert "Best 9, average 7.3" in table.press("B", "A").text
    assert "Birds 7.3 14.3" in table.press("A").text


def test_a_games_records():
    table = stored(sheet(9, 30, number=1), sheet(40, 39, number=2))
    words = table.choose("Club", "Games", "Wingspan", "Records").words
    assert "Best score 40 > Ada, in game 2" in words and "Widest win 21 Bo, in game 1" in words


def test_a_games_records_go_on_from_their_cache_and_follow_a_change():
    def records(table):
        return table.restart().choose("Club", "Games", "Wingspan", "Records").words

    scores = [(5, 9)] * 20 + [(50, 9)] + [(10, 9)] * 14
    table = stored(*[sheet(*pair, number=number) for number, pair in enumerate(scores, 1)])
    assert "Wins in a row 20 Bo, in game 20" in records(table)
    assert any(name.startswith("ladders/best") for name in table.files)
    table.restart().set_up("wingspan").seat("Ada", "Bo").press("B", "B")
    for _ in range(6):
        by_totals(table, 10, 9).skip_the_ending().press("B")
    assert "Best score 50 > Ada, in game 21" in records(table)
    assert "Wins in a row 21 Ada, in game 41" in records(table)
    table.restart().choose("History").press(*["DOWN"] * 20, "A", "Y").choose("Delete", "Delete it")
    assert "Best score 10 > Ada, in game 22" in records(table)


@pytest.mark.parametrize(
    ("way", "numbers"),
    [(("A person", "cy"), [60, 2]), (("A game", "Bosk"), [60, 30]), (("Show all",), [60, 59, 58])],
)
def test_history_can_be_narrowed(way, numbers):
    odd = {2: game("cy", 1), 30: game("Ada", 1, name="bosk"), 60: game("Cy", 1, name="bosk")}
    table = stored(*[odd.get(n, game("Ada", n)) | {"number": n} for n in range(1, 61)])
    table.choose("History").press("Y").choose(*way)
    assert [int(item.label.split()[0]) for item in table.view.items][:3] == numbers


@pytest.mark.parametrize("earlier", range(1, 6))
def test_the_ending_tells_of_the_record_and_the_ratings_whatever_is_cached(earlier):
    table = stored(game("Ada", 50, "Bo", 40), *[game("Cy", 58 - n) for n in range(earlier)])
    words = by_totals(seated(table, "Ada", "Bo", ""), 55, 60, 99).words
    assert "Bo: record! Was 58" in words and "Ada: own best! Was 50" in words
    assert "Bo 60 1501 ▲17" in words and "Ada 55 1499 ▼17" in words


@each_game
def test_every_game_reveals_its_rows_and_then_its_winner(game):
    table = play_whole(WatchedHandheld(), game, 2).menu("The ending again")
    totals, seen = table.session.standings().totals, {}
    while table.screen_name != "StandingsView":
        seen[table.screen_name] = table.text
        table.press("A")
    assert list(seen)[-2:] == ["ScoreReveal", "Winner"]
    assert f"Total {totals[0]} {totals[1]}" in seen["ScoreReveal"]
    assert games.title(game, table.game.options) + ", game 1" in seen["Winner"]


@each_kind
def test_one_press_skips_the_ending_from_any_of_its_screens(kind):
    table, screens = enter(WatchedHandheld(), whole_game(kind)).menu("The ending again"), {}
    for presses in range(99):
        if table.screen_name != "StandingsView":
            screens[table.screen_name] = presses
            table.press("A")
    assert "Winner" in screens
    for presses in screens.values():
        assert (
            table.menu("The ending again").press(*["A"] * presses, "X").screen_name
            == "StandingsView"
        )


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_club_opens_on_what_any_release_stored(version):
    kept = Fixture(version)
    table = WatchedHandheld(kept.files)
    counted = [r for r in kept.records if r["finished"] and r.get("counts", True)]
    plays = sum(player["name"] == "Ada" for record in counted for player in record["players"])
    lines = re.findall(r"[Ww]on \d+ of (\d+)", table.choose("Club", "Ladder", "Ada").text)
    assert sum(map(int, lines)) == plays > 0
    assert "Winners" in table.press("A").choose("Arboretum").text
    table.restart().press("A").menu("Who and when", "Ada", "A guest").restart()
    table.choose("History").press("A", "Y").choose("Who and when", "Ada", "A guest")
    assert sum("guest" in record["players"][0] for record in table.records()) == 2


def test_a_club_of_300_people_and_400_titles_is_counted_rightly():
    records = a_large_club(800, people=300, titles=400)
    figures, handheld = reference(records).values(), stored(*records)
    expected = [(int(rating + 0.5), plays) for _, rating, plays, _ in figures]
    assert sorted(line[1:] for line in handheld.ladder()) == sorted(expected)
    assert len(handheld.restart().choose("Club", "Games").view.items) == 400
