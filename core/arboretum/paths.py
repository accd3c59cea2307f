"""What a path scores, and the best one of each species.

A layout maps a spot, y * WIDTH + x, to its card.
"""

from typing import Collection, Tuple

from .cards import SPECIES, VALUES, species_of, value_of

Path = Tuple[int, ...]  # A path lists its cards in rising value.

WIDTH = 64
MIDDLE = WIDTH * (WIDTH // 2) + WIDTH // 2
STEPS = (-WIDTH, WIDTH, -1, 1)
DOUBLES_FROM = 4
STARTS_ON_1 = 1
ENDS_ON_8 = 2
MOST_POINTS = 2 * VALUES + STARTS_ON_1 + ENDS_ON_8


def why_not_path(path: Path) -> str:
    if len(path) < 2:
        return "a path has two cards or more"
    if any(value_of(a) >= value_of(b) for a, b in zip(path, path[1:])):
        return "a path must rise"
    return "" if species_of(path[0]) == species_of(path[-1]) else "it must end on its own species"


def terms(path: Path, doubles_from: int) -> list[tuple[int, str]]:
    """Returns the points of a path, each amount with its reason."""
    species = species_of(path[0])
    found = [(len(path), "cards")]
    if len(path) >= doubles_from and all(species_of(card) == species for card in path):
        found.append((len(path), "all " + SPECIES[species]))
    if value_of(path[0]) == 1:
        found.append((STARTS_ON_1, "starts on 1"))
    if value_of(path[-1]) == VALUES:
        found.append((ENDS_ON_8, "ends on 8"))
    return found


def points(path: Path, doubles_from: int) -> int:
    return sum(amount for amount, _ in terms(path, doubles_from)) if path else 0


def spelled_terms(path: Path, doubles_from: int) -> list[str]:
    return [f"{amount} {reason}" for amount, reason in terms(path, doubles_from)]


def spelled_out(path: Path, doubles_from: int) -> str:
    """Returns a path's sum in words, such as "5 cards + 5 all oak + 2 ends on 8 = 12"."""
    words = " + ".join(spelled_terms(path, doubles_from))
    return f"{words} = {points(path, doubles_from)}"


def bounds(spots: Collection[int]) -> tuple[int, int, int, int]:
    """Returns the left, top, right and bottom of the spots."""
    columns = [spot % WIDTH for spot in spots]
    return min(columns), min(spots) // WIDTH, max(columns), max(spots) // WIDTH


def is_connected(layout: dict[int, int]) -> bool:
    reached = list(layout)[:1]
    for spot in reached:
        reached.extend([spot + s for s in STEPS if spot + s in layout and spot + s not in reached])
    return len(reached) == len(layout)


def best_paths(layout: dict[int, int], doubles_from: int) -> dict[int, Path]:
    """Returns the highest-scoring path of each species that has one.

    Cards are visited in rising value, so every way into a card is known before it. Each card
    keeps, by starting species, the best run that reaches it; and the best run all of its own
    species, which may be shorter but can still double.
    """
    runs: dict[int, dict[int, tuple[int, Path]]] = {}
    pure_runs: dict[int, tuple[int, Path]] = {}
    best: dict[int, tuple[int, Path]] = {}
    for value, spot in sorted([(value_of(card), spot) for spot, card in layout.items()]):
        card = layout[spot]
        species = species_of(card)
        start = STARTS_ON_1 if value == 1 else 0
        arriving: dict[int, tuple[int, Path]] = {}
        pure: tuple[int, Path] = (start, ())  # A run of one species counts each card twice.
        for step in STEPS:
            before = spot + step
            if before in runs and value_of(layout[before]) < value:
                for origin, run in runs[before].items():
                    if origin not in arriving or run[0] > arriving[origin][0]:
                        arriving[origin] = run
                if species_of(layout[before]) == species and pure_runs[before][0] > pure[0]:
                    pure = pure_runs[before]
        alone = (card,)
        here = {origin: (run[0] + 1, run[1] + alone) for origin, run in arriving.items()}
        pure = pure_runs[spot] = (pure[0] + 2, pure[1] + alone)
        if species in here:
            worth, path = here[species]
            if len(pure[1]) >= doubles_from and pure[0] > worth:
                worth, path = pure
            worth += ENDS_ON_8 if value == VALUES else 0
            if species not in best or worth > best[species][0]:
                best[species] = (worth, path)
        else:
            here[species] = (1 + start, alone)
        runs[spot] = here
    return {species: found[1] for species, found in best.items()}
