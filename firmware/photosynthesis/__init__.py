"""Photosynthesis on the handheld."""

from core.photosynthesis import RULES
from firmware.photosynthesis import flow, menu, score
from firmware.table.declaration import Declaration

GAME = Declaration(
    RULES,
    play=flow.play,
    menu=menu.items,
    explanation=score.FinalBoard,
    part_label=score.part_label,
    tie=score.ask_for_pieces,
    has_lesson=True,
    has_set_up=True,
    has_review=True,
)
