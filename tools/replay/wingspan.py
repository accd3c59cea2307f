"""Presses the buttons for a Wingspan record."""

from core.game import BLANK
from core.reading import Reading
from core.wingspan.bonus import HeldCard, card_name
from core.wingspan.goals import UNNAMED, goal_name
from core.wingspan.options import AS_POINTS, BY_ROUNDS
from core.wingspan.rules import BONUS, Wingspan
from tools.replay.handheld import Handheld


def play(handheld: Handheld, reading: Reading[Wingspan]) -> None:
    game = reading.game
    handheld.start(game.NAME, game.seats, **game.options)
    by_rounds = game.entry == BY_ROUNDS
    named = [(r, goal) for r, goal in enumerate(game.goals) if goal != UNNAMED]
    if named and game.entry != AS_POINTS:
        if not by_rounds:
            handheld.menu("Goals and first player")
        for round, goal in named:
            handheld.choose(f"Goal {round + 1}", goal_name(goal))
        handheld.back_to_the_game()
    if by_rounds:
        handheld.choose("Start round 1")
    given = {(r, s) for r in game.rows() for s in range(game.seats) if game.sheet[r][s] != BLANK}
    while not handheld.game.finished() and (game.finished() or given):
        if not hasattr(handheld.view, "cells"):  # a round, its steps, or its result
            handheld.press("A")
            continue
        row, seat = handheld.view.cells[handheld.view.at]
        if row == BONUS and game.cards[seat]:
            _name_cards(handheld, game.cards[seat])
        handheld.number(game.amounts(row)[seat])
        given.discard((row, seat))
    handheld.break_ties(game.tie_breakers())


def _name_cards(handheld: Handheld, cards: tuple[HeldCard, ...]) -> None:
    handheld.press("X")
    for held in cards:
        handheld.choose("Add a card", card_name(held.card))
        handheld.number(*held.counts, *[0] * (len(handheld.view.cells) - len(held.counts)))
    handheld.press("B")
