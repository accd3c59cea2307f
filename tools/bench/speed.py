"""Instructions counted by callgrind, and bytes sent to the panel, as a Pico's milliseconds."""

import math
import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from core import games
from hal.buttons import A
from tools import rig
from tools.bench import Row, workloads

INSTRUCTIONS_A_MS = 50_000
MS_A_BYTE = 0.00016
MS = "ms, estimated"
_CALLGRIND = (
    "valgrind",
    "--tool=callgrind",
    "--dump-before=unsetenv",
    "--combine-dumps=yes",
    "--dump-line=no",
    "--callgrind-out-file=counts",
)

Job = Callable[[], list[Row]]


def timed(steps: Iterable[str], **job: Any) -> list[dict[str, Any]]:
    """What board/measure.py reports, with "ms" added."""
    outcome = rig.run("measure", steps, under=_CALLGRIND, heap=rig.ROOMY_HEAP, **job)
    reports = [report for report in outcome.reports if "sent" in report]
    counts = [int(n) for n in re.findall(rb"^summary: (\d+)", outcome.left["counts"], re.MULTILINE)]
    for report, count in zip(reports, counts[1::2], strict=True):
        report["ms"] = count / INSTRUCTIONS_A_MS + report["sent"] * MS_A_BYTE + report["waited"]
    return outcome.reports


def of_kind(what: str, reports: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [report for report in reports if report["what"] == what]


def cursor_moves(reports: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Every direction within a game that enters nothing, those that turn a page included."""
    presses = of_kind("press", reports)
    return [each for each in presses if each["in_game"] and each["key"] < A and not each["entered"]]


def percentile_95(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return ordered[math.ceil(0.95 * len(ordered)) - 1]


def _worst_press(reports: list[dict[str, Any]]) -> float:
    presses = of_kind("press", reports)
    return round(max(each["ms"] for each in presses if each["in_game"] and not each["erases"]), 1)


def _game(game: str, keys: list[str]) -> list[Row]:
    reports, title = timed(keys), games.title(game)
    cursor = percentile_95(move["ms"] for move in cursor_moves(reports))
    silence = max(report["ms"] for report in reports if not report["erases"])
    entries = sum(press["entered"] for press in of_kind("press", reports))
    erases = sum(report["erases"] for report in reports) / entries
    return [
        Row(f"{title}: cursor move, 95th percentile", round(cursor, 1), MS, 25),
        Row(f"{title}: any press within the game, worst", _worst_press(reports), MS, 120),
        Row(f"{title}: longest work without progress", round(silence), MS, 300),
        Row(f"{title}: flash erases per saved entry", round(erases, 3), "erases", 0.25),
    ]


def boot_ms(flash: bytes) -> int:
    return round(timed([], flash=flash, power_on=True)[0]["ms"])


def _power_on(keys: list[str]) -> list[Row]:
    saves = rig.run("play", keys, heap=rig.ROOMY_HEAP).saves()
    flash = rig.install(rig.deployed("pico-lcd13"), saves)[0]
    *continuing, idle = timed(["A", "SHOT"], flash=flash)
    return [
        Row("Power-on to home", boot_ms(flash), MS, 1000),
        Row("Continue to the board, round 24 of 4 players", _to_pixels(continuing), MS, 1500),
        Row("Sent to the panel while nothing is pressed", idle["sent"], "bytes", 0),
    ]


def _to_pixels(reports: list[dict[str, Any]]) -> int:
    last = max(index for index, report in enumerate(reports) if report["what"] == "slice")
    return round(sum(report["ms"] for report in reports[: last + 1]))


def _rules() -> list[Row]:
    reports = timed([], full_board=workloads.full_board(), layouts=workloads.dense_layouts())
    suns, paths = (max(each["ms"] for each in of_kind(what, reports)) for what in ("suns", "paths"))
    return [
        Row("Shade and income for six suns, full board", round(suns, 1), MS, 8),
        Row("All best paths of 17 densely rising cards", round(paths, 1), MS, 20),
    ]


def jobs() -> list[Job]:
    each_game: list[Job] = [partial(_game, g, workloads.game_tour(g).keys) for g in games.NAMES]
    return [*each_game, partial(_power_on, workloads.late_in_a_long_game()), _rules]
