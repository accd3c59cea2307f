"""Turns a record (docs/formats.md) into a played game, and back.

Each game's own fields are the business of its record.py, which has FIELDS, PLAYER_FIELDS,
read(reading) and write(game, moves).
"""

from . import dates, games
from .fields import Fields, bad, choose, items, number, peek, printable, shown, text
from .game import FINISH, Game, Illegal
from .games import COLOURS
from .timeline import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .game import Move

FORMAT = 1
_FIELDS = ("format", "game", "players", "options", "finished", "date", "note", "id", "number")
_LONGEST_NAME = 200


class Reading:
    """A record on its way to being a game: what it says, and the entries made so far."""

    game: Game
    timeline: Timeline

    def __init__(self, top: Fields, players: list[Fields]) -> None:
        self.top = top
        self.players = players
        self.names = [player.place for player in players]
        # The handheld lets a table stop anywhere, and says so; other records must be regular.
        self.strict = not top.has("finished")
        self.date = _date(top.get("date"))
        self.note = text(top.get("note"), "", "note") if top.has("note") else ""
        self.id = _label(top.get("id"), "", "id") if top.has("id") else ""
        self.number = top.number("number", 1, 99999, default=0)
        self.colours = _colours(players)

    def options(self, *known: str) -> Fields:
        return Fields(self.top.get("options") if self.top.has("options") else {}, known, "options")

    def begin(self, game: Game) -> None:
        self.game = game
        self.timeline = Timeline(game)

    def enter(self, place: str, *moves: "Move") -> None:
        try:
            self.timeline.enter(*moves)
        except Illegal as reason:
            raise bad(place, str(reason))

    def finish(self, by_default: bool) -> None:
        """End the game if the record says so or, saying nothing, `by_default`."""
        if self.top.flag("finished", by_default) and not self.game.finished():
            self.enter("", (FINISH,))


def _label(value: "Any", place: str, what: str) -> str:
    label = (shown(value) if type(value) is int else text(value, place, what)).strip()
    if not 0 < len(label) <= _LONGEST_NAME or not all(printable(c) for c in label):
        raise bad(place, f"{what} must be 1 to {_LONGEST_NAME} printable characters on one line")
    return label


def _date(value: "Any") -> str:
    if value is None or not text(value, "", "date").strip():
        return ""
    try:
        return dates.normal(value)
    except ValueError:
        raise bad("date", f"{shown(value)} is not a date like 2026-12-25 or 2026-12-25 19:30:00")


def _colours(players: list[Fields]) -> list[int]:
    given = [COLOURS.index(p.word("colour", COLOURS)) if p.has("colour") else -1 for p in players]
    spare = [colour for colour in range(len(COLOURS)) if colour not in given]
    return [colour if colour >= 0 else spare.pop(0) for colour in given]


def _players(top: Fields, name: str, known: tuple[str, ...]) -> list[Fields]:
    listed = items(top.need("players"), "", "players")
    most = games.most_players(name)
    if not games.FEWEST_PLAYERS <= len(listed) <= most:
        raise bad("players", f"{games.title(name)} is for 2 to {most} players, not {len(listed)}")
    players: list[Fields] = []
    for seat, player in enumerate(listed):
        place = f"player {seat + 1}"
        label = _label(peek(player, "name", place), place, "name")
        if any(other.place == label for other in players):
            raise bad(place, f"two players have the name {shown(label)}")
        players.append(Fields(player, ("name", "colour") + known, label))
    return players


def read(record: "Any") -> Reading:
    """Check a record and play it through. Raises BadRecord."""
    name = games.NAMES[choose(peek(record, "game", "record"), games.NAMES, "", "game")]
    reader = games.module(name, "record")
    top = Fields(record, _FIELDS + reader.FIELDS, "")
    if top.has("format") and number(top.get("format"), "", "format", 1) > FORMAT:
        raise bad("format", f"this version reads format {FORMAT}; update Tallygrove")
    reading = Reading(top, _players(top, name, reader.PLAYER_FIELDS))
    reader.read(reading)
    return reading


def write(timeline: Timeline, colours: list[int], about: "dict[str, Any]") -> "dict[str, Any]":
    """The record of a game. `about` may hold its date, note, id and number."""
    game = timeline.game
    record: dict[str, Any] = {"format": FORMAT, "game": game.NAME, "finished": game.finished()}
    record.update({key: value for key, value in about.items() if value})
    own = games.module(game.NAME, "record").write(game, timeline.moves())
    players = [{"name": name, "colour": COLOURS[c]} for name, c in zip(game.names, colours)]
    for player, fields in zip(players, own.pop("players", ())):
        player.update(fields)
    record["players"] = players
    record.update(own)
    return record
