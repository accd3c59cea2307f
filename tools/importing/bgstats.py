"""Reads a BG Stats backup or .bgsplay file one play at a time, to spare the page's memory."""

from typing import Any

from tools.backup.json_checksum import json_checksum
from tools.importing.imported_play import ImportedPlay, Seat, game_of, tidy


def _text(value: Any) -> str:
    if isinstance(value, float) and value % 1 == 0:
        value = int(value)
    return str(value) if type(value) in (str, int, float) else ""


def _flag(value: Any, default: bool = False) -> bool:
    if value is None:
        return default
    return value is True or _text(value).strip().lower() in ("1", "true")


def _object(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _bgg_id(value: Any) -> int:
    digits = _text(value).strip()
    return int(digits, 10) if 0 < len(digits) < 10 and not digits.strip("0123456789") else 0


class BgStatsFile:
    """A reader that takes the players and games first, and keeps only what a record needs."""

    def __init__(self) -> None:
        self._players: dict[str, tuple[str, bool]] = {}
        self._games: dict[str, tuple[str, int, bool, bool]] = {}
        self._plays = 0
        # This counts the plays that have no uuid, by their content.
        self._alike: dict[int, int] = {}

    def add_player(self, given: Any) -> None:
        player = _object(given)
        about = _text(player.get("name")), _flag(player.get("isAnonymous"))
        self._players[_text(player.get("id"))] = about

    def add_game(self, given: Any) -> None:
        game = _object(given)
        self._games[_text(game.get("id"))] = (
            _text(game.get("name")),
            _bgg_id(game.get("bggId")),
            _flag(game.get("highestWins"), True),
            _flag(game.get("cooperative")),
        )

    def next_play(self, given: Any) -> ImportedPlay:
        self._plays += 1
        logged = _object(given)
        game = self._games.get(_text(logged.get("gameRefId")))
        title, bgg_id, highest_wins, together = game or ("unknown game", 0, True, False)
        play = ImportedPlay(f"play {self._plays}", game_of(bgg_id), title)
        play.bgg_id, play.lowest_wins, play.together = bgg_id, not highest_wins, together
        play.fault = "" if game else "its game is not in the file"
        play.date, play.comments = _text(logged.get("playDate")), _text(logged.get("comments"))
        play.uncounted = "it is ignored in BG Stats" if _flag(logged.get("ignored")) else ""
        scores, has_teams = logged.get("playerScores"), _flag(logged.get("usesTeams"), True)
        for score in scores if isinstance(scores, list) else ():
            play.seats.append(self._seat(_object(score), has_teams))
        play.id = tidy(_text(logged.get("uuid")))[:100].strip() or self._id_by_content(play)
        return play

    def _seat(self, score: dict[str, Any], has_teams: bool) -> Seat:
        name, is_anonymous = self._players.get(_text(score.get("playerRefId")), ("", False))
        seat = Seat(name, _text(score.get("score")), _flag(score.get("winner")))
        seat.is_guest = is_anonymous
        seat.team = _text(score.get("team")) if has_teams else ""
        return seat

    def _id_by_content(self, play: ImportedPlay) -> str:
        content = json_checksum(
            [play.title, play.date, [(s.name, s.score, s.won) for s in play.seats]]
        )
        self._alike[content] = self._alike.get(content, 0) + 1
        return f"bgstats-{content:08x}-{self._alike[content]}"
