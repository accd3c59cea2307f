"""History keeps outcomes, so that it needs no rules. Those of earlier versions lack their rows,
and a corrected tie-break outdates some of their ranks. Such a game is played through again.
"""

from core.standings import Standings
from core.timeline import Timeline
from firmware.areas import Area, load
from firmware.saves.saved_game import SavedGame


def bring_up_to_date(saved: SavedGame, with_rows: bool = False) -> None:
    """Of a finished game, and in memory only."""
    has_a_doubtful_tie = saved.has_old_ranks and len(set(saved.totals)) < len(saved.totals)
    if not (has_a_doubtful_tie or (with_rows and saved.rows is None)):
        return
    with Area():
        rules = load("core." + saved.game).RULES
        timeline = Timeline(rules, rules.start(saved.names, saved.options), bytearray(saved.log))
        try:
            for _ in timeline.play_to(saved.end):
                pass
        except (ValueError, TypeError, LookupError):
            return
        timeline.game.waives_tie_break = True
        saved.take_outcome(Standings(timeline.game))
