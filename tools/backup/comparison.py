"""Decides which of two copies of a game is later, by their revisions or else by their content."""

from typing import Any

from core import dates, records
from core.moves import GoTo
from core.standings import Standings
from core.timeline import Timeline
from firmware.saves.saved_game import SavedGame
from tools.backup.copies import Copy, from_record

SAME, EARLIER, LATER, DIVERGED = "same", "earlier", "later", "apart"
_NO_NUMBER = 1 << 30
_NO_DATE = "~"  # This sorts after any date.


def place_in_time(saved: SavedGame) -> tuple[int, str]:
    """Returns the key that orders games for rating and numbering: the number, then the date."""
    return saved.number or _NO_NUMBER, dates.in_utc(saved.date) or _NO_DATE


def compare(one: Copy, other: Copy) -> str:
    """Returns what `one` is to `other`. DIVERGED means that each may hold what the other lacks."""
    try:
        return _compare(one, other)
    except (ValueError, TypeError, LookupError):  # A stored log cannot be played.
        return DIVERGED


def _compare(one: Copy, other: Copy) -> str:
    ours, theirs = one.saved.lineage(), other.saved.lineage()
    if ours[-1] == theirs[-1] or one.content() == other.content():
        return SAME
    if ours[-1] in theirs:
        return EARLIER
    if theirs[-1] in ours:
        return LATER
    if one.is_edited or other.is_edited:
        return DIVERGED
    if _leads_to(one, other):
        return SAME if _leads_to(other, one) else EARLIER
    return LATER if _leads_to(other, one) else DIVERGED


def latest(copies: list[Copy]) -> list[Copy]:
    """Returns the copies that no other copy continues, with the best candidate last."""
    found: list[Copy] = []
    for copy in copies:
        orders = [compare(copy, other) for other in found]
        if SAME not in orders and EARLIER not in orders:
            found = [other for other, order in zip(found, orders) if order != LATER] + [copy]
    claims = [
        (copy.saved.counts, copy.saved.finished, copy.is_edited, len(copy.saved.revisions), index)
        for index, copy in enumerate(found)
    ]
    return [found[claim[-1]] for claim in sorted(claims)]


def by_game(copies: list[Copy]) -> dict[tuple[str, str], list[Copy]]:
    games: dict[tuple[str, str], list[Copy]] = {}
    for copy in [c for c in copies if not c.former_id] + [c for c in copies if c.former_id]:
        copy.take_former_id(games)
        games.setdefault(copy.key(), []).append(copy)
    return games


def _leads_to(earlier: Copy, later: Copy) -> bool:
    """Returns whether `later` is `earlier` with nothing added but entries or a date."""
    a, b = earlier.saved, later.saved
    if (a.names, a.colours, a.note, a.counts) != (b.names, b.colours, b.note, b.counts):
        return False
    if a.date and dates.in_utc(a.date) != dates.in_utc(b.date):
        return False
    return _can_go_on_to(earlier, later) or _was_passed_by(earlier, later)


def _written(timeline: Timeline[Any]) -> dict[str, Any]:
    return records.write(timeline, [0] * timeline.game.seats, {})


def _can_go_on_to(earlier: Copy, later: Copy) -> bool:
    """Plays the missing moves and compares, since a record may not keep the entries' order."""
    timeline, goal = from_record(earlier.content()).played(), from_record(later.content()).played()
    if timeline.game.finished():
        return False
    played = [(move.CODE, move.numbers) for move in timeline.moves() if move.CODE != GoTo.CODE]
    try:
        for move in goal.moves():
            if (move.CODE, move.numbers) in played:
                played.remove((move.CODE, move.numbers))
            else:
                timeline.enter(move)
    except ValueError:
        return False
    return not played and _written(timeline) == _written(goal)


def _glance(timeline: Timeline[Any]) -> tuple[Any, ...]:
    """Returns a summary of the game that is far cheaper to compare than its record."""
    game = timeline.game
    return game.phase(), game.player(), Standings(game).totals


def _was_passed_by(earlier: Copy, later: Copy) -> bool:
    goal = earlier.played()
    glance, written = _glance(goal), _written(goal)
    for then in later.states():
        then.game.waives_tie_break = goal.game.waives_tie_break
        if _glance(then) == glance and _written(then) == written:
            return True
    return False
