"""Narrows History to one person, or one kind of game."""

from core import games
from firmware.club.ladders import choose_a_kind
from firmware.club.people import Club, choose_a_person
from firmware.context import Context
from firmware.destinations import ToHistory
from firmware.ui.menu import Item, Menu

_PERSON, _GAME, _ALL = range(3)


async def filter_history(context: Context) -> ToHistory | None:
    """Returns the top of the list that is wanted, or None for going back."""
    club = await Club(context).open()
    menu = Menu(club.ui, "Show only", [Item("A person"), Item("A game"), Item("Show all")])
    while (wish := await menu) in (_PERSON, _GAME):
        if wish == _PERSON:
            if who := await choose_a_person(club, "Whose games?", club.roster.everybody()):
                return ToHistory(club.roster.name(who), person=who)
        elif chosen := await choose_a_kind(club):
            kind = chosen[1]
            return ToHistory(games.title_of_kind(kind), kind=kind)
    return ToHistory() if wish == _ALL else None
