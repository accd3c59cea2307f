"""The deal, the turn and the end, on one screen."""

from firmware.ui.menu import Item, call
from firmware.ui.page import Page
from firmware.ui.ui import Ui

_TEXT = (
    "Deal:",
    "7 cards each. 6, 8 or 10 species for 2, 3 or 4 players.",
    "Turn:",
    "Draw two, from the deck or any discard pile. Plant one beside another. Discard one.",
    "End:",
    "The turn that empties the deck.",
)


def how_to_play(ui: Ui) -> Item:
    return Item("How to play", call(Page, ui, "How to play", _TEXT))
