"""Notes which games were deleted, so that a backup does not bring them back.

A device only adds to this file. Those who make and load backups read it.
"""

from firmware.saves import documents
from firmware.saves.saved_game import SavedGame
from hal.storage import Bytes, Storage

FILE = "deletions"
# How far a deletion reaches. An unfinished game's stays here, and a finished copy overrules it.
EVERYWHERE, HERE, UNFINISHED = "everywhere", "here", "unfinished"


def packed(game: str, game_id: str, first_number: int, count: int, reach: str) -> list[Bytes]:
    about = {"game": game, "id": game_id, "first_number": first_number}
    return documents.pack(dict(about, count=count, reach=reach))


def note(storage: Storage, saved: SavedGame, reach: str) -> bool:
    """Returns False where there is no room, even in the reserve."""
    data = packed(saved.game, saved.id, saved.first_number, saved.deletions | 1, reach)
    write = storage.append if storage.has(FILE) else storage.replace
    try:
        storage.insist(lambda: write(FILE, data))
    except OSError:
        return False
    return True
