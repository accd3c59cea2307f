"""History keeps ranks, so that it needs no rules. A corrected tie-break outdates some."""

from core.standings import Standings
from core.timeline import Timeline
from firmware.areas import Area, load
from firmware.saves.saved_game import SavedGame


def winners_of(saved: SavedGame) -> list[int]:
    if not (saved.has_old_ranks and len(set(saved.totals)) < len(saved.totals)):
        return saved.winners()
    with Area():
        rules = load("core." + saved.game).RULES
        timeline = Timeline(rules, rules.start(saved.names, saved.options), bytearray(saved.log))
        try:
            for _ in timeline.play_to(saved.end):
                pass
        except (ValueError, TypeError, LookupError):
            return saved.winners()
        return Standings(timeline.game).winners
