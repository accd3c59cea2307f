"""Every way to set up each declared game, and seeded random play of it."""

from functools import cache

import pytest

from core import games, records
from host_tests.handheld import WatchedHandheld
from tools.dev.games.random_play import wander

KEYS = 400
_TWO_NAMES = ["Ada", "Bo"]


def rules_of(game):
    return records.format_of(game).rules


def _needed(option):
    if not option.needs:
        return {}
    other, values = option.needs
    return {other.key: [value for value, _ in other.choices_for(_TWO_NAMES) if value in values][-1]}


def variants(game):
    """Each choice but the first of each option: the options without it, and with it."""
    for option in rules_of(game).options:
        needed = _needed(option)
        for value, _ in option.choices_for(_TWO_NAMES) if option.label else ():
            if value != option.first_for(2):
                yield f"{game}-{option.key}-{value}", needed, needed | {option.key: value}


def _suits_three(listing, options):
    chosen = [option for option in rules_of(listing.name).options if option.key in options]
    is_allowed = all(each.allows(each.of(options), 3) and not each.joins for each in chosen)
    return is_allowed and listing.most_players > 2


def _ways():
    for listing in games.GAMES:
        yield listing.name, (listing.name, listing.most_players, {})
        for count, (name, _, options) in enumerate(variants(listing.name)):
            yield name, (listing.name, 2 + count % 2 * _suits_three(listing, options), options)


WAYS = dict(_ways())
each_way = pytest.mark.parametrize("way", WAYS)


def started(way):
    game, seats, options = WAYS[way]
    return WatchedHandheld().start(game, seats, **options)


@cache
def played(way):
    """The session at its end, and each state's saves and log on the way there."""
    handheld, moments = started(way), {}
    for _ in wander(handheld, seed=1, most=KEYS):
        timeline = handheld.session.timeline
        moments[bytes(timeline.log[: timeline.end])] = dict(handheld.files)
    return handheld.session, list(moments.items())
