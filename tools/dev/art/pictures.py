"""Small drawings: one for each game in the list, Wingspan's food and cards, and Bosk's ruler.

A drawing is a list of shapes in the palette's colours. A sprite has only three tones, so a drawing
may take several sprites.
"""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from hal.palette import (
    BARK,
    BLUE,
    CREAM,
    GREEN,
    MEADOW,
    MIST,
    ORANGE,
    PINE,
    PINK,
    RED,
    SAGE,
    SKY,
    YELLOW,
)
from tools.dev.art.glyph import pack

_FINE = 8
_CLEAR = 255
# A shape has a colour, the name of the ImageDraw method that draws it, and its points.
Shape = tuple[int, str, Sequence[float]]
Layer = tuple[bytes, int, int, int]


def _oval(colour: int, x: float, y: float, wide: float, high: float = 0) -> Shape:
    return colour, "ellipse", (x - wide, y - (high or wide), x + wide, y + (high or wide))


def _box(colour: int, *corners: float) -> Shape:
    return colour, "rectangle", corners


def _shape(colour: int, *points: float) -> Shape:
    return colour, "polygon", points


def _scaled(shapes: list[Shape], by: float) -> list[Shape]:
    return [(colour, kind, [by * n for n in points]) for colour, kind, points in shapes]


def _layers(size: int, shapes: list[Shape]) -> tuple[Layer, ...]:
    canvas = Image.new("L", (size, size), _CLEAR)
    for colour, kind, points in shapes:
        fine = Image.new("L", (size * _FINE, size * _FINE))
        getattr(ImageDraw.Draw(fine), kind)([n * _FINE for n in points], 255)
        canvas.paste(colour, mask=fine.reduce(_FINE).point(lambda level: 255 * (level >= 128)))
    colours = sorted(set(canvas.tobytes()) - {_CLEAR})
    layers = []
    for at in range(0, len(colours), 3):
        own = colours[at : at + 3]
        tones = canvas.point([own.index(n) + 1 if n in own else 0 for n in range(256)])
        first, second, third = (own * 3)[:3]
        layers.append((pack(tones), first, second, third))
    return tuple(layers)


_BIRD = [
    _shape(SKY, 0, 6, 7, 9, 5, 13),
    _oval(SKY, 9.5, 11, 5.5, 4.5),
    _oval(SKY, 13, 6, 3.5),
    _shape(ORANGE, 16, 4.5, 19, 6.3, 16, 7.8),
    _box(ORANGE, 8, 15, 9, 18.5),
    _box(ORANGE, 11, 15, 12, 18.5),
    _oval(BLUE, 8.3, 10.5, 3.6, 2.2),
    _oval(BLUE, 14, 5.4, 1),
]
_GAMES = {
    "photosynthesis": [
        _oval(YELLOW, 8, 9, 5.5),
        _oval(MEADOW, 21, 35, 17, 3.5),
        _box(BARK, 24, 20, 28, 35),
        _oval(GREEN, 26, 16, 10.5),
        _box(BARK, 10, 28, 12, 35),
        _shape(ORANGE, 11, 18, 17, 30, 5, 30),
    ],
    "arboretum": [
        shape
        for colour, x, y in ((PINK, 2, 17), (YELLOW, 14.5, 11), (RED, 27, 5))
        for shape in (
            _box(CREAM, x, y, x + 11, y + 19),
            _box(BARK, x + 4.6, y + 9, x + 6.4, y + 17),
            _oval(colour, x + 5.5, y + 7, 4.4, 5),
        )
    ],
    "bosk": [
        _shape(ORANGE, 18, 3, 22, 11, 27, 8, 26, 17, 34, 14, 31, 22, 33, 25, 22, 30, 14, 30, 3, 25,
               5, 22, 2, 14, 10, 17, 9, 8, 14, 11),
        _box(BARK, 17, 13, 19, 38),
        _shape(BARK, 18, 27, 8, 20, 18, 24.5, 28, 20),
        _oval(YELLOW, 34, 34, 4, 2.5),
        _oval(RED, 34, 5, 3.5, 2.2),
    ],
    "wingspan": _scaled(_BIRD, 2),
    "pad": [
        _box(CREAM, 5, 3, 30, 37),
        _box(RED, 5, 3, 30, 9),
        *[_box(BARK, 9, y, 26, y + 1.5) for y in (14.5, 22, 29)],
        _shape(YELLOW, 35, 10, 39.5, 13, 28, 32, 23.5, 29),
        _shape(BARK, 23.5, 29, 28, 32, 22.5, 35.5),
    ],
}  # fmt: skip
_WINGSPAN = {
    "invertebrate": [
        *[_oval(GREEN, x, y, 2.7) for x, y in ((3, 13), (6, 9.5), (9.5, 11), (12.5, 10))],
        _oval(MEADOW, 15.5, 6.5, 3.2),
        _oval(PINE, 16.5, 6, 0.9),
    ],
    "seed": [
        _box(BARK, 9, 6, 10.2, 19),
        _oval(ORANGE, 9.6, 3, 1.7, 3),
        *[_oval(ORANGE, 9.6 + x, y, 2.6, 1.7) for x in (-3, 3) for y in (6.5, 10.5, 14.5)],
    ],
    "fish": [
        _oval(BLUE, 11.5, 9.5, 7, 4.5),
        _shape(BLUE, 0, 4.5, 7, 9.5, 0, 14.5),
        _oval(CREAM, 15, 8.5, 1.1),
    ],
    "fruit": [
        _shape(GREEN, 9, 7, 9.5, 2, 16, 0.5, 13.5, 5),
        *[_oval(RED, x, y, 3.7) for x, y in ((5.3, 9), (13.7, 9), (9.5, 15))],
    ],
    "rodent": [
        _shape(PINK, 3, 13, 0, 14, 1, 18, 10, 18, 10, 17, 2, 16.8, 1.5, 15),
        _oval(SAGE, 8, 11, 6, 4.5),
        _shape(SAGE, 11, 7, 19, 13, 10, 15.5),
        _oval(PINK, 12, 6, 2.4),
        _oval(PINE, 14.5, 11.4, 0.9),
    ],
    "nectar": [
        *[_oval(PINK, x, y, 3.6) for x, y in ((9.5, 4), (4, 8), (15, 8), (6, 14.5), (13, 14.5))],
        _oval(YELLOW, 9.5, 9.8, 3),
    ],
    "egg": [
        _oval(CREAM, 9.5, 11.5, 6.3, 6.5),
        _oval(CREAM, 9.5, 9, 5.3, 8),
        *[_oval(BARK, x, y, 1) for x, y in ((8, 7), (12, 11), (7, 13.5))],
    ],
    "bird": _BIRD,
    "card": [
        _box(CREAM, 3, 1, 16, 18),
        _box(GREEN, 5, 3, 14, 7),
        *[_box(BARK, 5, y, 14, y + 1) for y in (10, 14)],
    ],
    "tucked": [_box(SKY, 1, 1, 12, 15), _box(BLUE, 6, 3, 13, 15), _box(CREAM, 7, 4, 18, 18)],
    "cube": [
        _shape(MIST, 9.5, 2, 17, 5.5, 9.5, 9, 2, 5.5),
        _shape(RED, 2, 5.5, 9.5, 9, 9.5, 18, 2, 14),
        _shape(BARK, 17, 5.5, 9.5, 9, 9.5, 18, 17, 14),
    ],
}
# Each digit is three pixels by five, with an octal digit for each row.
_DIGITS = ["75557", "26227", "71747", "71317", "55711", "74717", "74757", "71222", "75757", "75717"]


def _table(name: str, drawings: dict[str, list[Shape]], size: int) -> str:
    entries = {key: _layers(size, shapes) for key, shapes in drawings.items()}
    return f"# By name, its layers: each a sprite and its three colours.\n{name} = {entries!r}\n"


def games() -> str:
    return _table("PICTURES", {name: _scaled(each, 33 / 40) for name, each in _GAMES.items()}, 33)


def wingspan() -> str:
    return _table("ICONS", _WINGSPAN, 19)


def _number(number: int) -> bytes:
    canvas = Image.new("L", (4 * len(str(number)) + 1, 7), 1)
    for place, digit in enumerate(str(number)):
        for y, row in enumerate(_DIGITS[int(digit)]):
            for x in range(3):
                if int(row) & 4 >> x:
                    canvas.putpixel((1 + 4 * place + x, 1 + y), 3)
    return pack(canvas)


def ruler() -> str:
    return f"# The trails' numbers, from 1.\nRULER = {tuple(map(_number, range(1, 12)))!r}\n"
