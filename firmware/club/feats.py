"""The records of one kind of game."""

from core import games
from core.club.feats import Feats
from firmware.books.counting import go_through
from firmware.books.plays import play_of
from firmware.club.cards import Cards
from firmware.club.people import Club
from firmware.saves.saved_game import SavedGame
from firmware.ui.menu import Item
from firmware.ui.names import fitted
from firmware.ui.paint import sentence


async def show_feats(club: Club, kind: str) -> None:
    feats, items = Feats(), []

    def visit(saved: SavedGame) -> None:
        if saved.kind() == kind and (play := play_of(saved, with_rows=True)):
            feats.add(play)

    await club.count("Counting", go_through(club.store, visit))
    for feat in feats.all():
        name = club.roster.name(feat.who, feat.name)
        note = fitted(f"{name}, in game {feat.number}", [name], 222)
        items.append(Item(sentence(feat.label.replace("_", " ")), None, str(feat.value), note))
    if items:
        await Records(club.ui, games.title_of_kind(kind), items)
    else:
        club.ui.toast("Nobody holds a record yet")


class Records(Cards):
    corner = "Records"
    hints = ("", "Back", "")
