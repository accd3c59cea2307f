"""What the club's screens cost with a long history."""

import re
from functools import partial
from pathlib import Path

from core import games
from firmware.saves import caches
from tools.dev.bench import HEAP_BUDGET, KB, MS, Job, Row, workloads
from tools.dev.emulator import storage
from tools.dev.emulator.pico import Pico
from tools.dev.games.whole_game import play_whole
from tools.devices.in_memory import Files
from tools.replay.handheld import Handheld

_GAMES, _PEOPLE = 500, workloads.PEOPLE
_NAME = f"{_GAMES} games, {_PEOPLE} people: "


class _Plan(Handheld):
    def __init__(self, saves: Files) -> None:
        super().__init__(dict(saves))
        self.saves = saves
        # Each row's name and budget lead to the presses that count towards it.
        self.rows: dict[tuple[str, int | None], list[int]] = {}

    def time(self, name: str, budget: int | None = None) -> None:
        """The last press counts towards this row, which shows its slowest."""
        self.rows.setdefault((name, budget), []).append(len(self.keys) - 1)


def _with_a_full_table(saves: Files) -> Files:
    return Handheld(dict(saves)).set_up("pad").seat(*[f"Player {n}" for n in range(1, 9)]).files


def _an_evening(plan: _Plan) -> _Plan:
    for _ in range(2):
        plan.start("wingspan", 5, detail="totals").time("starting a game", 300)
        plan.number(90, 80, 70, 60, 50)
        plan.time("the ending, from the last total to the winner", 300)
        plan.skip_the_ending().press("B")
    plan.choose("History").press("RIGHT", "X").time("a past evening's recap", 1000)
    plan.press("B", "B").choose("Club", "Recap").time("tonight's recap", 1000)
    plan.press("B").choose("Ladder")
    plan.press("A").time("a person's figures", 1000)
    plan.press("B", "B").choose("Games", "Wingspan", "Ladder").time("one game's ladder", 1000)
    plan.press("B").choose("Records").time("a game's records", 1000)
    return plan


def _an_ending(saves: Files, game: games.Listing) -> _Plan:
    """Times the ending of the largest such game, which is played beforehand to save time."""
    played = play_whole(Handheld(dict(saves)), game.name, game.most_players)
    plan = _Plan(played.files).press("A").menu("The ending again")
    while plan.screen_name != "StandingsView":
        plan.time(f"the slowest screen of the ending of {game.title}", 300)
        plan.press("A")
    return plan


def _counting_anew(saves: Files, kept: str, what: str) -> _Plan:
    """Of the caches, only those whose names begin with `kept` are there."""
    is_lost = re.compile(f"{caches.FOLDER}/(?!{kept})").match
    plan = _Plan({name: data for name, data in saves.items() if not is_lost(name)})
    plan.choose("Club", "Ladder").time(f"counting {what} anew", 3000)
    if kept == caches.ORDER:
        plan.press("B").choose("Games", "Wingspan", "Records").time(
            "counting a game's records anew"
        )
    return plan


def _measure(image: Path, what: str, plan: _Plan) -> list[Row]:
    with Pico(image, storage.flash_with(storage.in_saves(plan.saves))) as pico:
        pico.switch_on()
        costs = pico.play(plan.keys)
        workloads.check_the_games(pico, plan.files)
    heap = round(max(cost.heap for cost in costs) / 1000, 1)
    return [
        Row(_NAME + name, round(max(costs[press].drawn for press in presses)), MS, budget)
        for (name, budget), presses in plan.rows.items()
    ] + [Row(f"{_NAME}live heap {what}", heap, KB, HEAP_BUDGET)]


def jobs(image: Path) -> list[Job]:
    saves = _with_a_full_table(workloads.club(_GAMES, _PEOPLE))
    plans = {
        "over an evening": _an_evening(_Plan(saves)),
        "while counting anew": _counting_anew(saves, caches.ORDER, "the ladder"),
        "with no cache": _counting_anew(saves, "nothing", "the order of play and the ladder"),
    }
    for game in games.GAMES:
        plans[f"in the ending of {game.title}"] = _an_ending(saves, game)
    return [partial(_measure, image, what, plan) for what, plan in plans.items()]
