"""Time, heap and stack, as the image plays every screen on the emulated Pico with no restart."""

import math
import statistics
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from tools.dev.bench import HEAP_BUDGET, KB, MS, Job, Row, tours, workloads
from tools.dev.emulator.pico import Cost, Pico, Stack

STACK_MARGIN = 4096
_WHOLE = "The whole tour"
_BUDGETS, _BUDGETS_OF_A_PART = (8, 35, 55), (16, 50, 80)
_Presses = list[tuple[tours.Note, Cost]]


def percentile_95(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return ordered[math.ceil(0.95 * len(ordered)) - 1]


def play(image: Path, tour: tours.NotedTour) -> tuple[_Presses, Stack]:
    with Pico(image) as pico:
        pico.switch_on()
        costs, stack = pico.play(tour.keys), pico.stack()
        workloads.check_the_games(pico, tour.files)
    return list(zip(tour.notes, costs)), stack


def _percentiles(presses: _Presses, budgets: tuple[int, int, int]) -> list[Row]:
    counted = [(note, cost) for note, cost in presses if not note.is_exempt]
    directions = [cost for note, cost in counted if note.is_a_direction]
    others = [cost for note, cost in counted if not note.is_a_direction]
    times = {
        "a direction, drawn": [cost.drawn for cost in directions],
        "any other press, drawn": [cost.drawn for cost in others],
        "the same, until the next key is taken": [cost.ready for cost in others],
    }
    return [
        Row(f"{name}, 95th percentile", percentile_95(values), MS, budget)
        for (name, values), budget in zip(times.items(), budgets)
    ]


def rows_of(part: str, presses: _Presses) -> list[Row]:
    """A part has budgets only for its percentiles."""
    is_whole = part == _WHOLE
    slowest = max(cost.drawn for note, cost in presses if not note.shows_progress)
    heap = max(cost.heap for _, cost in presses) / 1000
    rows = [
        *_percentiles(presses, _BUDGETS if is_whole else _BUDGETS_OF_A_PART),
        Row("the slowest press that shows no progress", slowest, MS, 100 if is_whole else None),
        Row("live heap at its peak", heap, KB, HEAP_BUDGET if is_whole else None),
    ]
    rows = [row._replace(value=round(row.value, 1)) for row in rows]
    if entries := sum(note.enters for note, _ in presses):
        erases = round(sum(cost.erases for _, cost in presses) / entries, 3)
        rows.append(
            Row("flash erases per saved entry", erases, "erases", 0.25 if is_whole else None)
        )
    return [row._replace(name=f"{part}: {row.name}") for row in rows]


def _with_progress(presses: _Presses) -> list[Row]:
    choices = [cost.drawn for note, cost in presses if note.chooses_a_game]
    starts = [cost.drawn for note, cost in presses if note.starts_a_game]
    silence = max(cost.silence for _, cost in presses)
    return [
        Row("Choosing a game, median", round(statistics.median(choices)), MS),
        Row("Choosing a game, worst", round(max(choices)), MS, 300),
        Row("Starting a game, median", round(statistics.median(starts)), MS),
        Row("Starting a game, worst", round(max(starts)), MS, 300),
        Row("Longest work without a change on the screen", round(silence), MS, 300),
    ]


def _by_part(presses: _Presses) -> list[Row]:
    return [
        row
        for part in dict.fromkeys(note.part for note, _ in presses)
        for row in rows_of(part, [(note, cost) for note, cost in presses if note.part == part])
    ]


def _tour(image: Path, tour: tours.NotedTour) -> list[Row]:
    presses, stack = play(image, tour)
    deepest, allowed = stack.program + stack.interrupt, stack.size - STACK_MARGIN
    return [
        Row("Presses in the tour", len(presses), "presses"),
        Row("Of those, with progress", sum(note.shows_progress for note in tour.notes), "presses"),
        Row("Of those, in no percentile", sum(note.is_exempt for note in tour.notes), "presses"),
        *rows_of(_WHOLE, presses),
        *_with_progress(presses),
        Row("C stack, with an interrupt on top", deepest, "bytes", allowed),
        Row("Python's stack", stack.python, "bytes", stack.python_size // 2),
        *_by_part(presses),
    ]


def jobs(image: Path) -> list[Job]:
    return [partial(_tour, image, tours.every_screen())]
