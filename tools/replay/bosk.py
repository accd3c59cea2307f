"""Presses the buttons for a Bosk record."""

from typing import Any

from core.bosk import rules
from core.bosk.board import STRIDE
from core.records import Reading
from tools.replay.handheld import Handheld, Move

_RULES = (
    ("Wind turns", "clockwise"),
    ("Rounds 1-4", "any_tree"),
    ("Next start", "next_start"),
    ("Own leaf", "own_leaf"),
)


def play(handheld: Handheld, reading: Reading) -> None:
    game: Any = reading.game
    handheld.set_up(game.NAME, game.seats, [("Autumn", "autumn", game.options["autumn"])])
    setup = handheld.view
    handheld.adjust("Board", lambda: setup.chosen[f"size{game.seats}"] == game.size)
    for label, key in _RULES if game.options["autumn"] != "skip" else ():
        handheld.adjust(label, lambda: setup.chosen[key] == game.options[key])  # noqa: B023
    handheld.choose("Start")
    _spring(handheld, game)
    if any(game.summer_fixes):
        _correct(handheld, "Summer points").number(*game.summer())
    if game.all_planted():
        handheld.press("A")
        for move in reading.timeline.moves():
            _autumn(handheld, move)
        _winter(handheld, game)
    if game.finished() and not handheld.game.finished():
        handheld.end_early()


def _correct(handheld: Handheld, what: str) -> Handheld:
    return handheld.press("Y").choose("Correct something", what)


def _spring(handheld: Handheld, game: Any) -> None:
    """Player by player, always the tree that takes the fewest presses."""
    left = game.standing()
    while left:
        view = handheld.view
        values = sorted(set(view.values))
        own = {view.spot_of(at, False): at for at, (seat, _) in left.items() if seat == view.seat}
        if not own:
            handheld.press("B")
            continue
        ways = [
            (keys + ["X"] * values.index(left[own[spot]][1]), own[spot])
            for spot, keys in handheld.routes()
            if spot in own
        ]
        keys, place = min(ways, key=lambda way: len(way[0]))
        handheld.press(*keys, "A")
        del left[place]


def _autumn(handheld: Handheld, move: Move) -> None:
    game = handheld.game
    if move[0] == rules.WIND and move[1] != game.wind:
        if handheld.showing != "WindChoice":
            _correct(handheld, "The wind")
        handheld.number(move[1])
    elif move[0] == rules.START and move[1] != game.player():
        if game.player() >= 0:
            _correct(handheld, "Who starts")
        handheld.choose(game.names[move[1]])
    elif move[0] == rules.TURN:
        _turn(handheld, move[1], move[2], move[3:])
    elif move[0] == rules.SET_PILE:
        _, square, seat, height = move
        _correct(handheld, "A pile of leaves").number(handheld.view.spot_of(square, True))
        if height in (0, rules.SQUIRREL_PILE):
            handheld.point_at(*("Squirrel", seat) if height else ("No leaves", None)).press("A")
        else:
            handheld.point_at("Leaf on top", seat).press("A").number(height)


def _turn(handheld: Handheld, tile: int, tree: int, path: tuple[int, ...]) -> None:
    if handheld.showing == "SheddingTree":
        handheld.number(handheld.view.spot_of(tree, False))
    handheld.number(rules.TILES.index(tile))
    for square in path:
        handheld.number(handheld.view.spot_of(square, True))
    if handheld.showing == "LeafPath":
        handheld.press("X")


def _winter(handheld: Handheld, game: Any) -> None:
    if (
        game.options["autumn"] == "follow"
        and handheld.game.map != game.map
        and not game.unpainted()
    ):
        handheld.press("Y").choose("Paint the map")
        paint(handheld, game.map)
    for region, counts in enumerate(game.counts()):
        if not any(game.typed[region * game.seats : (region + 1) * game.seats]):
            continue
        if handheld.showing == "Tops":
            handheld.press("A")
        elif handheld.showing != "Counts" and not handheld.game.finished():
            handheld.press("Y").choose("Skip to winter")
        view = handheld.view
        if handheld.showing != "Counts" or view.cells[view.at] != (region, 0):
            _correct(handheld, "A region's counts").choose(rules.REGIONS[region].capitalize())
        for seat, count in enumerate(counts):
            if not any(game.typed[region * game.seats + seat :]) and not game.is_counted():
                return
            handheld.number(count)


def paint(handheld: Handheld, regions: bytes) -> None:
    view, size = handheld.view, handheld.game.size
    squares = {y << 4 | x: y * STRIDE + x for y in range(size) for x in range(size)}
    for region in range(len(rules.REGIONS)):
        own = {spot for spot, square in squares.items() if regions[square] == region}
        while todo := {spot for spot in own if handheld.game.map[squares[spot]] != region}:
            within = [keys for spot, keys in handheld.routes(own.__contains__) if spot in todo]
            if view.is_down and within:
                handheld.press(*within[0])
            else:
                handheld.press(*["A"] * view.is_down).seek(*todo).press("A")
        handheld.press("X")
    handheld.press("B")
