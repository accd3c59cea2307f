"""The BG Stats link of a record."""

import sys
from datetime import UTC, datetime
from typing import Any

from core import bgstats, dates, records
from firmware.saves.transfer import play_id
from tools.errors import ToolError


def link_for(record: Any, date: str | None) -> str:
    reading = records.read(record)
    if not reading.game.finished():
        raise ToolError("the game is not finished, so it is no play for BG Stats yet")
    try:
        played = dates.normal(date) if date else reading.date
    except ValueError:
        raise ToolError("--date must be like 2026-12-25 or '2026-12-25 19:30:00'") from None
    if not played:
        played = datetime.now(UTC).strftime("%Y-%m-%d")
        print(f"The record has no date: using today, {played}. --date sets one.", file=sys.stderr)
    return bgstats.link(reading.game, play_id(reading), played)
