"""The end of Bosk: the tie-break, and the way to its explanation."""

from core.bosk.moves import SetLastStart
from core.bosk.rules import ROUNDS, SUMMER, UNKNOWN, WINTER, Bosk
from core.game import BLANK, NOBODY
from core.options import POINTS
from firmware.bosk.explanation import WinterExplanation
from firmware.table.table import Table
from firmware.table.who_won import ask_who_won
from firmware.ui.menu import Item, Menu, call


def part_label(game: Bosk, seat: int, part: str) -> str:
    if (game.detail == POINTS and part == WINTER) or (part == SUMMER and not game.trees):
        return part
    if part == SUMMER:
        return "summer, " + (
            "the trails" if game.summer_corrections[seat] == BLANK else "corrected"
        )
    corrected = game.any_typed() and game.is_counted()
    return "winter, " + ("corrected" if corrected else "the regions")


def show_regions(table: Table[Bosk], seat: int = NOBODY) -> WinterExplanation:
    """Returns winter's explanation, which is the same for every seat."""
    return WinterExplanation(table)


async def ask_who_started(table: Table[Bosk], may_go_back: bool) -> bool:
    """Asks who started the last round.

    The cursor starts on the answer that names no winner, in case of one press too many.
    """
    names = table.game.names
    items = [Item("Nobody knows", note="The win is shared")]
    items += [
        Item(name, note="A tie goes clockwise from here", seat=s) for s, name in enumerate(names)
    ]
    items.append(Item("Name the winner", call(ask_who_won, table)))
    menu = Menu(table.ui, f"Tie: who started round {ROUNDS}?", items)
    menu.hints = ("Choose", "Back" if may_go_back else "", "")
    place = await menu
    return place is not None and table.play(SetLastStart(place - 1 if place else UNKNOWN))
