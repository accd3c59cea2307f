"""Photosynthesis on the handheld."""

from core.photosynthesis import RULES
from firmware.photosynthesis import flow, lesson, menu, review, score, set_up
from firmware.table.declaration import Declaration

GAME = Declaration(
    RULES,
    play=flow.play,
    menu=menu.items,
    explanation=score.FinalBoard,
    part_label=score.part_label,
    tie=score.ask_for_pieces,
    lesson=lesson.SLIDES,
    set_up=set_up.PhotosynthesisChoices,
    review=review.PhotosynthesisReviewView,
)
