"""Seeds whose parent the table did not name.

Nobody wants to be asked which tree a seed came from. So we guess, and the guess gives way if the
player needs that tree later in the turn.
"""

from typing import Sequence


class Guess:
    def __init__(self, seed: int, parent: int, candidates: Sequence[int]) -> None:
        self.seed = seed
        self.parent = parent
        self.candidates = candidates  # Any of these trees could have been the parent.


def sparing(
    tree: int, guesses: tuple[Guess, ...], used: tuple[int, ...], tried: list[int] | None = None
) -> tuple[Guess, ...] | None:
    """Returns the guesses rearranged so that none needs this tree, or None where one must."""
    tried = tried or [tree]
    for index, guess in enumerate(guesses):
        if guess.parent == tree:
            for other in guess.candidates:
                if other not in tried and other not in used:
                    tried.append(other)
                    rest = sparing(other, guesses, used, tried)
                    if rest is not None:
                        changed = Guess(guess.seed, other, guess.candidates)
                        return rest[:index] + (changed,) + rest[index + 1 :]
            return None
    return guesses
