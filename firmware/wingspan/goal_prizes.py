"""Asks what a goal board pays: for each round, by place."""

from core.wingspan.goals import ROUNDS
from firmware.ui.form import AskNumbers, ask_number
from firmware.ui.ui import Ui

_MOST_PLACES, _USUAL_PLACES, _LARGEST_PRIZE = 7, 3, 99


async def ask_for_a_duet(ui: Ui, known: list[list[int]] | None) -> list[list[int]] | None:
    labels = [f"Round {round + 1}" for round in range(ROUNDS)]
    values = [prizes[0] for prizes in known] if known else [0] * ROUNDS
    form = AskNumbers(ui, "Each goal's winner gets", labels, values, _LARGEST_PRIZE, 5)
    return [[prize] for prize in form.values] if await form else None


async def ask_by_place(ui: Ui, known: list[list[int]] | None) -> list[list[int]] | None:
    usual = len(known[0]) if known else _USUAL_PLACES
    places = await ask_number(ui, "Goal prizes", "Places that pay", usual, _MOST_PLACES)
    if not places:
        return None
    labels, round = [f"Place {place + 1}" for place in range(places)], 0
    prizes = [(each + [0] * places)[:places] for each in known or [[]] * ROUNDS]
    while 0 <= round < ROUNDS:
        title = f"Round {round + 1} pays"
        form = AskNumbers(ui, title, labels, prizes[round], _LARGEST_PRIZE, 5)
        round += 1 if await form else -1
    return prizes if round == ROUNDS else None
