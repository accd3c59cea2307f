"""Writes the table of options in docs/formats.md, from the games' own declarations."""

import json
import re
from typing import Any

from core import games, records
from core.options import Option
from tools.paths import ROOT

PAGE = ROOT / "docs/formats.md"
_HEAD = "| Game | Option | Values | Left out | On the set-up screen |\n|---|---|---|---|---|\n"


def _code(value: object) -> str:
    return "`" + json.dumps(value).strip('"') + "`"


def _row(listing: games.Listing, option: Option[Any]) -> str:
    values = "a seat" if option.is_seat else ", ".join(_code(value) for value, _ in option.choices)
    counts = range(games.FEWEST_PLAYERS, listing.most_players + 1)
    default = _code(option.default_for(counts[0]))
    if option.depends_on_seats():
        default = ", ".join(f"{_code(option.default_for(n))} for {n} players" for n in counts)
    cells = (listing.title, f"`{option.key}`", values or "a list", default, option.label)
    return "| " + " | ".join(cells) + " |\n"


def page() -> str:
    rows = [
        _row(listing, option)
        for listing in games.GAMES
        for option in records.format_of(listing.name).rules.options
        if option.recorded
    ]
    old = re.escape(_HEAD) + r"(\|.*\n)*"
    return re.sub(old, lambda _: _HEAD + "".join(rows), PAGE.read_text(encoding="utf-8"))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
