"""Photosynthesis records: a game of moves, or a position."""

from ..fields import bad, choose, items, number, one_line, squash, text
from ..game import STAGE, Illegal
from .board import CELLS, LARGE, SIDES, SIZES, axial, piece, size_of
from .notation import read_cell, read_move, write_move
from .position import MOST_ENERGY, PUT, SET_ENERGY, SET_PIECE_COUNT, SET_TOKENS, SUN, Position
from .referee import PLANT, SHADED, SOW, USED, Referee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..fields import Fields
    from ..game import Move, Options
    from ..records import Reading

FIELDS = ("moves", "sun")
PLAYER_FIELDS = ("pieces", "energy", "tokens", "piece_count")

_IN_FULL = {USED: "that space was " + USED, SHADED: "that piece is " + SHADED}


def read(reading: "Reading") -> None:
    given = reading.options("rounds", "shade_rule", "shade_harvest")
    options: Options = {
        "rounds": given.number("rounds", default=18),
        "shade_rule": given.flag("shade_rule"),
        "shade_harvest": given.flag("shade_harvest", True),
    }
    if options["rounds"] not in (18, 24):
        raise bad("options", "rounds must be 18 or 24, not " + str(options["rounds"]))
    if reading.top.has("moves"):
        _read_game(reading, options)
    else:
        _read_position(reading, options)


def _read_game(reading: "Reading", options: "Options") -> None:
    for fields in [reading.top] + reading.players:
        for key in ("sun",) + PLAYER_FIELDS:
            if fields.has(key):
                raise bad(fields.place, f'"{key}" belongs to a position, not a game with "moves"')
    reading.begin(Referee(reading.names, options))
    for index, line in enumerate(reading.top.items("moves")):
        place = f"move {index + 1}"
        place += " (" + one_line(text(line, place, "a move").strip()) + ")"
        try:
            reading.timeline.enter(read_move(line, place, len(reading.names)))
        except Illegal as reason:
            raise bad(place, _IN_FULL.get(str(reason), str(reason)))
    reading.finish(False)


def _read_position(reading: "Reading", options: "Options") -> None:
    options["mode"] = "calculator"
    game = Position(reading.names, options)
    reading.begin(game)
    reading.enter("", (SUN, reading.top.number("sun", 0, SIDES - 1, default=0)))
    for seat, player in enumerate(reading.players):
        for index, entry in enumerate(player.items("pieces")):
            place = f"{player.place}, piece {index + 1}"
            q, r, size = items(entry, place, "[q, r, size]", 3)
            cell = read_cell(q, r, place)
            if game.board[cell]:
                raise bad(place, "two pieces stand on " + ",".join(str(n) for n in axial(cell)))
            if isinstance(size, str) and squash(size) in SIZES:
                size = choose(size, SIZES, place, "size")
            reading.enter(place, (PUT, cell, piece(seat, number(size, place, "size", 0, LARGE))))
        _read_tally(reading, seat, player)
    reading.finish(True)


def _read_tally(reading: "Reading", seat: int, player: "Fields") -> None:
    tokens = [number(token, player.place, "a token") for token in player.items("tokens")]
    energy = player.number("energy", 0, MOST_ENERGY, default=0)
    reading.enter(player.place, tuple([SET_TOKENS, seat] + tokens), (SET_ENERGY, seat, energy))
    if player.has("piece_count"):
        reading.enter(player.place, (SET_PIECE_COUNT, seat, player.number("piece_count", 0, CELLS)))


def write(game: Position, moves: "list[Move]") -> "dict[str, Any]":
    if game.options["mode"] != "calculator":
        options = {key: game.options[key] for key in ("rounds", "shade_rule", "shade_harvest")}
        return {"options": options, "moves": _write_moves(Referee(game.names, game.options), moves)}
    players = []
    for seat in range(game.seats):
        pieces = [list(axial(cell)) + [size_of(game.board[cell])] for cell in game.cells_of(seat)]
        player = {"pieces": pieces, "energy": game.energy[seat], "tokens": list(game.tokens[seat])}
        if game.piece_counts[seat] >= 0:
            player["piece_count"] = game.piece_counts[seat]
        players.append(player)
    return {"sun": game.sun, "players": players}


def _write_moves(game: Referee, moves: "list[Move]") -> list[str]:
    """Plays the game again, to write each guessed parent as it stood when its turn ended."""
    lines: list[str] = []
    line_of = {}
    for move in moves:
        game.play(move)
        if move[0] == SOW:
            line_of[move[2]] = len(lines)
        if move[0] != STAGE:
            lines.append(write_move(move))
        for cell, parent, _ in game.guesses:
            lines[line_of[cell]] = write_move((PLANT, parent, cell))
    return lines


def result_extras(game: Position, seat: int) -> "dict[str, Any]":
    income = [game.income(side)[seat] for side in range(SIDES)]
    return {"energy": game.energy[seat], "income": income}
