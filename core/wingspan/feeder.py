"""The birdfeeder: five dice, and when they are rolled again."""

from typing import Callable

DICE = 5
BASE_FACES = ("invertebrate", "seed", "fish", "fruit", "rodent", "invertebrate/seed")
OCEANIA_FACES = (
    "invertebrate",
    "fish",
    "rodent",
    "invertebrate/seed",
    "seed/nectar",
    "fruit/nectar",
)


class Feeder:
    def __init__(self, oceania: bool, below: Callable[[int], int]) -> None:
        self._faces = OCEANIA_FACES if oceania else BASE_FACES
        self._below = below
        self.dice: list[str] = []
        self.roll()

    def roll(self) -> None:
        self.dice[:] = [self._faces[self._below(len(self._faces))] for _ in range(DICE)]

    def may_reroll(self) -> bool:
        """Returns whether all the dice left show one face. A split face is a face of its own."""
        return len(set(self.dice)) == 1

    def take(self, die: int) -> bool:
        """Takes a die out. Returns True where that emptied the feeder and so forced a reroll."""
        self.dice.pop(die)
        if self.dice:
            return False
        self.roll()
        return True
