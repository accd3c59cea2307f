"""The file names of the cached ladders, which firmware.ledger reads and writes.

Each name tells the last game that its ladder has counted, so history can drop the files that a
change outdates without reading any.
"""

from binascii import crc32

from hal.storage import Storage

FOLDER = "ladders"
ALL = ""  # In place of a kind of game, this means all games.


def _stem(kind: str) -> str:
    return f"{crc32(kind.encode()):08x}"


def name(kind: str, through: int) -> str:
    return f"{FOLDER}/{_stem(kind)}-{through}"


def _listed(storage: Storage) -> list[tuple[str, int]]:
    parts = [file.partition("-") for file in storage.names(FOLDER)]
    return [(stem, int(through)) for stem, _, through in parts if through.isdigit()]


def kept(storage: Storage, kind: str) -> list[int]:
    """Returns the last game that each file of this kind counted. A power cut can leave several."""
    own = _stem(kind)
    return [through for stem, through in _listed(storage) if stem == own]


def are_behind(storage: Storage, kind: str, number: int) -> bool:
    """Tells whether this game's ending would first have to count earlier games into a ladder."""
    return any(number > max(kept(storage, each) + [0]) + 1 for each in (ALL, kind))


def outdate(storage: Storage, number: int) -> None:
    """Removes the ladders that counted this game, before it changes in history. Raises OSError."""
    for stem, through in _listed(storage):
        if through >= number:
            storage.remove(f"{FOLDER}/{stem}-{through}")
