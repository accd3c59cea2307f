"""The names of the cached ladders. Each tells the last game that it has counted, so history can
drop those that a change outdates without reading any. firmware.ledger reads and writes them.
"""

from binascii import crc32

from hal.storage import Storage

FOLDER = "ladders"
ALL = ""  # in place of a kind of game


def _stem(kind: str) -> str:
    return f"{crc32(kind.encode()):08x}"


def name(kind: str, through: int) -> str:
    return f"{FOLDER}/{_stem(kind)}-{through}"


def _listed(storage: Storage) -> list[tuple[str, int]]:
    parts = [file.partition("-") for file in storage.names(FOLDER)]
    return [(stem, int(through)) for stem, _, through in parts if through.isdigit()]


def kept(storage: Storage, kind: str) -> list[int]:
    """How far each file of this kind has counted. A power cut can leave more than one."""
    own = _stem(kind)
    return [through for stem, through in _listed(storage) if stem == own]


def lag_behind(storage: Storage, kind: str, number: int) -> bool:
    """Whether this game's ending would have any to count."""
    return any(number > max(kept(storage, each) + [0]) + 1 for each in (ALL, kind))


def outdate(storage: Storage, number: int) -> None:
    """Before this game is changed in history. Raises OSError."""
    for stem, through in _listed(storage):
        if through >= number:
            storage.remove(f"{FOLDER}/{stem}-{through}")
