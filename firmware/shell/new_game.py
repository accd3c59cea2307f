"""Choosing a game, and going on to its set-up."""

from firmware.areas import Area
from firmware.context import Context
from firmware.table.loading import Loading


async def set_up_a_game(context: Context) -> str | None:
    """The name of a game that is now ready to play."""
    entry: list[str] | None = None
    while entry := await _choose(context, entry):
        with Area():
            shell = await Loading(context.ui, entry[0], 0, "firmware.table.set_up")
            if await shell.set_up(context, *entry):
                return entry[0]
    return None


async def _choose(context: Context, before: list[str] | None) -> list[str] | None:
    with Area():
        from firmware.shell.game_list import GameList

        listing = GameList(context)
        listing.cursor = listing.entries.index(before) if before in listing.entries else 0
        place = await listing
        return None if place is None else listing.entries[place]
