import re
import struct
import subprocess
from random import Random

import pytest

from core import games
from host_tests.handheld import run
from tools.common.errors import ToolError
from tools.common.paths import ROOT
from tools.dev.bench import speed, tours
from tools.dev.bench.storage import size_of
from tools.dev.emulator.pico import Pico
from tools.image import uf2

pytestmark = pytest.mark.image


def crc32_mpeg2(data):
    crc = 0xFFFFFFFF
    for byte in data:
        crc ^= byte << 24
        for _ in range(8):
            crc = (crc << 1 ^ (0x04C11DB7 if crc >> 31 else 0)) & 0xFFFFFFFF
    return crc


@pytest.mark.parametrize(
    ("chip", "family", "kib"), [("rp2040", 0xE48BFF56, 640), ("rp2350", 0xE48BFF59, 1024)]
)
def test_each_chips_image_is_whole_pages_from_the_start_of_flash(tmp_path, chip, family, kib):
    assert run("image", "--board", "pico-lcd13", "--chip", chip, "--to", tmp_path / "a.uf2")[0] == 0
    blocks = list(struct.iter_unpack("<8I476sI", (tmp_path / "a.uf2").read_bytes()))
    for number, (*head, _, end) in enumerate(blocks):
        place = [0x10000000 + 256 * number, 256, number, len(blocks)]
        assert [*head, end] == [0x0A324655, 0x9E5D5157, 0x2000, *place, family, 0x0AB16F30]
    assert 256 * len(blocks) <= kib * 1024 and (tmp_path / "a.elf").read_bytes()[:4] == b"\x7fELF"
    # What each chip's ROM asks before it starts an image. The emulator does not ask.
    start = b"".join(block[8][:256] for block in blocks[:16])
    if chip == "rp2040":
        assert struct.pack("<I", crc32_mpeg2(start[:252])) == start[252:256]
    else:
        assert struct.pack("<I", 0xFFFFDED3) in start  # the mark of an image definition


def test_your_own_wiring_and_one_too_large_for_the_flash(tmp_path):
    wiring, built = tmp_path / "my board.py", tmp_path / "mine.uf2"
    source = (ROOT / "hal/boards/picosystem.py").read_text()
    wiring.write_text(source + f"BALLAST = {Random(1).randbytes(250_000)!r}")
    status, _, errors = run("image", "--board", wiring, "--to", built)
    assert status == 2 and "only 655,360 fit" in errors and not built.exists()
    wiring.write_text(source)
    assert run("image", "--board", wiring, "--to", built)[0] == 0
    with Pico(built, board="picosystem") as pico:
        pico.switch_on()
        home = pico.picture()
        assert pico.press("A").sent and pico.picture() != home


def test_the_heap_is_weighed_as_micropython_weighs_it(image):
    with Pico(image) as pico:
        pico.switch_on()
        pico.evaluate("import gc\nkept = [bytearray(100) for _ in range(500)]")
        own = int(pico.evaluate("gc.collect()\nprint(gc.mem_alloc())"))
        weighed = pico.run(200, b"for _ in range(2000): pass\x04").heap
    assert own > 60_000 and abs(weighed - own) < 2000


def test_the_benchmark_times_a_tour_and_notices_a_lost_press(image):
    tour = tours.NotedTour().start("bosk", 2).press("RIGHT", "A", "A")
    tour.end_early()
    direction, drawn, ready, *_ = speed.rows_of("A part", speed.play(image, tour)[0])
    assert 1 < direction.value < drawn.value < ready.value
    tour.keys.remove("RIGHT")
    with pytest.raises(ToolError, match="did not go as planned"):
        speed.play(image, tour)


def test_the_build_says_what_each_area_takes_and_leaves_room_on_an_rp2040(tmp_path):
    out = run("image", "--board", "pico-lcd13", "--to", tmp_path / "a.uf2")[1]
    areas = {title: float(size) for size, title in re.findall(r"([\d.]+) KiB  (.*)", out)}
    size = len(uf2.read(tmp_path / "a.uf2")[0]) / 1024
    assert abs(sum(areas.values()) - size) < 1 and size_of(tmp_path / "a.uf2")[0].holds()
    sources = [file for top in ("core", "firmware") for file in (ROOT / top / "bosk").glob("*.py")]
    written = sum(file.stat().st_size for file in sources) / 1024
    assert written / 5 < areas["Bosk"] < written / 2  # Bytecode takes about a third of its source.
    assert {"The club", "The shell", *(game.title for game in games.GAMES)} < areas.keys()


def test_only_the_rp2040_does_without_parts_of_micropython(tmp_path):
    parts = {"machine_i2c_type", "machine_uart_type", "rp2_pio_type", "mp_type_deque"}
    for chip, expected in (("rp2040", set()), ("rp2350", parts)):
        run("image", "--board", "pico-lcd13", "--chip", chip, "--to", tmp_path / "a.uf2")
        symbols = subprocess.check_output(["arm-none-eabi-nm", tmp_path / "a.elf"], text=True)
        assert parts & set(symbols.split()) == expected
