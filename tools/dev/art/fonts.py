"""Fira Sans Condensed, and a few symbols of our own, as glyph tables."""

from itertools import accumulate

from PIL import Image, ImageDraw, ImageFont

from hal.palette import BARK, RGB
from tools.common import downloads
from tools.dev.art.glyph import pack
from tools.sim.symbols import OUTLINES, RAY_WIDTH, RAYS, SUN

_FINE = 8  # Symbols are drawn this much larger, and then shrunk.
_ASCII = "".join(chr(code) for code in range(32, 127))
_ACCENTED = "".join(chr(code) for code in [*range(0xC0, 0x180), *range(0x218, 0x21C)])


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
        x, y, radius = [length * _FINE for length in SUN]
        draw.circle((x, y), radius, 255)
        for ray in RAYS:
            draw.line([length * _FINE for length in ray], 255, round(RAY_WIDTH * _FINE))
    else:
        draw.polygon([(x * _FINE, y * _FINE) for x, y in OUTLINES[character]], 255)
    return pack(_tones(picture.reduce(_FINE)), 14 if character == "☀" else 12)


def _wrapped(name: str, data: bytes) -> str:
    return (
        f"{name} = (\n"
        + "".join(f"    {data[at : at + 23]!r}\n" for at in range(0, len(data), 23))
        + ")\n"
    )


def _tables(height: int, glyphs: dict[str, bytes], missing: str) -> str:
    """Returns the tables for hal.font, with a code for each ASCII character, then each symbol."""
    symbols = [
        character for character in glyphs if not character.isascii() and character != missing
    ]
    coded = [c if c in glyphs else missing for c in [*map(chr, range(128)), *symbols]]
    starts = dict(zip(glyphs, accumulate(map(len, glyphs.values()), initial=0)))
    return (
        f"HEIGHT = {height}\n"
        f"SYMBOLS = {tuple(int.from_bytes(symbol.encode()) for symbol in symbols)}\n"
        + _wrapped("STARTS", b"".join(starts[character].to_bytes(2) for character in coded))
        + _wrapped("ADVANCES", bytes(glyphs[character][4] for character in coded))
        + _wrapped("GLYPHS", b"".join(glyphs.values()))
    )


def body() -> str:
    glyphs = {character: _letter(character, 16, 500, 20, 15) for character in _ASCII + "·×…"}
    return _tables(20, glyphs | {symbol: _symbol(symbol) for symbol in [*OUTLINES, "☀"]}, "□")


def large(characters: str) -> str:
    return _tables(28, {c: _letter(c, 26, 600, 28, 22) for c in sorted({*characters, " "})}, " ")


def accents(first_byte: int) -> str:
    pieces = [b""]  # The pieces are small, so that each finds room in a fragmented heap.
    for character in _ACCENTED:
        if character.encode()[0] == first_byte:
            glyph = _letter(character, 16, 500, 20, 15)
            pieces += [b""] * (len(pieces[-1]) > 300)
            pieces[-1] += bytes([character.encode()[1], len(glyph)]) + glyph
    rows = "".join(_wrapped("", piece).removeprefix(" = ").rstrip() + ",\n" for piece in pieces)
    return f"# Each: the second byte of its UTF-8, a length, the glyph.\nGLYPHS = (\n{rows})\n"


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
