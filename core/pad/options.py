"""The options of a pad. A layout gives all but the teams, and a game keeps its own copy of them."""

from typing import Any

from ..options import WINNERS, Option

HIGHEST, LOWEST, TOGETHER = "highest", "lowest", "together"
MOST_ROWS = 99  # or rounds
MOST_TIE_BREAKS = 4

TITLE = Option("title", default="", recorded=False, down_to=WINNERS)
BGG_ID: Option[int | None] = Option("bgg_id", default=None, down_to=WINNERS)
WINS = Option(
    "wins",
    default=HIGHEST,
    choices=((HIGHEST, "highest"), (LOWEST, "lowest"), (TOGETHER, "all together")),
    down_to=WINNERS,
)
ROWS: Option[list[str] | None] = Option("rows", default=None)  # without them, it has rounds
ROUNDS: Option[int | None] = Option("rounds", default=None)  # how many; None is open-ended
ENDS_AT: Option[int | None] = Option("ends_at", default=None)
# Whether numbers may be below 0, or the rows in which they may.
NEGATIVE: Option[bool | list[str]] = Option("negative", default=True)
TIE_BREAK: Option[list[str] | None] = Option("tie_break", default=None)  # HIGHEST or LOWEST
# What each counts. One that is the name of a row compares that row; the rest are asked for.
TIE_BREAK_NAMES: Option[list[str] | None] = Option("tie_break_names", default=None)
TEAMS: Option[list[str | None] | None] = Option("teams", default=None, recorded=False)  # by seat

OF_A_LAYOUT: tuple[Option[Any], ...] = (
    TITLE,
    BGG_ID,
    WINS,
    ROWS,
    ROUNDS,
    ENDS_AT,
    NEGATIVE,
    TIE_BREAK,
    TIE_BREAK_NAMES,
)
