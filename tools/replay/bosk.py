"""Presses the buttons for a Bosk record."""

from core.bosk.board import at
from core.bosk.moves import SetPile, SetWind, Shed, Start
from core.bosk.options import PLANTING, TOGETHER
from core.bosk.pieces import SQUIRREL_PILE, TILES
from core.bosk.regions import REGIONS
from core.bosk.rules import Bosk
from core.game import BLANK, NOBODY
from core.moves import MoveOf
from core.reading import Reading
from tools.replay.handheld import Handheld


def play(handheld: Handheld, reading: Reading[Bosk]) -> None:
    game = reading.game
    handheld.start(game.NAME, game.seats, **game.options | {PLANTING.key: TOGETHER})
    _spring(handheld, game)
    if max(game.summer_fixes) != BLANK:
        _correct(handheld, "Summer points").number(*game.summer()).back_to_the_game()
    if game.all_planted():
        handheld.press("A")
        for move in reading.timeline.moves():
            _autumn(handheld, move)
        _winter(handheld, game)
    if game.finished() and not handheld.game.finished():
        handheld.end_early()


def _correct(handheld: Handheld, what: str) -> Handheld:
    return handheld.menu("Correct something", what)


def _spring(handheld: Handheld, game: Bosk) -> None:
    """Player by player, always the tree that takes the fewest presses."""
    left = {tree.spot: tree for tree in game.trees}
    while left:
        view = handheld.view
        values = sorted(set(view.values))
        own = {view.spot_of(t.spot, False): t for t in left.values() if t.seat == view.seat}
        if not own:
            handheld.press("B")
            continue
        ways = [
            (keys + ["X"] * values.index(own[spot].value), own[spot].spot)
            for spot, keys in handheld.routes()
            if spot in own
        ]
        keys, place = min(ways, key=lambda way: len(way[0]))
        handheld.press(*keys, "A")
        del left[place]


def _autumn(handheld: Handheld, move: MoveOf[Bosk]) -> None:
    game = handheld.game
    match move:
        case SetWind() if move.wind != game.wind:
            if handheld.showing != "WindChoice":
                _correct(handheld, "The wind")
            handheld.number(move.wind)
        case Start() if move.seat != game.player():
            if game.player() != NOBODY:
                _correct(handheld, "Who starts")
            handheld.choose(game.names[move.seat])
        case Shed():
            _turn(handheld, move.tile, move.tree, move.path)
        case SetPile():
            _correct(handheld, "A pile of leaves").number(handheld.view.spot_of(move.square, True))
            if not move.height:
                handheld.choose("No leaves")
            elif move.height == SQUIRREL_PILE:
                handheld.point_at("Squirrel", move.seat).press("A")
            else:
                handheld.point_at("Leaf on top", move.seat).press("A").number(move.height)


def _turn(handheld: Handheld, tile: int, tree: int, path: tuple[int, ...]) -> None:
    if handheld.showing == "SheddingTree":
        handheld.number(handheld.view.spot_of(tree, False))
    handheld.number(TILES.index(tile))
    for square in path:
        handheld.number(handheld.view.spot_of(square, True))
    if handheld.showing == "LeafPath":
        handheld.press("X")


def _winter(handheld: Handheld, game: Bosk) -> None:
    if game.followed and handheld.game.map != game.map and not game.unpainted():
        handheld.menu("Paint the map")
        paint(handheld, game.map)
    for region, counts in enumerate(game.counts()):
        if max(game.typed[region]) == BLANK:
            continue
        if handheld.showing == "Tops":
            handheld.press("A")
        elif handheld.showing != "Counts" and not handheld.game.finished():
            handheld.menu("Skip to winter")
        view = handheld.view
        if handheld.showing != "Counts" or view.cells[view.at] != (region, 0):
            _correct(handheld, "A region's counts").choose(REGIONS[region].capitalize())
        for seat, count in enumerate(counts):
            rest = game.typed[region][seat:] + sum(game.typed[region + 1 :], [])
            if max(rest) == BLANK and not game.is_counted():
                return
            handheld.number(count)


def paint(handheld: Handheld, regions: bytearray) -> None:
    view, size = handheld.view, handheld.game.size
    squares = {y << 4 | x: at(x, y) for y in range(size) for x in range(size)}
    for region in range(len(REGIONS)):
        own = {spot for spot, square in squares.items() if regions[square] == region}
        while todo := {spot for spot in own if handheld.game.map[squares[spot]] != region}:
            within = [keys for spot, keys in handheld.routes(own.__contains__) if spot in todo]
            if view.is_down and within:
                handheld.press(*within[0])
            else:
                handheld.press(*["A"] * view.is_down).seek(*todo).press("A")
        handheld.press("X")
    handheld.press("B")
