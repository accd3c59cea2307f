"""The club's own menu, and that of one kind of game."""

from core import games
from firmware.club import ladders
from firmware.club.best_scores import show_best_scores
from firmware.club.people import Club
from firmware.club.roster_editor import RosterEditor
from firmware.context import Context
from firmware.ui.menu import Item, Menu, call


async def show_the_club(context: Context) -> None:
    club = await Club(context).open()
    items = [
        Item("Ladder", call(ladders.show, club), note="Over all games"),
        Item("Tonight", call(ladders.show_tonight, club), note="This evening's own ladder"),
        Item("Games", call(_games, club), note="Each one's ladder and records"),
        Item("People", call(RosterEditor, club), note="Names, colours and marks"),
    ]
    await ClubMenu(club.ui, "Club", items)
    context.store.settings.forget()


class ClubMenu(Menu):
    row_height = 30


async def _games(club: Club) -> None:
    place = 0
    while chosen := await ladders.choose_a_kind(club, place):
        place, kind = chosen
        items = [
            Item("Ladder", call(ladders.show, club, kind), note="Rated by this game alone"),
            Item("Records", call(show_best_scores, club, kind)),
        ]
        await ClubMenu(club.ui, games.title_of_kind(kind), items)
