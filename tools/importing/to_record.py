"""Turns a play of another program into a record that any device takes."""

from typing import Any

from core import BadRecord
from core.games import ANY_TABLE
from core.records.fields import HIGHEST_BGG_ID, shown, squash, whole_characters
from core.records.written_dates import read_date
from tools.importing.imported_play import ANONYMOUS, PAD, ImportedPlay, tidy
from tools.importing.outcome import outcome_fields

# A play's names, id and note may take so many bytes. With another limit, importing a file again
# would give other records.
_MOST_TEXT = 1000

_CUT = "..."


def _name_the_seats(play: ImportedPlay) -> None:
    taken: list[str] = []
    teams: dict[str, str] = {}  # A record treats two spellings as one team, so this must too.
    for seat in play.seats:
        seat.name, seat.team = play.label(seat.name), play.label(seat.team)
        seat.team = seat.team and teams.setdefault(squash(seat.team), seat.team)
        if not (seat.name or seat.is_guest):
            play.remark("a player has no name, and is a guest")
        seat.name = seat.name or ANONYMOUS
        seat.is_guest = seat.is_guest or seat.name == ANONYMOUS
        if seat.name in taken and not seat.is_guest:
            play.remark("two players have one name, so the second is a guest")
            seat.is_guest = True
        taken += [] if seat.is_guest else [seat.name]


def _date(play: ImportedPlay) -> str:
    written = tidy(play.date)
    try:
        return written and read_date(written)
    except ValueError:
        play.notes.append(f"Date: {shown(written)}.")
        play.remark("its date cannot be read, and is in the note")
        return ""


def _note(play: ImportedPlay) -> str:
    """Returns the note, cut short enough for the board that has the least room."""
    comments = whole_characters(play.comments[: 2 * _MOST_TEXT]).strip(" \t\r\n")
    note = "\n".join(play.notes + [comments] * bool(comments))
    room = _MOST_TEXT - len("".join([s.name for s in play.seats] + [play.id]).encode())
    if len(note.encode()) <= room:
        return note
    play.remark("its note was cut short, to fit a handheld")
    end, room = 0, room - len(_CUT)
    for character in note:
        room -= len(character.encode())
        end += room >= 0
    return note[:end] + _CUT


def _players(play: ImportedPlay, scores: list[dict[str, Any]]) -> list[dict[str, Any]]:
    players = []
    for seat, fields in zip(play.seats, scores):
        player: dict[str, Any] = {"name": seat.name}
        if seat.is_guest:
            player["guest"] = True
        if seat.team:
            player["team"] = seat.team
        player.update(fields)
        players.append(player)
    automas = [each for each in players if each["name"].lower() == "automa"]
    if play.game == "wingspan" and len(automas) == 1 < len(players):
        # The Automa scores no bonus, so a player who has one is a guest.
        automas[0]["guest" if automas[0].get("bonus") else "automa"] = True
    return players


def _pad_options(play: ImportedPlay) -> dict[str, Any]:
    wins = "together" if play.together else "lowest" if play.lowest_wins else "highest"
    options: dict[str, Any] = {"wins": wins}
    if 0 < play.bgg_id <= HIGHEST_BGG_ID:
        options["bgg_id"] = play.bgg_id
    return options


def record_of(play: ImportedPlay) -> dict[str, Any]:
    """Returns the record, and adds to the play's remarks. BadRecord says why a play is left out."""
    count = len(play.seats)
    if play.fault:
        raise BadRecord(play.fault)
    if count not in ANY_TABLE:
        too_many = f"it has {count} players, and a game has {ANY_TABLE[-1]} at most"
        raise BadRecord(too_many if count else "it has no players")
    _name_the_seats(play)
    scores, outcome = outcome_fields(play)
    record: dict[str, Any] = {"game": play.game, "id": play.id}
    if play.game == PAD:
        record.update({"title": play.title, "options": _pad_options(play)})
    if date := _date(play):
        record["date"] = date
    if note := _note(play):
        record["note"] = note
    if play.uncounted:
        record["counts"] = False
        play.remark("not counted: " + play.uncounted)
    record["players"] = _players(play, scores)
    record.update(outcome)
    return record
