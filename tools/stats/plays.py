"""The games of a folder that count, in the order in which they are rated."""

from pathlib import Path

from core.club.play import Play
from firmware.ledger.plays import play_of
from tools.backup import record_file
from tools.backup.comparison import by_game, latest, place_in_time
from tools.backup.copies import from_record
from tools.common.terminal import with_progress


def plays_in(folder: Path) -> list[Play]:
    """Returns each game once, from its latest copy."""
    copies, _ = record_file.records_and_layouts([folder], from_record)
    order = {id(copy): place for place, copy in enumerate(copies)}
    games = [latest(each)[-1] for each in with_progress(list(by_game(copies).values()), "games")]
    games.sort(key=lambda copy: (place_in_time(copy.saved), order[id(copy)]))
    return [play for copy in games if (play := play_of(copy.saved))]
