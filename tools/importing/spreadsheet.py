"""Reads plays from a spreadsheet that has a row for each player."""

from typing import NamedTuple

from core import games
from core.records.fields import one_line, shown, squash
from tools.common.terminal import with_progress
from tools.importing.csv_file import CsvFile, Row, is_blank, whole
from tools.importing.ids import ContentIds, digest
from tools.importing.imported_play import PAD, ImportedPlay, Seat
from tools.importing.outcome import leaders
from tools.importing.spreadsheet_columns import Columns
from tools.importing.spreadsheet_games import Game, grouped
from tools.importing.spreadsheet_headings import GAME, NOTE, PLAYER, TOTAL, WINNER

_WINGSPAN = "wingspan"
_ALWAYS_SCORED = ("birds", "bonus", "goal_points", "eggs", "cached", "tucked")
_YES = ("1", "1.0", "true", "yes", "y", "x", "w", "win", "won", "winner")


class SpreadsheetChoices(NamedTuple):
    """What the command line says about the spreadsheets."""

    game: str
    date_order: str


class _Score(NamedTuple):
    """What one row holds."""

    name: str
    parts: dict[str, int]
    total: int | None
    food: int | None
    won: bool

    def points(self) -> int:
        return sum(self.parts.values()) if any(self.parts.values()) else self.total or 0

    def content(self) -> str:
        """Returns a digest that does not depend on how the row's zeros and columns are written."""
        parts = sorted((part, points) for part, points in self.parts.items() if points)
        return digest([self.name, parts or self.total or 0])


class _Sheet:
    def __init__(self, text: str, name: str) -> None:
        self._game = squash(name) if squash(name) in games.NAMES else PAD
        self._title = name if self._game == PAD != squash(name) else ""
        self.table = CsvFile(text)
        self.columns = Columns(self.table, name, self._game == _WINGSPAN)
        self._ids = ContentIds()

    def _number(self, play: ImportedPlay, row: Row, column: int | None) -> int | None:
        cell = row.at(column)
        if column is not None and cell and whole(cell) is None:
            place = f"line {row.line}, {self.table.called(column)}"
            if is_blank(cell):
                play.remark(f"{place}: {shown(cell)} is read as a blank")
            else:
                play.fault = play.fault or f"{place}: {shown(cell)} is not a whole number"
        return whole(cell)

    def _score(self, play: ImportedPlay, row: Row) -> _Score:
        of, parts = self.columns.of, {}
        for part, columns in self.columns.parts.items():
            numbers = [self._number(play, row, column) for column in columns]
            if any(number is not None for number in numbers):
                parts[part] = sum(number or 0 for number in numbers)
        name = row.at(of[PLAYER])
        won = row.at(of.get(WINNER)).casefold() in (*_YES, name.casefold() or "1")
        total, food = (self._number(play, row, at) for at in (of.get(TOTAL), self.columns.food))
        return _Score(name, parts, total, food, won)

    def _scores(self, play: ImportedPlay, rows: list[Row]) -> list[_Score]:
        read = [(row, self._score(play, row)) for row in rows]
        has_points = any(score.points() for _, score in read)
        kept: dict[str, _Score] = {}
        for row, score in read:
            if score.content() in kept:
                play.remark(f"line {row.line} repeats an earlier one, and was left out")
            elif has_points and not score.parts and score.total is None:
                play.remark(f"line {row.line} has no scores, so {shown(score.name)} was left out")
            else:
                kept[score.content()] = score
            if score.total not in (None, score.points()):
                cause = f"the total of {shown(score.name)} is {score.total}"
                play.remark(f"line {row.line}: {cause}, but the row's {score.points()} is kept")
                play.notes.append(f"In the sheet, {cause}.")
        return list(kept.values())

    def _give_rows(self, play: ImportedPlay, scores: list[_Score]) -> None:
        """Gives each seat its rows if the record can hold them. Otherwise only totals are kept."""
        parts = [part for part in self.columns.parts if any(part in s.parts for s in scores)]
        is_whole = all(any(score.parts.values()) or not score.total for score in scores)
        fits = (
            self._game in (PAD, _WINGSPAN) and len(scores) <= games.listed(play.game).most_players
        )
        if parts and not (is_whole and fits):
            play.remark("only its totals are kept")
        elif parts and self._game == PAD:
            for seat, score in zip(play.seats, scores):
                seat.rows = {"scores": {part: score.parts.get(part, 0) for part in parts}}
        elif parts:
            _give_wingspans_rows(play, scores)

    def play(self, game: Game) -> ImportedPlay:
        place = f"game {one_line(game.label)}" if game.label else "the game"
        play = ImportedPlay(f"{place} at line {game.rows[0].line}", self._game, self._title)
        play.date, play.scores_decide = game.date, True
        comments = [row.at(self.columns.of.get(NOTE)) for row in game.rows]
        play.comments = "\n".join(filter(None, dict.fromkeys(comments)))
        scores = self._scores(play, game.rows)
        for score in scores:
            is_scored = score.parts or score.total is not None
            play.seats.append(Seat(score.name, str(score.points()) if is_scored else "", score.won))
        if not any(score.points() or score.won for score in scores):
            play.uncounted = "it has neither scores nor winners"
        self._give_rows(play, scores)
        if play.seats[0].rows and any(s.won and s not in leaders(play) for s in play.seats):
            play.remark("the winner that is marked is not first by the rows, which are kept")
            for seat in play.seats:
                seat.won = False
        which = [play.title.casefold(), game.label or game.date]
        content = self._ids.of([which, sorted(score.content() for score in scores)])
        play.id = f"sheet-{digest(which, 6)}-{content}"
        return play


def _give_wingspans_rows(play: ImportedPlay, scores: list[_Score]) -> None:
    """Gives each seat Wingspan's rows. An unused expansion's zeros must not switch it on."""
    in_play = [part for score in scores for part, points in score.parts.items() if points]
    for seat, score in zip(play.seats, scores):
        seat.rows = {part: score.parts.get(part, 0) for part in (*_ALWAYS_SCORED, *in_play)}
        if score.food is not None and not any(each.won for each in scores):
            seat.rows["food"] = score.food
        if "duet" in seat.rows and len(scores) != 2:
            seat.rows["other"] = seat.rows.get("other", 0) + seat.rows.pop("duet")
            play.remark("Duet is for two, so its tokens are kept as other points")


def plays(text: str, choices: SpreadsheetChoices, said: list[str]) -> list[ImportedPlay]:
    sheet = _Sheet(text, choices.game)
    table, columns = sheet.table, sheet.columns
    if unknown := columns.not_understood():
        said.append("columns that are not understood were left out: " + ", ".join(unknown))
    if columns.parts and squash(choices.game) != _WINGSPAN:
        said.append("a score is the sum of " + ", ".join(map(table.called, columns.of_points())))
    if GAME not in columns.of:
        said.append("no column numbers the games, so the rows of one date are one game")
    found = grouped(table, columns, choices.date_order, said)
    return [sheet.play(game) for game in with_progress(found, "games read")]
