"""Arboretum on the handheld."""

from core.arboretum import RULES
from firmware.arboretum import flow, lesson, menu, review, score
from firmware.table.declaration import Declaration

GAME = Declaration(
    RULES,
    play=flow.play,
    menu=menu.items,
    explanation=score.show_paths,
    ending=score.show_paths,
    tie=score.ask_for_species,
    lesson=lesson.SLIDES,
    review=review.ArboretumReviewView,
)
