"""The games that were played last."""

from firmware.context import Context

_RECENT = 10


def recent(context: Context) -> list[list[str]]:
    """What was played lately, the last first: a game's name, and any layout's title."""
    last = context.store.settings.get("device", "last_game", "")
    return context.store.settings.get("device", "recent", [[last, ""]] if last else [])


def put_first(context: Context, game: str, title: str) -> None:
    others = [each for each in recent(context) if each != [game, title]]
    latest = [[game, title]] + others[: _RECENT - 1]
    context.store.settings.update("device", {"last_game": game, "recent": latest})
