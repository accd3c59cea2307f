"""The map of the table's own board, which is kept for each number of players and each size."""

from core.bosk.options import MAP, SIZE
from core.options import Options
from firmware.context import Context
from firmware.saves.settings import Setting, Settings


def _last_map(seats: int) -> Setting[list[str] | None]:
    """Declares the rows of the map that was painted last for this number of players."""
    return Setting(f"bosk-map-{seats}", "rows", None)


def _earlier_map(seats: int, size: int) -> Setting[list[str] | None]:
    return Setting(f"bosk-map-{seats}", f"rows{size}", None)


def kept(settings: Settings, seats: int, size: int) -> list[str] | None:
    last = settings.get(_last_map(seats))
    return last if last and len(last) == size else settings.get(_earlier_map(seats, size))


def keep(settings: Settings, seats: int, rows: list[str]) -> None:
    changes, last = [_last_map(seats).to(rows)], settings.get(_last_map(seats))
    if last and len(last) != len(rows):
        changes.append(_earlier_map(seats, len(last)).to(last))
    settings.set(*changes)


def add_the_kept_map(context: Context, seats: int, options: Options) -> None:
    options[MAP.key] = kept(context.store.settings, seats, SIZE.of(options)) or options.get(MAP.key)
