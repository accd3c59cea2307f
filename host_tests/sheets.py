"""A record of each kind of score sheet, with its totals, ranks and verdict worked out on paper."""

import pytest

_NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def table(game, *columns, **top):
    players = [{"name": name} | column for name, column in zip(_NAMES, columns)]
    return {"game": game, "players": players} | top


def each(key, *values):
    return [{key: value} for value in values]


_DUET = {"goal_prizes": [[3], [4], [5], [6]]}
_FLOCK = {"goal_prizes": [[5, 3, 1], [6, 4, 2], [7, 5, 3], [8, 6, 4]]}
_TIED = each("birds", 40, 40, 12)
_ROUTES = [{"Routes": 60, "Tickets": -4, "Longest path": n} for n in (0, 10)]
SHEETS = {
    "totals": (table("bosk", *each("total", 31, 44, -2)), [31, 44, -2], [2, 1, 3], "points"),
    "totals-for-eight": (
        table("photosynthesis", *each("total", 8, 7, 6, 5, 4, 3, 2, 2500)),
        [8, 7, 6, 5, 4, 3, 2, 2500],
        [2, 3, 4, 5, 6, 7, 8, 1],
        "points",
    ),
    "totals-alone": (table("arboretum", {"total": 9}), [9], [1], "points"),
    "totals-shared": (table("wingspan", *each("total", 80, 80)), [80, 80], [1, 1], "shared"),
    "totals-named": (
        table("arboretum", *each("total", 20, 20, 20, 3), winners=["Cy", 0]),
        [20, 20, 20, 3],
        [1, 3, 1, 4],
        "shared",
    ),
    "winners": (
        table("bosk", *each("total", None, None, None), winners=["Bo", "Cy"]),
        [None] * 3,
        [3, 1, 1],
        "table",
    ),
    "nobody-won": (
        table("wingspan", *each("total", None, None), winners=[]),
        [None] * 2,
        [1, 1],
        "table",
    ),
    "bosk-points": (
        table("bosk", {"summer": 12, "winter": 20}, {"summer": 14, "winter": 18}, last_start=1),
        [32, 32],
        [2, 1],
        "tie-break",
    ),
    "bosk-tied-for-second": (
        table("bosk", *[{"summer": n, "winter": 9} for n in (5, 2, 2)], last_start=2),
        [14, 11, 11],
        [1, 3, 2],
        "points",
    ),
    "bosk-named": (
        table("bosk", {"summer": 12, "winter": 20}, {"summer": 14, "winter": 18}, winners=[0]),
        [32, 32],
        [1, 2],
        "tie-break",
    ),
    "arboretum-species": (
        table("arboretum", *each("points", {"oak": 9, "maple": 4}, {"willow": 11})),
        [13, 11],
        [1, 2],
        "points",
    ),
    "arboretum-list": (
        table("arboretum", *each("points", [3, 0, 5], [0, 12, 0])),
        [8, 12],
        [2, 1],
        "points",
    ),
    "food-not-known": (
        table("wingspan", *_TIED, winners=["Bo"]),
        [40, 40, 12],
        [2, 1, 3],
        "tie-break",
    ),
    "alone": (table("wingspan", {"birds": 50, "eggs": 7}), [57], [1], "points"),
    "nectar-points": (table("wingspan", *each("nectar", 9, 12)), [9, 12], [2, 1], "points"),
    "hummingbirds": (
        table("wingspan", {"hummingbirds": [-3, 0, 4, 8, 10]}, {"hummingbirds": -15, "other": -5}),
        [19, -20],
        [1, 2],
        "points",
    ),
    # Ada wins round 1, round 2 is tied, Bo wins round 3, and nobody has anything in round 4.
    "duet": (
        table(
            "wingspan",
            {"goals": [2, 3, 1, 0], "duet": 6},
            {"goals": [1, 3, 4, 0], "duet": 9},
            options=_DUET,
        ),
        [3 + 4 + 6, 4 + 5 + 9],
        [2, 1],
        "points",
    ),
    "flock": (
        table(
            "wingspan",
            *[
                {"goals": [n, 0, 0, 0], "nectar": [n, 0, 0], "food": n}
                for n in (4, 4, 3, 2, 2, 1, 0)
            ],
            options=_FLOCK,
        ),
        [5 + 5, 5 + 5, 3 + 2, 1, 1, 0, 0],
        [1, 1, 3, 4, 4, 6, 7],
        "shared",
    ),
    "automa": (
        table(
            "wingspan",
            {"birds": 30, "goals": [1, 0, 0, 0], "food": 3},
            {"automa": True, "birds": 12, "face_down": 3, "goals": [2, 0, 0, 0]},
            options={"difficulty": "eagle-eyed"},
        ),
        [30 + 1, 12 + 15 + 4],
        [1, 1],
        "shared",
    ),
    "pad-rows": (
        table("pad", *each("scores", {"Gold": 5, "Straße/橋": -9}, {"Gold": 2}), title="Ours"),
        [-4, 2],
        [2, 1],
        "points",
    ),
    "pad-rounds": (
        table("pad", *each("scores", [10, 0, 1200], [3, 4]), options={"wins": "lowest"}),
        [1210, 7],
        [2, 1],
        "points",
    ),
    "pad-tie-breaks": (
        table(
            "pad",
            *[{"scores": [5], "tie_break": counts} for counts in ([1, 9], [2, 4], [2, 3])],
            options={"tie_break": ["highest", "lowest"]},
        ),
        [5, 5, 5],
        [3, 2, 1],
        "tie-break",
    ),
    "pad-row-breaks-the-tie": (
        table(
            "pad",
            *each("scores", _ROUTES[0] | {"Routes": 70}, _ROUTES[1]),
            options={"tie_break_names": ["Longest path"]},
        ),
        [66, 66],
        [2, 1],
        "tie-break",
    ),
    "pad-teams": (
        table(
            "pad", *[{"total": n, "team": t} for n, t in ((9, "x"), (8, "y"), (1, "x"), (3, "y"))]
        ),
        [9, 8, 1, 3],
        [2, 1, 2, 1],
        "points",
    ),
    "pad-together": (
        table("pad", *each("scores", [4], [9]), options={"wins": "together"}, won=True),
        [4, 9],
        [1, 1],
        "table",
    ),
    "pad-lost-together": (
        table("pad", *each("total", None, None), options={"wins": "together"}, won=False),
        [None, None],
        [1, 1],
        "table",
    ),
}
NO_WINNER = ("nobody-won", "pad-lost-together")
each_sheet = pytest.mark.parametrize("name", SHEETS)


def outcome(result):
    totals, ranks = [[player[key] for player in result["players"]] for key in ("total", "rank")]
    return totals, ranks, result["decided_by"], len(result["winners"]), result["finished"]


def expected(name):
    _, totals, ranks, decided_by = SHEETS[name]
    return totals, ranks, decided_by, 0 if name in NO_WINNER else ranks.count(1), True
