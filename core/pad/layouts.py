"""A layout says how one game is scored on the pad. It is plain data: see docs/pad.md."""

from typing import Any, Dict

from ..games import ANY_TABLE
from ..options import Options
from .options import HIGHEST, OF_A_LAYOUT, TIE_BREAK, TIE_BREAK_NAMES

Layout = Dict[str, Any]

LONGEST_LABEL = 24  # The limit holds for rows and tie-breaks alike.
MOST_NAMED_ROWS = 30


def fold(name: str) -> str:
    """Returns what two spellings of one row, or one team, have in common."""
    return " ".join(name.lower().replace("_", " ").split())


def players_of(layout: Layout) -> range:
    fewest, most = layout.get("players", (ANY_TABLE[0], ANY_TABLE[-1]))
    return range(fewest, most + 1)


def name_of(tie_break: dict[str, str]) -> str:
    return tie_break.get("row") or tie_break["ask"]


def options_of(layout: Layout) -> Options:
    options = {each.key: layout[each.key] for each in OF_A_LAYOUT if each.key in layout}
    tie_breaks = layout.get(TIE_BREAK.key, ())
    options[TIE_BREAK.key] = [each.get("wins", HIGHEST) for each in tie_breaks]
    options[TIE_BREAK_NAMES.key] = [name_of(each) for each in tie_breaks]
    return options


def change(layout: Layout, key: str, value: Any) -> None:
    """Sets a field, but leaves out one that is 0 or empty, as a layout's file does."""
    layout[key] = value
    if not value:
        del layout[key]


def replace_row(layout: Layout, old: str, new: str) -> None:
    """Renames a row throughout a layout. With no new name, removes the row and its tie-break."""
    for key in ("rows", "negative"):
        if isinstance(layout.get(key), list):
            layout[key] = [new if row == old else row for row in layout[key] if new or row != old]
    if layout.get("negative") == []:
        layout["negative"] = False
    change(layout, "rows", layout["rows"])
    tie_breaks = [each for each in layout.get("tie_break", ()) if new or each.get("row") != old]
    for each in tie_breaks:
        if each.get("row") == old:
            each["row"] = new
    change(layout, "tie_break", tie_breaks)
