"""Checks a device's saves, under random keys, against the scores that it had in memory."""

from typing import Any

from core import score
from firmware.ledger.cached_ladders import cached_ladder
from firmware.ledger.play_order import PlayOrder
from firmware.saves import caches
from firmware.saves.store import Store
from tools.backup.export import export
from tools.common.errors import ToolError
from tools.devices.in_memory import Files, InMemory

_Game = tuple[int, str]  # A game is known by its number and id.


def _pulled(saves: Files, trouble: list[str]) -> dict[_Game, Any]:
    found = {}
    for record in export(Store(InMemory(saves)), trouble):
        result = score(record)
        columns = [[player[key] for player in result["players"]] for key in ("total", "rank")]
        own_id = record["id"].partition("#")[0]  # Old games that share an id are told apart so.
        found[record["number"], own_id] = [result["finished"], *columns]
    return found


def _ladder(saves: Files) -> list[tuple[str, tuple[int, int], float]]:
    store = Store(InMemory(dict(saves)))
    order, cached = PlayOrder(store), cached_ladder(store.storage, caches.ALL)
    list(order.update())
    list(cached.count(order, len(order)))
    ladder = cached.figures
    people = sorted(ladder.order())
    return [(who, ladder.plays_and_wins(who), round(ladder.rating(who), 3)) for who in people]


class ScoreAudit:
    """Each game's totals, ranks and whether it was finished, as last seen in memory."""

    def __init__(self, first_saves: Files) -> None:
        self._live = _pulled(first_saves, [])
        # Only a count is kept, as the screen does not say which game was discarded.
        self._discards = 0
        self.checks = 0

    def note(self, report: dict[str, Any]) -> None:
        """Takes in one report from board/random_keys.py or random_taps.py."""
        if report["event"] == "discarded":
            self._discards += 1
            return
        game, scores = tuple(report["game"]), report["scores"]
        if report["event"] == "opened":
            self._agree(game, scores, "opened again")
        self._live[game] = scores
        if report["event"] == "deleted":
            del self._live[game]

    def check(self, saves: Files) -> None:
        """Checks what `pull` gives, what History lists and the ladder, while the power is off."""
        store, trouble = Store(InMemory(saves)), list[str]()
        found = _pulled(saves, trouble)
        for game, scores in found.items():
            if game not in self._live:
                raise ToolError(f"game {game} is stored, but was deleted or never played")
            self._agree(game, scores, "pulled and scored")
        bare = {name: data for name, data in saves.items() if not name.startswith(caches.FOLDER)}
        if _ladder(saves) != _ladder(bare):
            raise ToolError(f"the cached ladder is {_ladder(saves)}, and not {_ladder(bare)}")
        for saved in store.history().games():
            if saved.finished:
                totals = saved.totals or [None] * len(saved.names)
                self._agree((saved.number, saved.id), [True, totals, saved.ranks], "listed")
        lost = self._live.keys() - found.keys()
        if trouble or len(lost) > self._discards:
            raise ToolError(f"games were lost: {sorted(lost)} {trouble}")
        self._live, self._discards = {game: self._live[game] for game in found}, 0

    def _agree(self, game: Any, scores: Any, how: str) -> None:
        if game in self._live:
            self.checks += 1
            if scores != self._live[game]:
                raise ToolError(f"game {game} stood at {self._live[game]}, but {how} at {scores}")
