"""The score pad on the handheld."""

from core.pad import RULES
from firmware.pad import flow, lesson, set_up
from firmware.table.declaration import Declaration

GAME = Declaration(
    RULES,
    play=flow.play,
    menu=flow.menu,
    tie=flow.break_the_tie,
    lesson=lesson.SLIDES,
    set_up=set_up.PadChoices,
)
