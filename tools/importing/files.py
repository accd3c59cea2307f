"""Opens what `import` is given, zipped or not, and tells its kind by what it holds."""

import io
import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from core import BadRecord
from tools.backup import record_file
from tools.common import zips
from tools.common.terminal import with_progress
from tools.importing import bgg, spreadsheet
from tools.importing.bgstats import BgStatsFile
from tools.importing.imported_play import ImportedPlay
from tools.importing.spreadsheet import SpreadsheetChoices

_MOST_MB = 50
LARGEST = _MOST_MB * 1_000_000
_SUFFIXES = (".json", ".bgsplay", ".xml", ".csv", ".tsv")
_OF_A_WORKBOOK = {"[Content_Types].xml", "mimetype"}
_SAVE_AS_CSV = "it is a workbook or a document: save the sheet as CSV"


def _members(said: list[str], members: zips.Members) -> zips.Members:
    if _OF_A_WORKBOOK & {member.filename for member in members}:
        raise BadRecord(_SAVE_AS_CSV)
    shown = [m for m in members if not (m.is_dir() or "/." in "/" + m.filename)]
    wanted = [m for m in shown if m.filename.lower().endswith(_SUFFIXES) or len(shown) == 1]
    if not wanted:
        raise BadRecord(f"the zip holds no file of plays ({', '.join(_SUFFIXES)})")
    if len(shown) > len(wanted):
        said.append(f"files in it that hold no plays were passed over: {len(shown) - len(wanted)}")
    return wanted


def contents(path: Path, said: list[str]) -> Iterator[tuple[str, bytes]]:
    """Yields the name and bytes of the file, or of each file in a zip."""
    with path.open("rb") as file:
        data = file.read(LARGEST + 1)
    if len(data) > LARGEST:
        raise BadRecord(f"the file is over {_MOST_MB} MB")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadRecord(_SAVE_AS_CSV)
    if not data.startswith((b"PK\3\4", b"PK\5\6")):
        yield path.name, data
        return
    for name, unpacked in zips.unpacked(io.BytesIO(data), partial(_members, said), _MOST_MB):
        yield f"{path.name}/{name}", unpacked


def _bgstats_plays(text: str) -> list[ImportedPlay]:
    try:
        found = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadRecord(record_file.json_fault(text, error)) from None
    except (ValueError, RecursionError):
        raise BadRecord("it is nested too deeply, or has a number that is far too long") from None
    if isinstance(found, dict) and "game" in found and "plays" not in found:
        raise BadRecord("it is a record already, which `push` and `stats` take as it is")
    for key in ("plays", "players", "games"):
        if not (isinstance(found, dict) and isinstance(found.get(key), list)):
            raise BadRecord(f'not a BG Stats file: it has no list of "{key}"')
    file = BgStatsFile()
    for player in found["players"]:
        file.add_player(player)
    for game in found["games"]:
        file.add_game(game)
    return [file.next_play(play) for play in with_progress(found["plays"], "plays read")]


def plays_in(
    name: str, data: bytes, choices: SpreadsheetChoices, said: list[str]
) -> list[ImportedPlay]:
    """Returns a file's plays, and adds remarks on the whole file to `said`. Raises BadRecord."""
    text = record_file.decode(data)
    start = text.lstrip()[:1000]
    if not start:
        raise BadRecord("the file is empty")
    if start.startswith("<") or "<plays " in start:
        return bgg.plays(text)
    if start.startswith("{") or name.lower().endswith((".json", ".bgsplay")):
        return _bgstats_plays(text)
    return spreadsheet.plays(text, choices, said)
