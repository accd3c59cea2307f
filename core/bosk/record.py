"""Bosk records: the trees, then region counts, or a map and autumn's turns."""

from ..fields import Fields, bad, items, number, squash, text
from ..game import STAGE
from .board import LARGEST, SMALLEST, STRIDE, USUAL_SIZE, WINDS, at
from .rules import (
    AUTUMN,
    NO_TREE,
    PLANT,
    REGION_LETTERS,
    REGIONS,
    ROUNDS,
    SET_COUNT,
    SET_PILE,
    SET_SUMMER,
    SQUIRREL,
    SQUIRREL_PILE,
    START,
    TREES_EACH,
    TURN,
    WIND,
    WINTER,
    Bosk,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..game import Move, Options
    from ..records import Reading

FIELDS = ("regions", "map", "autumn", "corrected_regions")
PLAYER_FIELDS = ("trees", "summer")


def _options(reading: "Reading") -> "Options":
    given, top = reading.options(*[key for key in Bosk.DEFAULTS if key != "map"]), reading.top
    seats = len(reading.names)
    size = given.number("size", SMALLEST, LARGEST, default=USUAL_SIZE[seats])
    followed = top.has("autumn") or top.has("map")
    return {
        "size": size,
        "spring": given.word("spring", ("together", "turns"), "together"),
        "first_player": given.number("first_player", 0, seats - 1, default=0),
        "autumn": given.word(
            "autumn", ("skip", "guide", "follow"), "follow" if followed else "skip"
        ),
        "map": [_map_row(row, y, size) for y, row in enumerate(top.items("map", size))] or None,
        "clockwise": given.flag("clockwise", True),
        "any_tree": given.flag("any_tree"),
        "next_start": given.word("next_start", ("tile", "tree"), "tile"),
        "own_leaf": given.word("own_leaf", ("one", "pile"), "one"),
    }


def _map_row(row: "Any", y: int, size: int) -> str:
    place = f"map row {y + 1}"
    letters = "".join(text(row, place, "a row").upper().split())
    if len(letters) != size or not all(letter in REGION_LETTERS for letter in letters):
        raise bad(place, f"a row must be {size} letters from A to H")
    return letters


def _square(value: "Any", place: str, what: str, size: int) -> int:
    x, y = [number(n, place, what, -99, 99) for n in items(value, place, what, 2)]
    if not (0 <= x < size and 0 <= y < size):
        raise bad(place, f"{what} {x},{y} is off the board")
    return at(x, y)


def _is_squirrel(value: "Any") -> bool:
    return isinstance(value, str) and squash(value) == "squirrel"


def read(reading: "Reading") -> None:
    top = reading.top
    if top.has("regions") and (top.has("map") or top.has("corrected_regions")):
        raise bad("record", 'give either "regions" or a "map", not both')
    game = Bosk(reading.names, _options(reading))
    reading.begin(game)
    later_seasons = any(top.has(key) for key in ("autumn", "regions", "corrected_regions"))
    for seat, player in enumerate(reading.players):
        _read_trees(reading, game, seat, player)
        planted = TREES_EACH - len(game.trees_left(seat))
        if reading.strict and later_seasons and planted < TREES_EACH:
            raise bad(player.place, f"spring ends with {TREES_EACH} trees each, not {planted}")
    if top.has("autumn"):
        _read_autumn(reading, game)
    _read_counts(reading, game, "regions" if top.has("regions") else "corrected_regions")
    reading.finish(False)


def _read_trees(reading: "Reading", game: Bosk, seat: int, player: Fields) -> None:
    for index, tree in enumerate(player.items("trees")):
        place = f"{player.place}, tree {index + 1}"
        x, y, value = items(tree, place, "[x, y, value]", 3)
        x, y = number(x, place, "x", -99, 99), number(y, place, "y", -99, 99)
        spot = at(min(max(x, 0), game.size), min(max(y, 0), game.size))  # beyond is the edge too
        reading.enter(
            f"{place} ({x},{y})", (PLANT, seat, spot, number(value, place, "value", 1, 4))
        )
    if player.has("summer"):
        reading.enter(player.place, (SET_SUMMER, seat, player.number("summer", 0, 99)))


def _read_autumn(reading: "Reading", game: Bosk) -> None:
    if game.options["autumn"] == "skip":
        raise bad("autumn", "the options say that autumn is skipped")
    autumn = Fields(reading.top.get("autumn"), ("wind", "turns", "corrections"), "autumn")
    reading.enter("autumn", (STAGE, AUTUMN))
    turns = autumn.items("turns")
    if turns or autumn.has("wind"):
        reading.enter("autumn", (WIND, WINDS.index(autumn.word("wind", WINDS))))
    fixes: dict[int, list[Move]] = {}
    for index, given in enumerate(autumn.items("corrections")):
        fix = Fields(given, ("after", "square", "player", "leaves"), f"correction {index + 1}")
        square = _square(fix.need("square"), fix.place, "square", game.size)
        height = SQUIRREL_PILE if _is_squirrel(fix.get("leaves")) else fix.number("leaves", 0, 9)
        move = (SET_PILE, square, fix.number("player", 0, game.seats - 1), height)
        fixes.setdefault(fix.number("after", 0, len(turns)), []).append(move)
    for index in range(len(turns) + 1):
        for correction in fixes.get(index, ()):
            reading.enter("autumn", correction)
        if index < len(turns):
            known = ("player", "tree", "tile", "path", "wind", "overruled")
            turn = Fields(turns[index], known, f"turn {index + 1}")
            reading.enter(turn.place, *_turn_moves(game, turn))


def _turn_moves(game: Bosk, turn: Fields) -> "list[Move]":
    if game.round() == ROUNDS:
        raise bad(turn.place, f"autumn is over after {ROUNDS} rounds")
    seat = turn.number("player", 0, game.seats - 1)
    moves: list[Move] = [(WIND, WINDS.index(turn.word("wind", WINDS)))] if turn.has("wind") else []
    opens = len(game.turns) % game.seats == 0
    due = game.starters(game.round()) if opens else [game.player()]
    if seat not in due and not (opens and turn.flag("overruled")):
        names = " or ".join(game.names[each] for each in due)
        raise bad(turn.place, f"it is {names}'s turn, not {game.names[seat]}'s")
    if opens:
        moves.append((START, seat))
    tile = SQUIRREL if _is_squirrel(turn.get("tile")) else turn.number("tile", 2, 8)
    if game.options["autumn"] != "follow":
        if turn.has("tree") or turn.has("path"):
            raise bad(turn.place, "a guided autumn has tiles, but no trees or paths")
        return moves + [(TURN, tile, NO_TREE)]
    tree = _square(turn.need("tree"), turn.place, "tree", game.size)
    path = [_square(square, turn.place, "square", game.size) for square in turn.items("path")]
    return moves + [tuple([TURN, tile, tree] + path)]


def _read_counts(reading: "Reading", game: Bosk, key: str) -> None:
    for region, counts in enumerate(reading.top.items(key, len(REGIONS))):
        place = f"{key}, {REGIONS[region]}"
        for seat, count in enumerate(items(counts, place, "the counts by seat", game.seats)):
            if count is not None or (reading.strict and key == "regions"):
                count = number(count, place, game.names[seat] + "'s count", 0, game.size**2)
                reading.enter(place, (SET_COUNT, region, seat, count), (STAGE, WINTER))


def _xy(square: int) -> list[int]:
    return [square % STRIDE, square // STRIDE]


def write(game: Bosk, moves: "list[Move]") -> "dict[str, Any]":
    options = {key: value for key, value in game.options.items() if key != "map"}
    options["size"] = game.size
    players = []
    for seat in range(game.seats):
        own = [(value, spot) for spot, (owner, value) in game.standing().items() if owner == seat]
        player: dict[str, Any] = {"trees": [_xy(spot) + [value] for value, spot in sorted(own)]}
        if game.summer_fixes[seat]:
            player["summer"] = game.summer()[seat]
        players.append(player)
    record: dict[str, Any] = {"options": options, "players": players}
    mapped = game.options["autumn"] == "follow" and not game.unpainted()
    if mapped:
        record["map"] = game.map_rows()
    if game.wind >= 0 or any(game.piles):
        record["autumn"] = _write_autumn(game, moves)
    if any(game.typed):
        typed = [count - 1 if count else None for count in game.typed]
        rows = [typed[start : start + game.seats] for start in range(0, len(typed), game.seats)]
        record["corrected_regions" if mapped else "regions"] = rows
    return record


def _write_autumn(game: Bosk, moves: "list[Move]") -> "dict[str, Any]":
    wind = game.turns[0][3] if game.turns else game.wind
    autumn: dict[str, Any] = {"wind": WINDS[wind] if wind >= 0 else None, "turns": []}
    for index, played in enumerate(game.turns):
        seat, tile, tree, blew = played[:4]
        turn: dict[str, Any] = {"player": seat, "tile": "squirrel" if tile == SQUIRREL else tile}
        if game.options["autumn"] == "follow":
            turn.update({"tree": _xy(tree), "path": [_xy(square) for square in played[4:]]})
        if index % game.seats == 0:
            wind = game.wind_after(wind) if index else wind
            if seat not in game.starters(index // game.seats):
                turn["overruled"] = True
        if blew != wind:
            turn["wind"], wind = WINDS[blew], blew
        autumn["turns"].append(turn)
    turns = 0
    for move in moves:
        turns += move[0] == TURN
        if move[0] == SET_PILE:
            leaves = "squirrel" if move[3] == SQUIRREL_PILE else move[3]
            fix = {"after": turns, "square": _xy(move[1]), "player": move[2], "leaves": leaves}
            autumn.setdefault("corrections", []).append(fix)
    return autumn
