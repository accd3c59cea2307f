"""Fira Sans Condensed, and a few symbols of our own, as glyph tables."""

from PIL import Image, ImageDraw, ImageFont

from hal.palette import BARK, RGB
from tools import downloads
from tools.art.glyph import pack

_FINE = 8  # symbols are drawn this much larger, then shrunk
_ASCII = "".join(chr(code) for code in range(32, 127))
_ACCENTED = "".join(chr(code) for code in [*range(0xC0, 0x180), *range(0x218, 0x21C)])
_SYMBOLS: dict[str, list[tuple[float, float]]] = {
    "▲": [(1, 14), (11, 14), (6, 5)],
    "▼": [(1, 5), (11, 5), (6, 14)],
    "◀": [(10, 4), (10, 15), (1, 9.5)],
    "▶": [(2, 4), (2, 15), (11, 9.5)],
    "→": [(1, 8.5), (6, 8.5), (6, 5), (11, 9.5), (6, 14), (6, 10.5), (1, 10.5)],
    "✓": [(0, 10), (2, 8), (4.5, 11), (10, 3.5), (12, 5), (4.5, 15)],
    "□": [(1, 4), (9, 4), (9, 15), (1, 15), (1, 5), (2, 5), (2, 14), (8, 14), (8, 5), (1, 5)],
}


def _tones(coverage: Image.Image) -> Image.Image:
    return coverage.point(lambda level: min((level + 48) // 85, 3))


def _letter(character: str, size: int, weight: int, height: int, baseline: int) -> bytes:
    subset = "latin" if ord(character) < 256 or character in "ıŒœ…" else "latin-ext"
    name = f"fira-sans-condensed-{subset}-{weight}-normal.woff"
    font = ImageFont.truetype(downloads.npm_package(downloads.FONT) / "files" / name, size)
    overhang = -min(font.getbbox(character)[0], 0)
    picture = Image.new("L", (40, height))
    ImageDraw.Draw(picture).text((overhang, baseline), character, 255, font, anchor="ls")
    return pack(_tones(picture), round(font.getlength(character) + overhang))


def _symbol(character: str) -> bytes:
    picture = Image.new("L", (13 * _FINE, 20 * _FINE))
    draw = ImageDraw.Draw(picture)
    if character == "☀":
        x, y = 6.5 * _FINE, 9.5 * _FINE
        for turn in (0, 45):
            draw.regular_polygon((x, y, 6.6 * _FINE), 4, turn, 255)
    else:
        draw.polygon([(x * _FINE, y * _FINE) for x, y in _SYMBOLS[character]], 255)
    return pack(_tones(picture.reduce(_FINE)), 13 if character == "☀" else 12)


def _table(glyphs: dict[str, bytes]) -> str:
    rows = [f"    0x{c.encode().hex().upper()}: {glyph!r},\n" for c, glyph in glyphs.items()]
    return "GLYPHS = {\n" + "".join(rows) + "}\n"


def body() -> str:
    glyphs = {character: _letter(character, 16, 500, 20, 15) for character in _ASCII + "·×…"}
    return _table(glyphs | {character: _symbol(character) for character in [*_SYMBOLS, "☀"]})


def large() -> str:
    return _table({c: _letter(c, 26, 600, 28, 22) for c in sorted(set("0123456789+- Tallygrove"))})


def accents() -> str:
    rows = []
    for character in _ACCENTED:
        glyph = _letter(character, 16, 500, 20, 15)
        rows.append(f"    {character.encode() + bytes([len(glyph)]) + glyph!r}\n")
    return "# Each: two bytes of UTF-8, a length, the glyph.\nGLYPHS = (\n" + "".join(rows) + ")\n"


def blends() -> str:
    def nearest(ink: int, ground: int, share: float) -> int:
        mix = [RGB[3 * ink + c] * share + RGB[3 * ground + c] * (1 - share) for c in range(3)]

        def error(colour: int) -> float:
            return sum(w * (RGB[3 * colour + c] - mix[c]) ** 2 for c, w in enumerate((3, 4, 2)))

        return min([ink, ground, *range(BARK + 1)], key=error)

    table = bytes(
        nearest(ink, ground, 0.72) << 4 | nearest(ink, ground, 0.36)
        for ink in range(16)
        for ground in range(16)
    )
    note = "# By ink << 4 | ground: the colours for a glyph's tones 2 and 1, a nibble each.\n"
    return f"{note}BLENDS = {table!r}\n"
