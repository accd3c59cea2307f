"""The deal, the turn and the end, on one screen."""

from firmware.ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_TEXT = (
    "Deal:",
    "7 cards each. 6, 8 or 10 species for 2, 3 or 4 players.",
    "Turn:",
    "Draw two, from the deck or any discard pile. Plant one beside another. Discard one.",
    "End:",
    "The turn that empties the deck.",
)


def reminder(app: "App") -> Page:
    return Page(app, "How to play", _TEXT)
