"""Presses the buttons for a Photosynthesis record."""

from typing import Any

from core.game import FINISH
from core.photosynthesis import referee
from core.photosynthesis.board import CELLS, SIDES, SIZES, owner, size_of
from core.photosynthesis.position import PUT, SET_ENERGY, SET_TOKENS
from core.records import Reading
from firmware.photosynthesis.editor import EMPTY
from tools.replay.handheld import Handheld, Move

_OPTIONS = (
    ("Rounds", "rounds"),
    ("Shade rule", "shade_rule"),
    ("Harvest in shade", "shade_harvest"),
)


def play(handheld: Handheld, reading: Reading) -> None:
    game = reading.game
    if game.options["mode"] == "calculator":
        handheld.set_up(game.NAME, game.seats, [("Mode", "mode", "calculator")]).choose("Start")
        _calculate(handheld, game)
        return
    options = [(label, key, game.options[key]) for label, key in _OPTIONS]
    handheld.set_up(game.NAME, game.seats, options).choose("Start").press("A")
    moves = reading.timeline.moves()
    for move, following in zip(moves, [*moves[1:], (FINISH,)]):
        if not _comes_with(handheld.game, move, following):
            enter(handheld, move)


def _comes_with(game: referee.Referee, move: Move, following: Move) -> bool:
    """Whether the device will offer this purchase and the next move as one step."""
    if move[0] != referee.BUY or following[0] not in (referee.PLANT, referee.GROW):
        return False
    return game.must_buy_for(following[-1]) and game.size_needed(following[-1]) == move[1]


def point_at(handheld: Handheld, cell: int) -> Handheld:
    return handheld.seek(handheld.view.painter.spots[cell])


def enter(handheld: Handheld, move: Move) -> None:
    verb = move[0]
    if verb == referee.END:
        handheld.press("X")
    elif verb == referee.PLACE:
        point_at(handheld, move[1]).press("A")
    elif verb == referee.BUY:
        handheld.press("B").choose("Buy " + SIZES[move[1]])
    elif verb in (referee.PLANT, referee.GROW, referee.HARVEST):
        point_at(handheld, move[-1]).press("A", "A")  # a guessed parent never gets in the way
    elif verb == FINISH:
        handheld.end_early()
    else:
        _correct(handheld.press("Y").choose("Correct something"), move)
        handheld.back_to_the_game()


def _put(handheld: Handheld, cell: int, piece: int) -> None:
    point_at(handheld, cell).press("A")
    empty = [seat * 8 + EMPTY for seat in range(handheld.game.seats)]
    handheld.seek(*[owner(piece) * 8 + size_of(piece)] if piece else empty).press("A")


def _correct(handheld: Handheld, move: Move) -> None:
    verb = move[0]
    if verb == PUT:
        _put(handheld.choose("Pieces on the board"), move[1], move[2])
        return
    if verb == referee.SET_STACK:
        handheld.choose("Token stacks", f"{move[1]}-leaf stack").number(move[2])
        return
    handheld.choose(handheld.game.names[move[1]])
    if verb == SET_ENERGY:
        handheld.choose("Energy").number(move[2])
    elif verb == SET_TOKENS:
        while handheld.game.tokens[move[1]]:
            handheld.choose("Token 1").number(0)
        for token in move[2:]:
            handheld.choose("Add a token").number(token)
    else:
        what = " available" if verb == referee.SET_AVAILABLE else " left to buy"
        handheld.choose(SIZES[move[2]].capitalize() + what).number(move[3])


def _calculate(handheld: Handheld, game: Any) -> None:
    for cell in sorted(range(CELLS), key=lambda cell: game.board[cell]):
        if game.board[cell]:
            _put(handheld, cell, game.board[cell])
    handheld.press(*["X"] * game.sun if game.sun <= SIDES // 2 else ["B"] * (SIDES - game.sun))
    tally = [sum(tokens) for tokens in game.tokens] + list(game.energy)
    if game.finished():
        handheld.press("Y").choose("Final tally").number(*tally).break_ties(game.tie_breakers())
        return
    for seat in range(game.seats):
        enter(handheld, (SET_TOKENS, seat, *game.tokens[seat]))
        enter(handheld, (SET_ENERGY, seat, game.energy[seat]))
