"""A small game of each kind, explained in full. The sums were worked out from the rules."""

from core import explain


def explained(game, ada, bo, **top):
    players = [ada | {"name": "Ada"}, bo | {"name": "Bo"}]
    return explain({"game": game, "players": players} | top).splitlines()[2:]


def test_photosynthesis():
    ada = {"pieces": [[0, 0, 2]], "tokens": [19, 14], "energy": 8}
    assert explained("photosynthesis", ada, {"pieces": [[1, 0, 1]]}) == [
        "       ..  ..  ..  ..",
        "     ..  ..  ..  ..  ..",
        "   ..  ..  ..  ..  ..  ..",
        " ..  ..  ..  A2 [B1] ##  ..",
        "   ..  ..  ..  ..  ..  ..",
        "     ..  ..  ..  ..  ..",
        "       ..  ..  ..  ..",
        "",
        "A Ada, B Bo; 0 seed to 3 large; [ ] shaded piece, ## shadow",
        "",
        "The sun is on side 0, in the west.",
        "Ada: tokens 19 + 14; 8 energy gives 2",
        "  income from sun sides 0-5: 2 2 2 2 2 2",
        "Bo: tokens none; 0 energy gives 0",
        "  income from sun sides 0-5: 0 1 1 1 1 1",
        "",
        "1. Ada: 35 = 33 tokens + 2 energy",
        "2. Bo: 0 = 0 tokens + 0 energy",
        "Ada wins on points.",
    ]


def test_arboretum():
    ada = {"hand": ["oak 8", "oak 2"], "arboretum": [["maple 1", "maple 2"]]}
    lines = explained("arboretum", ada, {"hand": ["oak 1", "maple 3"]})
    assert lines[lines.index("maple: in hand Ada 0, Bo 3; the right goes to Bo") + 1 :] == [
        "  Ada: 2 cards + 1 starts on 1 = 3 (no right, not scored)",
        "    maple 1 > maple 2",
        "  Bo: no path",
        "oak: in hand Ada 2 (8 cancelled by the 1), Bo 1; the right goes to Ada",
        "  Ada: no path",
        "",
        "1. Ada: 0 (tie-break: 1 species to 0)",
        "2. Bo: 0 (tie-break: 0 species to 1)",
        "Not finished. In the lead: Ada.",
    ]


def test_bosk():
    regions = [[4, 4], [0, 2], *[[0, 0]] * 6]
    ada, bo = {"trees": [[1, 9, 3]]}, {"trees": [[9, 9, 1]]}
    assert explained("bosk", ada, bo, regions=regions, finished=True)[:8] == [
        "Summer, by sum of tree values",
        "  row 9: Ada 3 (first, +2), Bo 1 (second, +1)",
        "  column 1: Ada 3 (alone, +3)",
        "  column 9: Bo 1 (alone, +3)",
        "Winter, by squares controlled",
        "  green: Ada 4 (tied first, +4), Bo 4 (tied first, +4)",
        "  yellow: Bo 2 (alone, +8)",
        "  brown: nobody",
    ]


def test_wingspan():
    ada, bo = {"goal_points": 9, "nectar": [2, 0, 1]}, {"nectar": [2, 0, 3]}
    assert explained("wingspan", ada, bo)[:7] == [
        "Round goals were given as points.",
        "Nectar: forest (pays 5, 2)",
        "  Ada 2 (tied 1st, +3), Bo 2 (tied 1st, +3)",
        "Nectar: grassland (pays 5, 2)",
        "  Ada 0 (+0), Bo 0 (+0)",
        "Nectar: wetland (pays 5, 2)",
        "  Ada 1 (2nd, +2), Bo 3 (1st, +5)",
    ]
    assert explained("wingspan", {"goals": [7, 0, 0, 0]}, {}, options={"goals": "blue"})[:2] == [
        "Round 1 goal (pays 1 each, up to 5)",
        "  Ada 7 (+5), Bo 0 (+0)",
    ]
