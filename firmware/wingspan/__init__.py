"""Wingspan on the handheld."""

from core.wingspan import RULES
from firmware.table.declaration import Declaration
from firmware.wingspan import flow, lesson, menu, score, set_up

GAME = Declaration(
    RULES,
    play=flow.play,
    menu=menu.items,
    explanation=score.show_explanation,
    part_label=score.part_label,
    tie=score.ask_for_food,
    prepare=flow.draw_the_first_player,
    lesson=lesson.SLIDES,
    set_up=set_up.WingspanChoices,
)
