"""Fills the pad with small numbers, on the layout that the `title` option names."""

from random import Random
from typing import Any

from core.moves import Finish, write
from core.pad import RULES
from core.pad.layouts import options_of
from core.pad.rules import TIE_ROW, Pad
from core.pad.supplied_layouts import SUPPLIED_LAYOUTS
from core.timeline import Timeline


def play(chance: Random, names: list[str], options: dict[str, Any]) -> Timeline[Pad]:
    (layout,) = [
        each for each in SUPPLIED_LAYOUTS if each["title"] == options.get("title", "Skull King")
    ]
    game = RULES.start(names, options_of(layout) | options)
    timeline, row = Timeline(RULES, game), 0
    while row in game.rows():
        for seat in range(game.seats):
            timeline.enter(write(row, seat, max(chance.randint(-9, 30), game.line(row).least)))
        row += 1
    for level in range(len(game.tie_breaks)):
        for seat in range(game.seats if game.tie_row(level) >= TIE_ROW else 0):
            timeline.enter(write(TIE_ROW + level, seat, chance.randrange(9)))
    timeline.enter(Finish())
    return timeline
