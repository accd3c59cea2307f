"""A whole frame, and the rules' heaviest sums, timed at the emulated Pico's REPL."""

from functools import partial
from pathlib import Path

from tools.dev.bench import MS, Job, Row, workloads
from tools.dev.emulator.pico import Pico

_TIMED = """
import gc, time
def timed(work, *arguments):
    gc.collect()
    began = time.ticks_us()
    work(*arguments)
    return time.ticks_diff(time.ticks_us(), began) / 1000
"""
_RULES = """
from core.arboretum.paths import best_paths
from core.photosynthesis.board import light
def suns(board):
    return [light(board, side, 4) for side in range(6)]
print(timed(suns, bytearray({board})), max(timed(best_paths, dict(c), 4) for c in {layouts}))
"""
_FRAME = """
from framebuf import FrameBuffer, GS4_HMSB, RGB565
from hal.boards.pico_lcd13 import device
panel, strip = device(bytearray(28800)).screen, bytearray(14400)
frame = FrameBuffer(panel.frame, 240, 240, GS4_HMSB)
thirty_rows = FrameBuffer(strip, 240, 30, RGB565)
colours = bytearray(b"".join([panel.pairs[4 * n + 2 : 4 * n + 4] for n in range(16)]))
palette = FrameBuffer(colours, 16, 1, RGB565)
def plainly(blit):
    panel.open_window(0, 0, 240, 240)
    for top in range(0, 240, 30):
        if blit:
            thirty_rows.blit(frame, 0, -top, -1, palette)
        panel.spi.write(strip)
    panel.cs.value(1)
for colour in (1, 2):  # The first frame also waits for the panel to wake.
    panel.fill(0, 0, 240, 240, colour)
    ours = timed(panel.show)
print(ours, timed(plainly, False), timed(plainly, True))
"""
_ROWS = (
    ("Shade and income for six suns, full board", 8),
    ("All best paths of 17 densely rising cards", 20),
    ("A whole frame: ours", None),
    ("A whole frame: the wire alone", None),
    ("A whole frame: framebuf.blit with a palette", None),
)


def _measure(image: Path) -> list[Row]:
    rules = _RULES.format(board=workloads.full_board(), layouts=workloads.dense_layouts())
    with Pico(image) as pico:
        pico.switch_on()
        times = f"{pico.evaluate(_TIMED + rules)} {pico.evaluate(_FRAME)}".split()
    return [
        Row(name, round(float(ms), 1), MS, budget)
        for (name, budget), ms in zip(_ROWS, times, strict=True)
    ]


def jobs(image: Path) -> list[Job]:
    return [partial(_measure, image)]
