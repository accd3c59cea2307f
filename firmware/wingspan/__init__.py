"""Wingspan on the handheld."""

from core.wingspan import RULES
from firmware.table.declaration import Declaration
from firmware.wingspan import flow, menu, score

GAME = Declaration(
    RULES,
    play=flow.play,
    menu=menu.items,
    explanation=score.show_explanation,
    part_label=score.part_label,
    tie=score.ask_for_food,
    prepare=flow.draw_the_first_player,
    has_lesson=True,
    has_set_up=True,
)
