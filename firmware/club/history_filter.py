"""Narrows History to one person, or one kind of game."""

from typing import Callable

from core import games
from core.club.play import seats_of
from firmware.club.ladders import choose_a_kind
from firmware.club.people import Club, choose_a_person
from firmware.context import Context
from firmware.saves.saved_game import SavedGame
from firmware.ui.menu import Item, Menu

_PERSON, _GAME, _ALL = range(3)


def _of_a_person(who: str) -> Callable[[SavedGame], bool]:
    return lambda saved: bool(seats_of(who, saved.names, saved.options))


def _of_a_kind(kind: str) -> Callable[[SavedGame], bool]:
    return lambda saved: saved.kind() == kind


async def ask_which_games(
    context: Context,
) -> tuple[str, Callable[[SavedGame], bool] | None] | None:
    """A title for the list, and which games belong in it. None for going back."""
    club = await Club(context).open()
    menu = Menu(club.ui, "Show only", [Item("A person"), Item("A game"), Item("Show all")])
    while (wish := await menu) in (_PERSON, _GAME):
        if wish == _PERSON:
            if who := await choose_a_person(club, "Whose games?", club.roster.everybody()):
                return club.roster.name(who), _of_a_person(who)
        elif chosen := await choose_a_kind(club):
            kind = chosen[1]
            return games.title_of_kind(kind), _of_a_kind(kind)
    return ("", None) if wish == _ALL else None
