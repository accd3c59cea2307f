"""Turns frames into pictures."""

from pathlib import Path

from PIL import Image

from hal.palette import RGB
from hal.screen import HEIGHT, WIDTH


def from_frame(frame: bytes, flipped: bool = False) -> Image.Image:
    picture = Image.frombytes("P", (WIDTH, HEIGHT), frame, "raw", "P;4")
    picture.putpalette(RGB)
    return picture.rotate(180) if flipped else picture


def save_gif(pictures: list[Image.Image], path: Path, frame_ms: int = 250) -> None:
    durations = [frame_ms] * (len(pictures) - 1) + [3000]
    pictures[0].save(
        path, "GIF", save_all=True, append_images=pictures[1:], duration=durations, loop=0
    )
