"""Recounts the roster and ladders after a restore, to spare the device that slow job."""

from typing import Iterator

from firmware.ledger.cached_ladder import CachedLadder
from firmware.ledger.ladder_update import LadderUpdate, count
from firmware.ledger.roster import Roster
from firmware.saves.history import NO_LIMIT
from firmware.saves.store import Store

_MOST_KINDS = 12  # Each cached ladder may take a block of flash. The rest are counted on demand.


def recount(store: Store) -> Iterator[int]:
    """Yields the percentage done."""
    for percent in Roster(store).build():
        yield percent // 3
    update = LadderUpdate(store)
    for percent in update.steps():
        yield (100 + percent) // 3
    by_kind = [CachedLadder(kind) for kind in update.overall.by_plays()[:_MOST_KINDS]]
    for cached in by_kind:
        cached.read(store.storage, NO_LIMIT)
    for percent in count(store, by_kind, NO_LIMIT) if by_kind else ():
        yield (200 + percent) // 3
    for cached in [update.overall] + by_kind:
        cached.keep(store.storage)
