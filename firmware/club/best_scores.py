"""The best scores of one kind of game."""

from core import games
from firmware.club.ladders import counted
from firmware.club.people import Club
from firmware.club.two_line_menu import TwoLineMenu
from firmware.ledger.cached_best_scores import CachedBestScores
from firmware.ui.draw import sentence
from firmware.ui.menu import Item
from firmware.ui.names import fitted


async def show_best_scores(club: Club, kind: str) -> None:
    cached, items = CachedBestScores(club.store.storage, kind), []
    await club.count("Counting", club.store.rewrite_old_history())
    if club.period:
        await club.count_plays(cached.best_scores.add, kind)
    else:
        await counted(club, cached)
    for best_score in cached.best_scores.all():
        name = club.roster.name(best_score.who, best_score.name)
        note = fitted(f"{name}, in game {best_score.number}", [name], 222)
        items.append(
            Item(sentence(best_score.label.replace("_", " ")), None, str(best_score.value), note)
        )
    if items:
        await BestScoreList(club.ui, games.title_of_kind(kind), items)
    else:
        club.ui.toast("Nobody holds a record yet")


class BestScoreList(TwoLineMenu):
    corner = "Records"
    hints = ("", "Back", "")
