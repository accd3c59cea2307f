"""Wingspan on the handheld."""

from core.wingspan import RULES
from firmware.table.declaration import Declaration
from firmware.wingspan import flow, menu, preparing, reveal

GAME = Declaration(
    RULES,
    play=flow.play,
    menu=menu.items,
    working=reveal.whole_sheet,
    ending=reveal.Reveal,
    part_label=reveal.part_label,
    tie=menu.TIE,
    prepare=preparing.draw_the_first_player,
)
