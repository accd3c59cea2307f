"""A refereed game of Photosynthesis on the handheld, for tests."""

from core import records
from core.photosynthesis.board import cell_at
from host_tests.handheld import WatchedHandheld
from tools.replay import photosynthesis

OPENING = ["place 3,0", "place -3,0", "place 2,1", "place 0,-3", "energy 0 12"]


def refereeing(*moves, **options):
    players = [{"name": "A"}, {"name": "B"}]
    record = {"game": "photosynthesis", "players": players, "moves": moves, "options": options}
    handheld = WatchedHandheld()
    photosynthesis.play(handheld, records.read(record))
    return handheld


def at(handheld, q, r):
    return photosynthesis.point_at(handheld, cell_at(q, r))
