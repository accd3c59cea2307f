"""Prizes for having the most. Only counts above 0 take part."""

from typing import Iterable, Sequence

OUTCOMES = ("alone", "first", "tied first", "second", "tied second", "no prize")
ALONE, FIRST, TIED_FIRST, SECOND, TIED_SECOND, NO_PRIZE = range(6)


def prizes(alone: int, first: int, tied_first: int, second: int, tied_second: int) -> bytes:
    """Returns a table for `majority`, indexed by outcome."""
    return bytes((alone, first, tied_first, second, tied_second, 0))


def places(counts: Sequence[int]) -> list[int]:
    """Returns each seat's place: 1 plus the seats ahead of it, or 0 with a count of 0."""
    ordered = sorted(counts, reverse=True)
    return [ordered.index(count) + 1 if count else 0 for count in counts]


def outcomes(counts: list[int]) -> list[int]:
    """Returns each seat's outcome, as an index into OUTCOMES. A tie for first leaves no second."""
    found = []
    for count, place in zip(counts, places(counts)):
        tied = counts.count(count) > 1
        if place == 1:
            found.append(TIED_FIRST if tied else ALONE if count == sum(counts) else FIRST)
        elif place == 2:
            found.append(TIED_SECOND if tied else SECOND)
        else:
            found.append(NO_PRIZE)
    return found


def majority(counts: list[int], table: bytes) -> list[int]:
    """Pays fixed prizes for first and second, with their own amounts for ties."""
    return [table[outcome] for outcome in outcomes(counts)]


def pooled(counts: list[int], by_place: Sequence[int]) -> list[int]:
    """Pays tied seats an equal share of the prizes of the places that they cover, rounded down."""
    points = []
    for count, place in zip(counts, places(counts)):
        tied = counts.count(count)
        points.append(sum(by_place[place - 1 : place - 1 + tied]) // tied if place else 0)
    return points


def friendly_places(counts: Sequence[int]) -> list[int]:
    """Works like `places`, but a tie takes up only one place."""
    ordered = sorted(set(counts), reverse=True)
    return [ordered.index(count) + 1 if count else 0 for count in counts]


def in_full(places: list[int], by_place: Sequence[int]) -> list[int]:
    """Pays each seat the whole prize of its place, tied or not."""
    return [by_place[place - 1] if 0 < place <= len(by_place) else 0 for place in places]


def add_up(payouts: Iterable[list[int]], seats: int) -> list[int]:
    totals = [0] * seats
    for payout in payouts:
        for seat in range(seats):
            totals[seat] += payout[seat]
    return totals
