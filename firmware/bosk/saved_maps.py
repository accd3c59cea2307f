"""The map of the table's own board, which is kept for each number of players and each size."""

from core.bosk.options import MAP, SIZE
from core.options import Options
from firmware.context import Context
from firmware.saves.settings import Settings

_LAST = "rows"  # the one that was painted last


def _section(seats: int) -> str:
    return f"bosk-map-{seats}"


def kept(settings: Settings, seats: int, size: int) -> list[str] | None:
    last = settings.get(_section(seats), _LAST, ())
    return last if len(last) == size else settings.get(_section(seats), f"{_LAST}{size}", None)


def keep(settings: Settings, seats: int, rows: list[str]) -> None:
    changes = {_LAST: rows}
    last = settings.get(_section(seats), _LAST, rows)
    if len(last) != len(rows):
        changes[f"{_LAST}{len(last)}"] = last
    settings.update(_section(seats), changes)


def add_the_kept_map(context: Context, seats: int, options: Options) -> None:
    options[MAP.key] = kept(context.store.settings, seats, SIZE.of(options)) or options.get(MAP.key)
