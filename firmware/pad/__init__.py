"""The score pad on the handheld."""

from core.pad import RULES
from firmware.pad import flow
from firmware.table.declaration import Declaration

GAME = Declaration(
    RULES,
    play=flow.play,
    menu=flow.menu,
    tie=flow.break_the_tie,
    has_lesson=True,
    has_set_up=True,
)
