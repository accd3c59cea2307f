"""The two ladders that a game's ending tells of: that of all games, and that of its kind.

Only one is whole in memory at a time, since a game leaves no room for two of a large club.
"""

from typing import Iterator

from core.club.ladder import Ladder
from core.club.play import Play
from firmware.ledger.cached_ladders import cached_ladder
from firmware.ledger.play_order import PlayOrder
from firmware.saves.caches import ALL
from firmware.saves.saved_game import SavedGame
from firmware.saves.store import Store


def prepare(store: Store, saved: SavedGame) -> Iterator[int]:
    """Updates and stores both during a game, so that its ending has nothing to count."""
    if saved.has_only_guests():
        return
    order = PlayOrder(store)
    yield from order.update()
    yield 20
    stop = order.count_before(order.place_of(saved))
    for percent, kind in ((40, ALL), (60, saved.kind())):
        cached = cached_ladder(store.storage, kind)
        if cached.is_behind(stop):
            yield percent
            yield from cached.count(order, stop)


def before(store: Store, saved: SavedGame, play: Play, found: list[Ladder]) -> Iterator[int]:
    """Adds both to `found` as they stood before the game, with only what its ending needs."""
    order = PlayOrder(store)
    if not order.lacks_at_most(saved.number):
        yield from order.update()
    stop = order.count_before(order.place_of(saved))
    for kind in (ALL, play.kind):
        cached = cached_ladder(store.storage, kind)
        yield from cached.count(order, stop, keeps=False)
        found.append(cached.figures.narrowed_to(play))
