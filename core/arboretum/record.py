"""Arboretum records: hands, and either arboretums or typed paths."""

from ..fields import bad, choose, items, number, shown, text
from ..game import STAGE
from .cards import (
    EDITIONS,
    HAND,
    SPECIES,
    SPECIES_IN_PLAY,
    VALUES,
    card,
    card_name,
    species_of,
)
from .paths import WIDTH, bounds, is_connected
from .rules import (
    ARBORETUMS,
    HANDS,
    HOLD,
    LAY,
    RIGHTS,
    SET_SPECIES_COUNT,
    TYPE_PATH,
    TYPED_PATHS,
    Arboretum,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..fields import Fields
    from ..game import Move, Options
    from ..records import Reading

FIELDS = ()
PLAYER_FIELDS = ("hand", "arboretum", "paths", "species_count")


def _card(value: "Any", place: str) -> int:
    words = text(value, place, 'a card such as "oak 3"').strip()
    name = words.rstrip("0123456789")
    if name == words or not name:
        raise bad(place, f'{shown(value)} is not a card such as "oak 3"')
    species = choose(name.strip(), SPECIES, place, "species")
    return card(
        species, number(words[len(name) :], place, f"the value of {shown(words)}", 1, VALUES)
    )


def _layout(player: "Fields") -> dict[int, int]:
    """The cards by spot, centred so that there is room to add more on every side."""
    found = []
    for y, row in enumerate(player.items("arboretum")):
        place = f"{player.place}, arboretum row {y + 1}"
        for x, value in enumerate(items(row, place, "a row")):
            if value is not None and not (isinstance(value, str) and not value.strip()):
                found.append((x, y, _card(value, place)))
    if not found:
        return {}
    xs, ys = [x for x, _, _ in found], [y for _, y, _ in found]
    if max(max(xs) - min(xs), max(ys) - min(ys)) > WIDTH - 3:
        raise bad(player.place, "the arboretum is not connected")
    left, top = (WIDTH - min(xs) - max(xs)) // 2, (WIDTH - min(ys) - max(ys)) // 2
    return {(top + y) * WIDTH + left + x: each for x, y, each in found}


def _typed(player: "Fields") -> list[list[int]]:
    place = player.place + ", paths"
    found = [[_card(c, place) for c in items(p, place, "a path")] for p in player.items("paths")]
    if len({species_of(path[0]) for path in found if path}) < len([path for path in found if path]):
        raise bad(place, "two paths are of one species")
    return found


def _species(given: "Fields", seen: list[int], seats: int) -> tuple[str, list[int]]:
    """The edition, and the species in play: as given, or those seen, made up from the edition."""
    wanted = SPECIES_IN_PLAY[seats]
    named = [choose(name, SPECIES, "options", "species") for name in given.items("species", wanted)]
    if len(set(named)) < len(named):
        raise bad("options", "a species is listed twice")
    chosen = named or sorted(set(seen))
    if len(chosen) > wanted:
        raise bad("record", f"{seats} players use {wanted} species, but there are {len(chosen)}")
    likely = "renegade" if all(species in EDITIONS["renegade"] for species in chosen) else "z-man"
    edition = given.word("edition", ("renegade", "z-man"), likely)
    chosen += [species for species in EDITIONS[edition] if species not in chosen]
    return edition, sorted(chosen[:wanted], key=lambda species: SPECIES[species])


def read(reading: "Reading") -> None:
    players = reading.players
    hands = [[_card(value, p.place + ", hand") for value in p.items("hand")] for p in players]
    layouts = [_layout(player) for player in players]
    typed = [_typed(player) for player in players]
    groups = hands + [list(layout.values()) for layout in layouts] + sum(typed, [])
    given = reading.options("edition", "species", "always_double", "one_steals")
    edition, species = _species(given, [species_of(c) for g in groups for c in g], len(players))
    options: Options = {"edition": edition, "species": species}
    options.update({rule: given.flag(rule) for rule in ("always_double", "one_steals")})
    game = Arboretum(reading.names, options)
    reading.begin(game)
    for seat, hand in enumerate(hands):
        for each in hand:
            reading.enter(players[seat].place + ", hand", (HOLD, seat, each))
    stage = RIGHTS
    for seat, player in enumerate(players):
        for spot in sorted(layouts[seat]):
            reading.enter(player.place + ", arboretum", (LAY, seat, spot, layouts[seat][spot]))
            stage = ARBORETUMS + seat
        if reading.strict and not is_connected(layouts[seat]):
            raise bad(player.place, "the arboretum is not connected")
        for index, path in enumerate(typed[seat]):
            reading.enter(f"{player.place}, path {index + 1}", tuple([TYPE_PATH, seat] + path))
            stage = TYPED_PATHS + seat
        if player.has("species_count"):
            count = player.number("species_count", 0, len(species))
            reading.enter(player.place, (SET_SPECIES_COUNT, seat, count))
    short = [seat for seat, hand in enumerate(hands) if len(hand) < HAND]
    reading.enter("", (STAGE, HANDS + short[0] if short and stage == RIGHTS else stage))
    reading.finish(not short)


def rows(layout: dict[int, int]) -> list[list[int | None]]:
    """A layout as rows of cards, with None for a gap."""
    if not layout:
        return []
    left, top, right, bottom = bounds(layout)
    return [
        [layout.get(y * WIDTH + x) for x in range(left, right + 1)] for y in range(top, bottom + 1)
    ]


def write(game: Arboretum, moves: "list[Move]") -> "dict[str, Any]":
    players = []
    for seat in range(game.seats):
        player: dict[str, Any] = {"hand": [card_name(each) for each in game.hands[seat]]}
        if game.typed[seat]:
            player["paths"] = [[card_name(each) for each in path] for path in game.typed[seat]]
        else:
            player["arboretum"] = [
                [None if each is None else card_name(each) for each in row]
                for row in rows(game.layout(seat))
            ]
        if game.species_counts[seat] >= 0:
            player["species_count"] = game.species_counts[seat]
        players.append(player)
    options = dict(game.options)
    options["species"] = sorted(SPECIES[species] for species in game.species)
    return {"options": options, "players": players}
