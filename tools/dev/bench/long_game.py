"""Round 24 of Photosynthesis for four: power-on, Continue, a minute's rest, and undoing it all."""

from functools import partial
from pathlib import Path

from tools.dev.bench import MS, Job, Row, workloads
from tools.dev.emulator import storage
from tools.dev.emulator.pico import Pico
from tools.devices.in_memory import Files
from tools.replay.handheld import Handheld

_MINUTE = 60_000


def _undoing_all(saves: Files) -> list[str]:
    handheld = Handheld(dict(saves)).press("A", "Y")
    while handheld.session.saved.end:
        handheld.press("X")
    return handheld.keys[1:]


def _measure(image: Path, saves: Files, undoing: list[str]) -> list[Row]:
    with Pico(image, storage.flash_with(storage.in_saves(saves))) as pico:
        pico.switch_on()  # The first power-on sets the reserve aside.
        home, board, idle = pico.switch_on(), pico.press("A"), pico.run(_MINUTE)
        undo = max(cost.drawn for cost in pico.play(undoing))
    with Pico(image) as pico:
        first = pico.switch_on()
    return [
        Row("The first power-on, which formats the storage", round(first.drawn), MS, 400),
        Row("Power-on to home, with a game in play", round(home.drawn), MS, 400),
        Row("Continue, in round 24 with four players", round(board.drawn), MS, 600),
        Row("The slowest undo, back to that game's start", round(undo), MS, 150),
        Row("Awake in an idle minute", round(100 * idle.awake / _MINUTE, 2), "percent"),
        Row("Sent to the panel in that minute", idle.sent, "bytes", 0),
    ]


def jobs(image: Path) -> list[Job]:
    saves = workloads.late_in_a_long_game()
    return [partial(_measure, image, saves, _undoing_all(saves))]
