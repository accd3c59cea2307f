"""What the benchmarks press, planned once on the firmware in this process."""

from functools import cache
from random import Random

from core.arboretum.cards import card
from core.arboretum.paths import MIDDLE, WIDTH
from core.photosynthesis.board import CELLS, piece
from firmware.saves import transfer
from firmware.saves.store import Store
from tools import tour
from tools.examples import example
from tools.replay import plan
from tools.sim import flash

_KINDS: tuple[tuple[str, dict[str, object]], ...] = (
    ("photosynthesis", {"rounds": 24}),
    ("arboretum", {}),
    ("bosk", {"autumn": "follow"}),
    ("wingspan", {}),
)


@cache
def game_tour(game: str) -> tour.Tour:
    """With the most players, typed names, and every screen of the game."""
    touring = tour.Tour()
    for leg in (tour.players, *tour.GAME_LEGS[game]):
        leg(touring)
    return touring


@cache
def late_in_a_long_game() -> list[str]:
    record = example("photosynthesis", 4, 3, rounds=24)
    record |= {"moves": record["moves"][:-1], "finished": False}
    return plan(record)


@cache
def history(count: int) -> flash.Files:
    """The largest game of each kind, in turn."""
    games = [
        example(game, 5 if game == "wingspan" else 4, 1, **options) for game, options in _KINDS
    ]
    stored = [transfer.from_record(record | {"date": "2026-12-25 19:30:00"}) for record in games]
    files: flash.Files = {}
    store = Store(flash.in_memory(files))
    for number in range(1, count + 1):
        saved = stored[number % len(stored)]
        saved.number, saved.id = number, f"{number:08x}"
        store.history().put(saved)
    return files


def full_board() -> list[int]:
    chance = Random(1)
    return [piece(chance.randrange(4), chance.randint(1, 3)) for _ in range(CELLS)]


def dense_layouts() -> list[list[tuple[int, int]]]:
    """17 cards that rise both east and south, in as few and as many species as can be."""
    places = [(x, y) for y in range(4) for x in range(5)][:17]
    ways = ([y for _, y in places], [(x + 2 * y) % 6 for x, y in places], [x for x, _ in places])
    return [
        [(MIDDLE + y * WIDTH + x, card(s, x + y + 1)) for (x, y), s in zip(places, way)]
        for way in ways
    ]
