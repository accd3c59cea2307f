"""Bosk on the handheld."""

from core.bosk import RULES
from firmware.bosk import flow, maps, menu, regions
from firmware.table.declaration import Declaration

GAME = Declaration(
    RULES,
    play=flow.play,
    menu=menu.items,
    working=regions.Regions,
    ending=regions.Regions,
    part_label=regions.part_label,
    prepare=maps.add_the_kept_map,
)
