"""Player shapes and trees. Tone 1 is the outline, 2 the trunk and 3 the body."""

from PIL import Image, ImageDraw, ImageFilter

from tools.dev.art.glyph import pack

_FINE = 8
_OUTLINE, _TRUNK, _BODY = 1, 2, 3
# Each seat's chip is outlined in a unit square: a circle, a square, a peak, a shield, a hexagon, a
# leaf, a cup and a cross.
_CHIPS = (
    None,
    [(0.04, 0.04), (0.96, 0.04), (0.96, 0.96), (0.04, 0.96)],
    [(0.5, -0.06), (1, 0.4), (1, 1), (0, 1), (0, 0.4)],
    [(0, 0), (1, 0), (1, 0.6), (0.5, 1.06), (0, 0.6)],
    [(0.24, 0.04), (0.76, 0.04), (1.04, 0.5), (0.76, 0.96), (0.24, 0.96), (-0.04, 0.5)],
    [(0, 0), (0.6, 0), (1, 0.4), (1, 1), (0.4, 1), (0, 0.6)],
    [(-0.04, 0.04), (1.04, 0.04), (0.8, 0.96), (0.2, 0.96)],
    [(0.21, 0), (0.79, 0), (0.79, 0.21), (1, 0.21), (1, 0.79), (0.79, 0.79), (0.79, 1), (0.21, 1),
     (0.21, 0.79), (0, 0.79), (0, 0.21), (0.21, 0.21)],
)  # fmt: skip
_SEATS_IN_BOSK = 4
_CROWNS = (
    None,
    [(0.36, 0), (0.64, 0), (0.84, 0.2), (0.9, 0.5), (1.04, 1), (-0.04, 1), (0.1, 0.5), (0.16, 0.2)],
    [(0.5, -0.14), (1.08, 1), (-0.08, 1)],
    [(0.16, 0), (0.84, 0), (1.04, 0.3), (0.5, 1.16), (-0.04, 0.3)],
)
# A seed is the player's shape in a pointed husk.
_HUSK = [
    (-0.05, 0.5),
    (0.25, 0.08),
    (0.5, 0),
    (0.75, 0.08),
    (1.05, 0.5),
    (0.75, 0.92),
    (0.5, 1),
    (0.25, 0.92),
]
# Each size of tree has a crown width, a crown height and a trunk height.
_TREES = ((7, 7, 0), (9, 8, 4), (13, 12, 5), (19, 16, 5))
_CELL, _GROUND = 27, 22
_SQUIRREL = """
.#....##.
###..####
####.##.#
.###.##..
#####.##.
.####.##.
.######..
#####....
"""


def _mask(corners: list[tuple[float, float]] | None, width: int, height: int) -> Image.Image:
    fine = Image.new("L", (width * _FINE, height * _FINE))
    if corners:
        points = [(x * fine.width, y * fine.height) for x, y in corners]
        ImageDraw.Draw(fine).polygon(points, 255)
    else:
        ImageDraw.Draw(fine).ellipse((0, 0, fine.width - 1, fine.height - 1), 255)
    return fine.reduce(_FINE).point(lambda level: 255 * (level >= 128))


def _outlined(canvas: Image.Image, mask: Image.Image, x: int, y: int) -> Image.Image:
    whole = Image.new("L", (canvas.width + 2, canvas.height + 2))
    whole.paste(mask, (x + 1, y + 1))
    cross = ImageFilter.Kernel((3, 3), (0, 1, 0, 1, 1, 1, 0, 1, 0), scale=5)
    inside = whole.filter(cross).point(lambda level: 255 * (level == 255))
    canvas.paste(_OUTLINE, (-1, -1), whole)
    canvas.paste(_BODY, (-1, -1), inside)
    return canvas


def _chips(size: int, seats: int) -> str:
    sprites = [
        pack(_outlined(Image.new("L", (size, size)), _mask(corners, size, size), 0, 0))
        for corners in _CHIPS[:seats]
    ]
    return "(\n" + "".join(f"    {sprite!r},\n" for sprite in sprites) + ")\n"


def _tall_tree(crown: list[tuple[float, float]] | None, width: int, height: int) -> bytes:
    canvas = Image.new("L", (width, 48))
    ImageDraw.Draw(canvas).rectangle((width // 2 - 2, 30, width // 2 + 2, 47), _TRUNK)
    return pack(_outlined(canvas, _mask(crown, width, height), 0, 39 - height))


def _sun() -> bytes:
    fine = Image.new("L", (17 * _FINE, 17 * _FINE))
    for turn in (0, 45):
        ImageDraw.Draw(fine).regular_polygon((fine.width / 2,) * 3, 4, turn, 255)
    canvas = fine.reduce(_FINE).point(lambda level: _OUTLINE * (level >= 110))
    canvas.paste(_BODY, (3, 3), _mask(None, 11, 11))
    return pack(canvas)


def _drawn(picture: str) -> bytes:
    rows = picture.split()
    tones = bytes(_BODY * (mark == "#") for mark in "".join(rows))
    return pack(Image.frombytes("L", (len(rows[0]), len(rows)), tones))


def logo() -> str:
    return f"LOGO = {(_tall_tree(None, 41, 38), _tall_tree(_CROWNS[2], 33, 27))!r}\n"


def chips() -> str:
    return "# By seat.\nCHIPS = " + _chips(19, len(_CHIPS))


def tokens() -> str:
    return (
        "# By seat.\nTOKENS = "
        + _chips(13, _SEATS_IN_BOSK)
        + "LEAF_PILES = "
        + _chips(9, _SEATS_IN_BOSK)
        + f"SQUIRREL = {_drawn(_SQUIRREL)!r}\n"
    )


def trees() -> str:
    rows = []
    for crown in _CROWNS:
        for width, height, trunk in _TREES:
            canvas = Image.new("L", (_CELL, _CELL))
            foot = _GROUND + 1 if trunk else _GROUND - 4
            top, middle = foot - trunk - height, _CELL // 2
            if trunk:
                ImageDraw.Draw(canvas).rectangle(
                    (middle - 1, top + 5, middle + 1, foot - 1), _TRUNK
                )
            else:
                canvas.paste(_TRUNK, (middle - 9, top - 2), _mask(_HUSK, 19, 11))
            _outlined(canvas, _mask(crown, width, height), middle - width // 2, top)
            # A tree stays within its disc, so that drawing the disc again wipes it out.
            tree = Image.new("L", canvas.size)
            disc = Image.new("L", canvas.size)
            disc.paste(_mask(None, _CELL - 2, _CELL - 2), (1, 1))
            tree.paste(canvas, mask=disc)
            rows.append(f"    {pack(tree)!r},\n")
    note = f"# By seat * 4 + size, in a cell {_CELL} pixels square."
    return f"SUN = {_sun()!r}\n{note}\nTREES = (\n{''.join(rows)})\n"
