"""A screen on one 16-colour displayio bitmap. displayio itself sends only what changed."""

from typing import Any

import bitmaptools
import displayio
from adafruit_display_text.label import Label

from hal.circuitpython.glyphs import InkedFont, to_bitmap
from hal.font import BODY, LEFT, TOP, Font
from hal.palette import RGB
from hal.screen import HEIGHT, WIDTH, Screen

_MOST_SPRITES_KEPT = 32


class DisplayioScreen(Screen):
    def __init__(self, display: Any) -> None:
        self._bitmap = displayio.Bitmap(WIDTH, HEIGHT, 16)
        self._palette = displayio.Palette(16)
        for index in range(16):
            self._palette[index] = int.from_bytes(RGB[3 * index : 3 * index + 3], "big")
        group = displayio.Group()
        group.append(displayio.TileGrid(self._bitmap, pixel_shader=self._palette))
        self._display = display
        self._upright = display.rotation
        display.auto_refresh = False
        display.root_group = group
        self._kept: dict[tuple[bytes, int, int, int, int], Any] = {}
        self._labels: dict[bytes, Any] = {}  # The key is a font's glyphs.

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + width, WIDTH), min(y + height, HEIGHT)
        if left < right and top < bottom:
            bitmaptools.fill_region(self._bitmap, left, top, right, bottom, colour)

    def disc(self, x: int, y: int, radius: int, colour: int) -> None:
        for dy in range(-radius, radius + 1):
            half = int((radius * radius + radius - dy * dy) ** 0.5)
            self.fill(x - half, y + dy, 2 * half + 1, 1, colour)

    def sprite(self, sprite: bytes, x: int, y: int, first: int, second: int, third: int) -> None:
        clear = [spare for spare in range(4) if spare not in (first, second, third)][0]
        bitmap = self._inked(sprite, clear, first, second, third)
        self._blit(bitmap, x + sprite[LEFT], y + sprite[TOP], clear)

    def text(self, text: str, x: int, y: int, colour: int, font: Font = BODY) -> int:
        if font.glyphs not in self._labels:
            self._labels[font.glyphs] = Label(InkedFont(font), base_alignment=True)
        label = self._labels[font.glyphs]
        ground = self._bitmap[min(max(x, 0), WIDTH - 1), min(y + 10, HEIGHT - 1)]
        label.font.ink = colour << 4 | ground
        label.text = text
        for letter in label[0]:  # The label lays the letters out, and needs no bitmap of its own.
            self._blit(letter.bitmap, x + letter.x, y + font.height + letter.y, 0)
        label.text = ""
        return x + font.width(text)

    def show(self) -> None:
        self._display.refresh()

    def set_brightness(self, percent: int) -> None:
        self._display.brightness = percent * percent / 10000

    def set_flipped(self, flipped: bool) -> None:
        self._display.rotation = (self._upright + 180 * flipped) % 360

    def _inked(self, glyph: bytes, clear: int, first: int, second: int, third: int) -> Any:
        key = (glyph, clear, first, second, third)
        if key not in self._kept:
            if len(self._kept) >= _MOST_SPRITES_KEPT:
                self._kept.clear()
            self._kept[key] = to_bitmap(glyph, key[1:])
        return self._kept[key]

    def _blit(self, source: Any, x: int, y: int, clear: int) -> None:
        if -source.width < x < WIDTH and -source.height < y < HEIGHT:
            bitmaptools.blit(
                self._bitmap,
                source,
                max(x, 0),
                max(y, 0),
                x1=max(-x, 0),
                y1=max(-y, 0),
                x2=source.width,
                y2=source.height,
                skip_source_index=clear,
            )
