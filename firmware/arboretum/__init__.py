"""Arboretum on the handheld."""

from core.arboretum import RULES
from firmware.arboretum import explain, flow, menu, setup
from firmware.table.declaration import Declaration

GAME = Declaration(
    RULES,
    play=flow.play,
    menu=menu.items,
    working=explain.BestPaths,
    ending=explain.show_every_path,
    tie=menu.TIE,
    set_up=setup.rows,
)
