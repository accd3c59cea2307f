"""The image's C, held to plain versions. test_games.py compares whole games with the simulator."""

from binascii import crc32
from itertools import product
from random import Random

import pytest

from hal.font import BODY
from hal.palette import RGB
from host_tests.handheld import WatchedHandheld
from host_tests.image.playing import play_beside_the_simulator, simulate
from tools.dev.emulator.pico import Pico
from tools.dev.emulator.profile import Names
from tools.dev.rig.panel import as_sent

pytestmark = pytest.mark.image

_GLYPHS = """
from binascii import crc32
from hal.font import BODY
from hal.rp2.tuned import write
frame = bytearray(b"\\x5a" * 28800)
ends = [write(frame, BODY.glyphs, BODY.starts, *line) for line in {lines}]
print([crc32(frame), ends])
"""
_PANEL = """
from hal.boards.pico_lcd13 import device
screen = device(bytearray(28800)).screen
screen.set_brightness(100)
screen.fill(0, 0, 240, 240, 0)
screen.show()
"""


def write_plainly(pixels, codes, x, y, tones):
    for code in codes:
        glyph = BODY.glyphs[int.from_bytes(BODY.starts[2 * code : 2 * code + 2]) :]
        wide, high, left, top, advance = glyph[:5]
        fits = 0 <= x + left <= 240 - wide and 0 <= y + top <= 240 - high
        for row, column in product(range(high * fits), range(wide)):
            if tone := glyph[5 + row * -(-wide // 4) + column // 4] >> 2 * (column % 4) & 3:
                pixels[240 * (y + top + row) + x + left + column] = tones >> 4 * tone & 15
        x += advance
    return x


def test_its_glyphs_equal_plain_ones_at_any_place(image):
    chance, pixels, lines = Random(1), [5, 10] * 28800, []
    for _ in range(120):
        codes = bytes(chance.randint(32, 127) for _ in range(5))
        place = chance.randint(-30, 245), chance.randint(-30, 245)
        lines.append((codes, *place, chance.getrandbits(12) << 4))
    ends = [write_plainly(pixels, *line) for line in lines]
    frame = bytes(left << 4 | right for left, right in zip(pixels[::2], pixels[1::2]))
    with Pico(image) as pico:
        pico.switch_on()
        assert pico.evaluate(_GLYPHS.format(lines=lines)) == str([crc32(frame), ends])


def test_any_one_pixel_reaches_the_glass_and_little_else_is_sent(image):
    spots = [(0, 0), (239, 239), (15, 3), (16, 4), (120, 121), (239, 0), (7, 239)]
    cream = tuple(level & mask for level, mask in zip(RGB[18:21], (0xF8, 0xFC, 0xF8)))
    with Pico(image) as pico:
        pico.switch_on()
        pico.evaluate(_PANEL)
        for count, (x, y) in enumerate(spots, 1):
            typed = f"screen.fill({x}, {y}, 1, 1, 6); screen.show()\x04".encode()
            assert 128 <= pico.run(50, typed).sent < 160
            glass = pico.picture()
            assert glass.getpixel((x, y)) == cream and (count, cream) in glass.getcolors()
        assert not pico.run(50, b"screen.fill(0, 0, 1, 1, 6); screen.show()\x04").sent


def test_half_a_turn_and_back(image):
    keys = ["UP", "A", "DOWN", "A", "UP", "DOWN", "A", "B"]
    with Pico(image) as pico:
        pico.switch_on()
        play_beside_the_simulator(pico, keys, {})


def test_a_held_direction_repeats_on_time_while_the_processor_rests(image):
    """After 380 ms, and then 150, 140 and 130 more."""
    keys = WatchedHandheld().choose("Club", "People").press("X").keys
    with Pico(image) as pico:
        pico.switch_on()
        pico.play(keys)
        pico.hold("RIGHT", 860)
        pico.run(50)
        assert pico.picture() == as_sent(simulate(pico, keys + ["RIGHT"] * 5, {}).pictures[-1])


def test_the_profile_accounts_for_all_of_a_press(image):
    with Pico(image) as pico:
        pico.switch_on()
        pico.profile()
        cost = pico.press("A")
    in_c, _, whole = Names(image).tables([cost]).values()
    assert in_c.total() == pytest.approx(cost.awake, rel=0.05) and in_c["mp_execute_bytecode"]
    assert 0 < whole["firmware_shell_game_list_GameList_draw_spot"] < cost.drawn


_TEXTS = """
import binascii, json
data = bytes(range(256)) * 3
print([binascii.crc32(data[:n], n) for n in range(0, 768, 37)])
values = json.loads({text!r})
keyed = dict.fromkeys(["title", "Title", "row 1", "x", "", "app" + "end"], 1)
print(values, [keyed[key] for key in values[0]], values[0][5] == "append")
print(["abcab".find(part) for part in ("", "ab", "ca", "b", "abd")], "abcab".rfind("ab"))
"""
_NAMES = """
class Many:
    pass
one = Many()
for owner in (Many, one):
    for n in range(90):
        setattr(owner, "n%d" % n, (owner is one, n))
    for n in range(0, 90, 3 if owner is one else 2):
        delattr(owner, "n%d" % n)
print([getattr(one, "n%d" % n, None) for n in range(90)], len(one.__dict__))
"""
_HEAP = """
import gc
held = {}
for step in range(6000):
    held[step * 7 % 201] = bytes([step % 256]) * (step * 13 % 190 + 1)
print([(len(held[at]), held[at][0], held[at][-1]) for at in range(201)])
"""


@pytest.mark.parametrize(
    "source",
    [
        _TEXTS.format(text='[["title", "Title", "row 1", "x", "", "append"], -1.5, null]'),
        _NAMES,
        _HEAP,
    ],
    ids=["texts", "names", "heap"],
)
def test_what_is_patched_in_micropython_answers_as_cpython_does(image, capsys, source):
    exec(source, {})
    with Pico(image) as pico:
        pico.switch_on()
        assert pico.evaluate(source).splitlines() == capsys.readouterr().out.splitlines()


def test_its_count_of_free_bytes_is_micropythons_own(image):
    both = "import gc, _tuned\nown = gc.mem_free()\nprint(own - _tuned.free_bytes(), own > 0)"
    with Pico(image) as pico:
        pico.switch_on()
        assert pico.evaluate("own = 0\n" + both) == "0 True"
