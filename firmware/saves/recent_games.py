"""The games that were played last, which Home and the list of games offer first."""

from firmware.saves.setting_list import RECENT_GAMES
from firmware.saves.settings import Settings

_MOST = 10


def _others(settings: Settings, game: str, layout_title: str) -> list[list[str]]:
    return [each for each in settings.get(RECENT_GAMES) if each != [game, layout_title]]


def put_first(settings: Settings, game: str, layout_title: str) -> None:
    others = _others(settings, game, layout_title)
    settings.set(RECENT_GAMES.to([[game, layout_title]] + others[: _MOST - 1]))


def remove(settings: Settings, game: str, layout_title: str) -> None:
    settings.set(RECENT_GAMES.to(_others(settings, game, layout_title)))
