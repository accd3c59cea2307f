"""The names of the files that only save time, which firmware.ledger reads and writes.

A name is a stem and a number, so a change can drop what it outdates without reading any file.

order-N  the order of play, of the games numbered up to N
moved-N  nothing. Game N has changed, and must be taken out of that order and put in again.
STEM-N   a count, such as a ladder, as it stood after the first N games in that order
log      what each game did to the ladder of all games, which alone can vouch for this file
"""

from binascii import crc32

from hal.storage import Storage

FOLDER = "ladders"
ORDER, MOVED, TITLES, PLAYED, HABITS = "order", "moved", "titles", "played", "habits"
BEST = "best"  # With a ladder's stem after it, this is the stem of that kind's best scores.
LOG = FOLDER + "/log"
ALL = ""  # In place of a kind of game, this means all games.


def ladder(kind: str) -> str:
    return f"{crc32(kind.encode()):08x}"


def name(stem: str, number: int) -> str:
    return f"{FOLDER}/{stem}-{number}"


def _listed(storage: Storage) -> list[tuple[str, int]]:
    parts = [file.partition("-") for file in storage.names(FOLDER)]
    return [(stem, int(number)) for stem, _, number in parts if number.isdigit()]


def kept(storage: Storage, stem: str) -> list[int]:
    """Returns the numbers of the files with this stem. A power cut can leave several."""
    return [number for each, number in _listed(storage) if each == stem]


def note_a_change(storage: Storage, number: int) -> None:
    """Call this before a game in history changes, comes or goes. Raises OSError."""
    if number <= max(kept(storage, ORDER) + [0]):
        try:
            storage.create(name(MOVED, number))
        except OSError:
            clear(storage)


def drop_counts(storage: Storage, place: int = 0) -> None:
    """Removes whatever has counted the game at this place in the order. Raises OSError."""
    for stem, count in _listed(storage):
        if stem not in (ORDER, MOVED) and count > place:
            storage.remove(name(stem, count))


def clear(storage: Storage) -> None:
    """Removes every file, in an order that a power cut may end anywhere. Raises OSError."""
    drop_counts(storage)
    storage.remove(LOG)
    for stem in (ORDER, MOVED):
        for number in kept(storage, stem):
            storage.remove(name(stem, number))
