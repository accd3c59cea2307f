"""Writes the table of options in docs/formats.md, from the games' own declarations."""

import json
import re
from itertools import groupby
from typing import Any

from core import games, records
from core.options import Option
from tools.common.paths import ROOT

PAGE = ROOT / "docs/formats.md"
_HEAD = "| Game | Option | Values | Left out | On the set-up screen |\n|---|---|---|---|---|\n"


def _code(value: object) -> str:
    return "`" + json.dumps(value).strip('"') + "`"


def _span(counts: list[int]) -> str:
    return f"{counts[0]}–{counts[-1]}" if counts[1:] else str(counts[0])


def _row(listing: games.Listing, option: Option[Any]) -> str:
    values = "a seat" if option.is_seat else ", ".join(_code(value) for value, _ in option.choices)
    counts = range(listing.fewest_players, listing.most_players + 1)
    default = _code(option.default_for(counts[0]))
    if option.depends_on_seats:
        runs = [(value, list(run)) for value, run in groupby(counts, option.default_for)]
        default = ", ".join(f"{_code(value)} for {_span(run)} players" for value, run in runs)
    cells = (listing.title, f"`{option.key}`", values or "see below", default, option.label)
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
