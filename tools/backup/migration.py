"""All that merging knows of earlier releases, and of records that no device wrote.

The code behind it sees only copies with revisions, a place in the order of play, and one id a game.
"""

from binascii import crc32
from typing import Any

from core import dates, games
from core.details import as_text
from core.options import GUESTS
from core.records.reading import Reading
from firmware.saves.migration import with_whole_revision
from firmware.saves.revisions import COUNTS, Revisions
from firmware.saves.saved_game import SavedGame
from tools.backup.copies import Copy, Games, Key, by_game
from tools.backup.json_checksum import json_checksum
from tools.backup.revision_field import is_a_checksum

_NUMBERED = "~"  # In an id that comes from a record's content, this stands before its number.
_MATCHED = "n"  # Among a game's origins, this stands before the number of its record.


def id_from_content(reading: Reading[Any]) -> str:
    """Release ca7d2ee used only the first checksum here, and release 9b17045 all but the number."""
    name = reading.game.NAME
    about = [name, dates.in_utc(reading.date), reading.note + as_text(reading.details)]
    about += reading.names
    found = "{:08x}".format(crc32("\n".join(about).encode() + reading.timeline.log))
    options, seats = reading.game.options, len(reading.names)
    chosen = {
        option.key: option.of(options)
        for option in reading.timeline.rules.options
        if reading.given.has(option.key) and option.of(options) != option.default_for(seats)
    }
    for option in reading.timeline.rules.options if games.listed(name).has_layouts else ():
        chosen[option.key] = option.of(options)  # No move holds the title, rows or teams.
    chosen.pop(GUESTS.key, None)  # A game is the same, whoever turns out to be a guest.
    found += f"{json_checksum(chosen):08x}" if chosen else ""
    return found + (_NUMBERED + str(reading.number) if reading.number else "")


def take_an_older_record(copy: Copy, revision: str, seal: int) -> None:
    """Gives a copy the origins that release 9b17045 wrote for it, or would have given it."""
    parts = revision.split(".")
    line = parts[:-1][-16:] if all(map(is_a_checksum, parts)) else []
    is_unedited = line and parts[-1] == f"{seal:08x}"
    origins = line if is_unedited else with_whole_revision(line, seal)
    copy.saved.revisions = ".".join(origins) + ("" if line else "/0")
    copy.lacks_a_revision, copy.is_from_a_release = not line, bool(line)
    copy.typed_seats = [] if line else list(range(len(copy.saved.names)))


def separate_namesakes(stored: list[Copy]) -> None:
    """Gives ids of their own to a device's games that share one, and count as several or did."""
    for copies in [copies for copies in by_game(stored).values() if copies[1:]]:
        counts = [bool(copy.saved.counts) for copy in copies]
        if max(sum(counts), sum([_counted_at_first(copy.saved) for copy in copies])) > 1:
            for copy in sorted(copies, key=lambda copy: copy.saved.number)[1:]:
                copy.saved.id = _id_of_a_namesake(copy)


def _counted_at_first(saved: SavedGame) -> bool:
    """Whether a game counts has two values, so the first is either today's or the other."""
    lines = Revisions(saved.revisions).lines
    is_as_it_was = not lines or lines[COUNTS][0][:8] == saved.checksums()[COUNTS]
    return bool(saved.counts) == is_as_it_was


def _id_of_a_namesake(copy: Copy) -> str:
    return f"{copy.saved.id}#{copy.saved.number}"


def match_namesakes(own: list[Copy], incoming: list[Copy]) -> None:
    """An older backup of such a device still has the id that they shared."""
    keys = {copy.key() for copy in own}
    for copy in [copy for copy in incoming if copy.lacks_a_place]:
        if (copy.saved.game, _id_of_a_namesake(copy)) in keys:
            copy.saved.id = _id_of_a_namesake(copy)


def rejoin_clashes(copies: list[Copy]) -> None:
    """Release 9b17045 kept a clash as two games, and made one or by a fault both not count.

    They become versions of one game that counts, and any that counted is still the one in use.
    """
    for found in by_game([copy for copy in copies if copy.is_from_a_release]).values():
        lines = [(copy.saved, Revisions(copy.saved.revisions)) for copy in found]
        replaced = [name for _, revisions in lines for name in revisions.origins[:-1]]
        rivals = [(saved, r) for saved, r in lines if r.origins and r.origins[-1] not in replaced]
        if min(len({s.number for s, _ in rivals}), len({r.origins[-1] for _, r in rivals})) < 2:
            continue
        claims = [(bool(s.counts), r.start, r.origins[-1], at) for at, (s, r) in enumerate(rivals)]
        if all(claim[0] for claim in claims):
            continue
        rivals[max(claims)[-1]][1].start = max([claim[1] for claim in claims]) + 1
        for saved, revisions in rivals:
            saved.counts = True
            if revisions.lines:
                revisions.lines[COUNTS] = [saved.checksums()[COUNTS]]
            saved.revisions = revisions.text()


def place_by_number(own: list[Copy], incoming: list[Copy]) -> None:
    """Gives each undated record that lacks it the latest date among those with lower numbers.

    Such records may come in several loads, so those that came before take part, and may move later.
    """
    earlier = [copy for copy in own if copy.saved.is_placed_by_number]
    by_number: dict[int, list[Copy]] = {}
    for copy in earlier + incoming:
        by_number.setdefault(copy.saved.first_number, []).append(copy)
    latest = latest_that_came = dates.FIRST_RELEASE
    for number in sorted(set(by_number) - {0}):
        for copy in [
            c for c in by_number[number] if c.saved.is_placed_by_number and not c.saved.date
        ]:
            saved = copy.saved
            saved.follows = max(saved.follows, latest if copy.lacks_a_place else latest_that_came)
        for copy in by_number[number]:
            moment = dates.moment_of(copy.saved.date)
            latest = max(latest, moment)
            latest_that_came = max(latest_that_came, moment if copy.lacks_a_place else "")


def matched_numbers(revisions: Revisions) -> list[str]:
    return [origin for origin in revisions.origins if origin.startswith(_MATCHED)]


def match_released_ids(copies: list[Copy], deleted: dict[Key, int]) -> None:
    """Gives a record's copies the id that a release made of that record, if the game is known.

    A release made one game of records that differ only in their number, so only one matches.
    `deleted` has the first numbers of deleted games, which are matched too.
    """
    for length in (16, 8):
        found = by_game(copies)
        candidates: dict[Key, dict[int, list[Copy]]] = {}
        for copy in copies:
            content, _, number = copy.saved.id.partition(_NUMBERED)
            key = copy.saved.game, content[:length]
            is_ours = is_a_checksum(content[:8]) and len(content) in (length, 16)
            is_another = key != copy.key() or not copy.saved.first_number
            if is_ours and is_another and (number.isdigit() or not number):
                candidates.setdefault(key, {}).setdefault(int(number or 0), []).append(copy)
        for key, by_number in candidates.items():
            _match(key, by_number, found, deleted.get(key, 0))


def _match(key: Key, by_number: dict[int, list[Copy]], found: Games, deleted_number: int) -> None:
    released = [copy for copy in found.get(key, ()) if copy.saved.first_number]
    numbers = [copy.saved.first_number for copy in released] + [deleted_number] * bool(
        deleted_number
    )
    if not numbers:
        return
    matched = [int(m[1:]) for c in released for m in matched_numbers(Revisions(c.saved.revisions))]
    fitting = [n for n, own in by_number.items() if _has_its_options(own[0], key, released)]
    chosen = matched or [n for n in fitting if n in numbers] or fitting
    if not chosen or min(chosen) not in fitting:
        return
    for copy in by_number[min(chosen)]:
        copy.saved.id = key[1]
    for saved in [] if matched else [copy.saved for copy in released]:
        revisions = Revisions(saved.revisions)
        revisions.origins.insert(0, _MATCHED + str(min(chosen)))
        saved.revisions = revisions.text()


def _has_its_options(copy: Copy, key: Key, released: list[Copy]) -> bool:
    """An id of release ca7d2ee says nothing of the options."""
    if copy.saved.id.partition(_NUMBERED)[0] == key[1] or not released:
        return True
    ours, theirs = [dict(c.start().game.options, guests=None) for c in (copy, released[0])]
    return ours == theirs
