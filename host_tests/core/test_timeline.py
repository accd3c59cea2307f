from core import move_log
from core.moves import Finish
from core.photosynthesis.corrections import Put, SetTokens


def test_moves_are_packed_as_the_manual_says():
    first = move_log.pack([Put(0, 126), SetTokens(1, 127, 128, 999), Finish()])
    assert list(first) == [0x80, 0, 126, 0xC2, 1, 127, 0, 127, 127, 1, 0, 127, 7, 103, 0xFF]
    both = first + move_log.pack([Put(1, 2)])
    assert move_log.entry_end(both, 0) == move_log.entry_start(both, len(both)) == len(first)
    assert move_log.unpack(both, 0, len(first)) == [
        (0, [0, 126]),
        (2, [1, 127, 128, 999]),
        (63, []),
    ]
