"""`make soak`: every power cut, a million random keys, and random taps."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from core import games
from firmware.saves.store import Store
from tools.common.errors import ToolError
from tools.dev import rig
from tools.dev.games import tour
from tools.dev.games.whole_game import play_whole
from tools.dev.rig import random_taps
from tools.dev.rig.first_saves import first_saves
from tools.dev.rig.score_audit import ScoreAudit
from tools.devices import compiler, contents
from tools.devices.in_memory import Files, InMemory
from tools.replay.handheld import Handheld

KEYS, TAPS = 1_000_000, 200_000
_DEVICES = 20
_KEYS_AN_EVENING = 40_000
# The heap may differ by this many bytes, because Home may gain rows.
_HEAP_NOISE = 1500


@cache
def _evening(game: str) -> tuple[Files, list[str]]:
    """Returns saves with a past game, and keys to play another, undo and redo its end and leave."""
    handheld = play_whole(Handheld(), game, 2, seed=2).press("B")
    saves, before = dict(handheld.files), len(handheld.keys)
    play_whole(handheld.restart(), game, 2).press("Y", "X", "Y", "Y", "B")
    return saves, handheld.keys[before:]


def cut_power(game: str, share: float, seed: int = 0) -> tuple[int, int]:
    """Cuts at a share of the flash's programs and erases. Returns how many cuts and changes."""
    saves, keys = _evening(game)
    (past,) = Store(InMemory(saves)).history().games()
    job: dict[str, Any] = {"share": share, "seed": seed, "there": {past.number: past.log.hex()}}
    (report,) = rig.run(
        "cuts_in_a_game", keys, flash=rig.new_flash(saves=saves), heap="8M", **job
    ).reports
    return report["cuts"], report["changes"]


@cache
def _club_changes() -> tuple[Files, list[str]]:
    """Returns saves with two misspelt people, and keys for every change to a roster or layout."""
    handheld = tour.Tour()
    for game, names in (("wingspan", ("Adda", "Bo")), ("arboretum", ("Adda", "Bob"))):
        handheld.set_up(game, detail="totals").seat(*names).begin().number(9, 5)
        handheld.skip_the_ending().press("B")
    handheld.start("bosk").press("A", "A").menu("Home")
    saves, before = dict(handheld.files), len(handheld.keys)
    handheld.restart().choose("Club", "People").press("X").type("Cy")
    handheld.choose("Cy", "Colour", "Mark").type("Y").choose("Retired").press("B")
    handheld.choose("Adda", "Rename").press("B", "B").type("a").press("B")
    handheld.choose("Bob", "Merge", "Bo", "Merge them").press("B", "B", "B")
    tour.a_pad_of_ones_own(handheld)
    return saves, handheld.keys[before:]


def cut_power_in_the_club(share: float) -> tuple[int, int]:
    saves, keys = _club_changes()
    chip = rig.new_flash(saves=saves)
    (report,) = rig.run(
        "cuts_in_the_club", keys, flash=chip, heap="8M", share=share, seed=0
    ).reports
    return report["cuts"], report["changes"]


@dataclass
class RandomKeysRun:
    audit: ScoreAudit
    keys: int = 0
    restarts: int = 0
    seen: set[str] = field(default_factory=set)


def press_random_keys(seed: int, keys: int) -> RandomKeysRun:
    """Presses keys on one device. Each restart is a new process, on the flash of the last one."""
    saves = first_saves(seed)
    done, chip = RandomKeysRun(ScoreAudit(saves)), rig.new_flash(saves=saves)
    while done.keys < keys:
        life = seed * 100_000 + done.restarts
        try:
            outcome = rig.run(
                "random_keys", flash=chip, seed=life, presses=keys - done.keys, switch_off=0.04
            )
            *events, last = outcome.reports
            for event in events:
                done.audit.note(event)
            done.audit.check(outcome.saves())
        except ToolError as error:
            raise ToolError(f"device {seed}, after {done.restarts} restarts: {error}") from None
        chip = outcome.left["flash"]
        done.keys += last["count"]
        done.restarts += 1
        done.seen |= set(last["seen"])
    return done


def heap_growth(seed: int, keys: int) -> tuple[int, int]:
    """Plays with no restart. Returns the count of visits to Home, and the bytes the heap gained."""
    modules = [compiler.module_of(path) for path in contents.sources(contents.Kind.MPY_FILES)]
    outcome = rig.run(
        "random_keys", seed=seed, presses=keys, switch_off=0, warm=True, modules=modules
    )
    heaps = [report["heap"] for report in outcome.reports[:-1]]
    quarter = len(heaps) // 4  # In the first quarter, tables still grow to their working size.
    growth = min(heaps[-quarter:]) - min(heaps[quarter : 2 * quarter])
    if growth > _HEAP_NOISE:
        raise ToolError(f"the heap at home grew by {growth} bytes: {heaps}")
    return len(heaps), growth


def main() -> None:
    for game in games.NAMES:
        _evening(game)  # The pilots run in this process, one at a time.
    _club_changes()
    rig.deployed("pico-lcd13")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        club_cuts = pool.submit(cut_power_in_the_club, 1)
        cuts = [*pool.map(lambda game: cut_power(game, 1), games.NAMES), club_cuts.result()]
        print(
            f"{sum(count for count, _ in cuts):,} power cuts, at all"
            f" {sum(changes for _, changes in cuts):,} programs and erases: nothing lost.",
            flush=True,
        )
        homes, growth = heap_growth(1, _KEYS_AN_EVENING)
        print(
            f"{homes} returns to home with no restart: the heap changed by {growth} bytes.",
            flush=True,
        )
        runs = list(
            pool.map(lambda seed: press_random_keys(seed, KEYS // _DEVICES), range(_DEVICES))
        )
    print(
        f"{sum(run.keys for run in runs):,} random keys on"
        f" {len(set().union(*(run.seen for run in runs)))} kinds of screen, with"
        f" {sum(run.restarts for run in runs):,} restarts: no exception and no dead end."
        f" Scores agreed in all {sum(run.audit.checks for run in runs):,} comparisons.",
        flush=True,
    )
    with ProcessPoolExecutor() as processes:
        phones = list(
            processes.map(random_taps.tap_at_random, range(_DEVICES), [TAPS // _DEVICES] * _DEVICES)
        )
    print(
        f"{TAPS:,} random taps, drags and keys on"
        f" {len(set().union(*(seen for seen, _ in phones)))} kinds of screen, one in"
        f" {random_taps.ONE_IN} on MicroPython too: no exception."
        f" Scores agreed in all {sum(checks for _, checks in phones):,} comparisons."
    )


if __name__ == "__main__":
    try:
        main()
    except ToolError as error:
        sys.exit(str(error))
