"""A play's scores and winners as a record's fields. If they disagree, the logged winners stand."""

from typing import Any

from tools.importing.imported_play import PAD, ImportedPlay, Seat


def _keep_teams_that_fit(play: ImportedPlay) -> None:
    """Moves teams to the note unless the game is a pad and each team wins or loses as one."""
    teamed = [seat for seat in play.seats if seat.team]
    is_split = any(a.team == b.team and a.won != b.won for a in teamed for b in teamed)
    if teamed and (is_split or play.game != PAD):
        play.notes.append("Teams: " + ", ".join([f"{s.name} {s.team}" for s in teamed]) + ".")
        play.remark("its teams are in the note")
        for seat in teamed:
            seat.team = ""


def leaders(play: ImportedPlay) -> list[Seat]:
    """Returns the seats that the scores put first."""
    sign = -1 if play.lowest_wins and play.game == PAD else 1
    merits = [
        sign * sum([s.points or 0 for s in play.seats if s is own or "" != s.team == own.team])
        for own in play.seats
    ]
    return [seat for seat, merit in zip(play.seats, merits) if merit == max(merits)]


def _against_the_totals(play: ImportedPlay, winners: list[Seat]) -> str:
    if not all(seat.score for seat in play.seats):
        return "some scores are missing"
    if any(seat.points is None for seat in play.seats):
        return "a score is not a whole number up to 9999"
    if play.together or (play.scores_decide and not winners):
        return ""
    if not winners:
        return "nobody is marked as a winner"
    first = leaders(play)
    return "" if all(seat in first for seat in winners) else "the winners disagree with the scores"


def _named(play: ImportedPlay, winners: list[Seat]) -> list[Any]:
    if len({seat.name for seat in play.seats}) < len(play.seats):
        return [play.seats.index(seat) for seat in winners]
    return [seat.name for seat in winners]


def outcome_fields(play: ImportedPlay) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    """Returns each player's fields, and those of the record itself."""
    _keep_teams_that_fit(play)
    winners = [seat for seat in play.seats if seat.won]
    scored = [seat for seat in play.seats if seat.score]
    if not (scored or winners):
        play.uncounted = play.uncounted or "it has neither scores nor winners"
    if play.together and 0 < len(winners) < len(play.seats):
        play.remark("only some won, so it is not kept as co-operative")
        play.together = False
    play.together = play.together and play.game == PAD
    objection = _against_the_totals(play, winners)
    if objection and scored:
        play.notes.append("Scores: " + ", ".join([f"{s.name} {s.score}" for s in scored]) + ".")
        play.remark(objection + ", so the scores are in the note")
    players: list[dict[str, Any]] = [
        {"total": None} if objection else seat.rows or {"total": seat.points} for seat in play.seats
    ]
    if play.together:
        return players, {"won": bool(winners)}
    if objection or (winners and len(leaders(play)) > 1):
        return players, {"winners": _named(play, winners)}
    return players, {}
