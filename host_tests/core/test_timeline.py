from random import Random

from core import games, log, records
from core.timeline import Timeline
from host_tests.games import each_kind, whole_game


@each_kind
def test_undo_then_redo_is_the_identity_from_anywhere(kind):
    played = records.read(whole_game(kind)).timeline
    game = games.module(played.game.NAME, "rules").new_game(played.game.names, played.game.options)
    timeline, states = Timeline(game, played.log[:]), {0: game.snapshot()}
    while timeline.can_redo():
        timeline.redo()
        states[timeline.end] = game.snapshot()
    chance = Random(1)
    while timeline.end:
        timeline.undo()
        assert game.snapshot() == states[timeline.end]
        if chance.random() < 0.3:
            timeline.redo()
            assert game.snapshot() == states[timeline.end]
    assert list(timeline.play_to(len(played.log)))[-1] == 100
    assert game.snapshot() == played.game.snapshot()


def test_moves_survive_packing():
    moves = [(0,), (63, 0, 126, 127, 128, 999), (5, 4095)]
    packed = log.pack(moves) + log.pack([(1, 2)])
    end = log.entry_end(packed, 0)
    assert log.unpack(packed, 0, end) == moves
    assert log.entry_start(packed, len(packed)) == end
