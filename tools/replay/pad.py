"""Presses the buttons for a pad's record. Where no layout fits it, one is made on the handheld."""

from core.pad import options as chosen
from core.pad.layouts import LONGEST_LABEL, MOST_NAMED_ROWS, Layout, fold, options_of, players_of
from core.pad.options import LOWEST
from core.pad.rules import TIE_ROW, Pad
from core.records.reading import Reading
from firmware.ui.keyboard import KEYS
from tools.replay import sheets
from tools.replay.handheld import Handheld


def play(handheld: Handheld, reading: Reading[Pad]) -> None:
    game = reading.game
    layouts = [each for each in handheld.choose_a_game(game.NAME).view.layouts if each]
    fitting = [layout for layout in layouts if _fits(layout, game)]
    if fitting:
        handheld.choose(fitting[0]["title"])
    else:
        _make_a_layout(handheld, game, [layout["title"] for layout in layouts])
    handheld.choose_options(game.NAME, game.seats, game.options)
    _form_teams(handheld, game)
    sheets.fill_in(handheld.begin(), game, sheets.cells_of(game))


def _fits(layout: Layout, game: Pad) -> bool:
    ours = {each.key: each.default_for(game.seats) for each in chosen.OF_A_LAYOUT}
    ours |= options_of(layout)
    theirs = game.options | {chosen.TITLE.key: chosen.TITLE.of(game.options) or layout["title"]}
    is_the_same = all((value or None) == (theirs[key] or None) for key, value in ours.items())
    return is_the_same and game.seats in players_of(layout)


def _typeable(words: str, taken: list[str]) -> str:
    """Returns the nearest words that can be typed and are not yet in `taken`, and adds them."""
    kept = "".join(letter if letter in "".join(KEYS) else " " for letter in words)
    kept = found = " ".join(kept.split())[:LONGEST_LABEL].strip()
    count = 1
    while not found or fold(found) in map(fold, taken):
        count += 1
        found = f"{kept[: LONGEST_LABEL - 3]} {count}".strip()
    taken.append(found)
    return found


def _make_a_layout(handheld: Handheld, game: Pad, titles: list[str]) -> None:
    """Makes a layout with all that the result depends on. Too many rows to name become rounds."""
    title = _typeable(chosen.TITLE.of(game.options) or "Our game", titles)
    handheld.choose("A new layout").type(title)
    names: list[str] = []
    if 0 < len(game.labels) <= MOST_NAMED_ROWS:
        handheld.choose("Rows")
        for label in game.labels:
            handheld.choose("Add a row").type(_typeable(label, names))
        handheld.press("B")
    rows, layout = names[:], handheld.view.layout
    handheld.adjust("Winner", lambda: layout.get("wins", "highest"), chosen.WINS.of(game.options))
    if game.tie_breaks:
        handheld.choose("Tie-breaks")
        for level, (name, wins) in enumerate(game.tie_breaks):
            row = game.tie_row(level)
            if handheld.choose("Add a tie-break").screen_name == "Menu":
                handheld.choose(rows[row] if row < TIE_ROW else "Another number")
            if handheld.screen_name == "Keyboard":
                handheld.type(_typeable(name, names))
            if wins == LOWEST:
                handheld.take(level)
        handheld.press("B")
    handheld.choose("Save")


def _form_teams(handheld: Handheld, game: Pad) -> None:
    sides = list(game.sides())
    teams = sorted({side for side in sides if sides.count(side) > 1})
    if teams and not game.together:
        handheld.choose("Teams")
        for seat, side in enumerate(sides):
            if side in teams:
                handheld.take(seat).press(*["A"] * teams.index(side))
        handheld.press("B")
