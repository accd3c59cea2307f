"""The two chips that an image is built for."""

from typing import NamedTuple

FLASH_START = 0x10000000
# A Pico's storage starts here. A Pico 2 has more room, but one limit keeps every image alike.
ROOM = 640 * 1024


class Chip(NamedTuple):
    name: str
    boards: str  # One image serves all of these boards.
    sdk_board: str
    storage_sizes: tuple[int, int]  # Each of those boards has this many bytes of storage.
    uf2_family: int
    bootloader_id: str  # The bootloader's INFO_UF2.TXT gives this as the Board-ID.


RP2040 = Chip("rp2040", "Pico or Pico W", "pico", (1408 << 10, 848 << 10), 0xE48BFF56, "RPI-RP2")
RP2350 = Chip(
    "rp2350", "Pico 2 or Pico 2 W", "pico2", (3072 << 10, 2560 << 10), 0xE48BFF59, "RP2350"
)
CHIPS = {chip.name: chip for chip in (RP2040, RP2350)}
