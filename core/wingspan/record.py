"""Wingspan records: one column of the score sheet for each player."""

from ..fields import Fields, bad, choose, items, number, squash
from ..game import STAGE
from . import bonus, goals
from .rules import (
    BIRDS,
    BLANK,
    BONUS,
    CACHED,
    EGGS,
    EUROPEAN,
    FINAL_SHEET,
    FOOD,
    GOAL,
    GOAL_POINTS,
    HABITATS,
    IN_ROUND,
    NECTAR,
    OCEANIA,
    ROUNDS,
    SET,
    SET_CARD,
    SET_GOAL,
    TUCKED,
    UNNAMED,
    Wingspan,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..game import Move, Options
    from ..records import Reading

_NUMBERS = (
    ("birds", BIRDS),
    ("eggs", EGGS),
    ("cached", CACHED),
    ("tucked", TUCKED),
    ("food", FOOD),
    ("goal_points", GOAL_POINTS),
)
_LISTS = (("goals", GOAL, ROUNDS), ("nectar", NECTAR, len(HABITATS)))
FIELDS = ("goal_tiles",)
PLAYER_FIELDS = tuple(entry[0] for entry in _NUMBERS) + ("bonus", "goals", "nectar")


def _card_move(given: "Any", seat: int, place: str) -> "Move":
    fields = Fields(given, ("card", "count"), place)
    name = fields.need("card")
    for other, usual in bonus.OTHER_NAMES.items():
        if isinstance(name, str) and squash(name) == squash(other):
            name = usual
    card = choose(name, [each[0] for each in bonus.CARDS], place, "bonus card")
    place += f" ({bonus.CARDS[card][0]})"
    counts = [fields.need("count")]
    if bonus.by_column(card):
        counts = items(counts[0], place, "count, one for each column,")
        if len(counts) > bonus.COLUMNS:
            raise bad(place, f"there are only {bonus.COLUMNS} columns")
    return tuple(
        [SET_CARD, seat, card] + [number(count, place, "count", 0, 99) for count in counts]
    )


def _column(player: Fields, seat: int, strict: bool) -> "list[Move]":
    """What is left out stays blank, and scores 0."""
    moves: list[Move] = [
        (SET, row, seat, player.number(key)) for key, row in _NUMBERS if player.has(key)
    ]
    for key, row, length in _LISTS:
        for index, count in enumerate(player.items(key, length)):
            if count is not None or strict:
                moves.append((SET, row + index, seat, number(count, player.place, key)))
    if isinstance(player.get("bonus"), (list, tuple)):
        cards = [_card_move(each, seat, player.place + ", bonus") for each in player.items("bonus")]
        if len({move[2] for move in cards}) < len(cards):
            raise bad(player.place, "a bonus card is listed twice")
        moves += cards
    elif player.has("bonus"):
        moves.append((SET, BONUS, seat, player.number("bonus")))
    return moves


def _options(reading: "Reading", needed: list[str]) -> "Options":
    """An expansion that the record does not mention is on if anything in it needs it."""
    given = reading.options(*Wingspan.DEFAULTS)
    as_points = any(player.has("goal_points") for player in reading.players)
    entry = given.word("entry", ("rounds", "counts", "points"), "points" if as_points else "rounds")
    for player in reading.players:
        if player.has("goals" if entry == "points" else "goal_points"):
            raise bad(player.place, 'the whole table gives either "goals" or "goal_points"')
    return {
        "entry": entry,
        "goals": given.word("goals", ("green", "blue"), "green"),
        "first_player": given.number("first_player", 0, len(reading.names) - 1, default=0),
        EUROPEAN: given.flag(EUROPEAN, EUROPEAN in needed),
        OCEANIA: given.flag(OCEANIA, OCEANIA in needed),
    }


def read(reading: "Reading") -> None:
    columns = [_column(p, seat, reading.strict) for seat, p in enumerate(reading.players)]
    names = [goals.goal_name(goal) for goal in range(2 * len(goals.TILES))]
    tiles = [
        UNNAMED if name is None else choose(name, names, "goal_tiles", "goal")
        for name in reading.top.items("goal_tiles", ROUNDS)
    ]
    moves = sum(columns, [])
    needed = [bonus.CARDS[move[2]][1] for move in moves if move[0] == SET_CARD]
    needed += [OCEANIA for move in moves if move[0] == SET and move[1] >= NECTAR and move[3]]
    needed += [goals.TILES[goal >> 1][0] for goal in tiles if goal != UNNAMED]
    game = Wingspan(reading.names, _options(reading, needed))
    reading.begin(game)
    for round, goal in enumerate(tiles):
        place = f"goal_tiles, round {round + 1}"
        if goal != UNNAMED and goal not in goals.goals_in(game.sets):
            raise bad(place, "that goal is from an expansion that is off")
        reading.enter(place, (SET_GOAL, round, goal))
    for player, column in zip(reading.players, columns):
        for move in column:
            no_nectar = move[0] == SET and move[1] >= NECTAR and not move[3]
            if OCEANIA in game.sets or not no_nectar:
                reading.enter(player.place, move)
    open_rounds = [row - GOAL for row in game.goal_rows() if BLANK in game.sheet[row]]
    in_round = open_rounds and game.options["entry"] == "rounds" and max(game.sheet[BIRDS]) == BLANK
    reading.enter("", (STAGE, IN_ROUND + open_rounds[0] if in_round else FINAL_SHEET))
    reading.finish(True)


def _write_column(game: Wingspan, seat: int) -> "dict[str, Any]":
    cells = [None if row[seat] == BLANK else row[seat] for row in game.sheet]
    column: dict[str, Any] = {
        key: cells[row] for key, row in _NUMBERS + (("bonus", BONUS),) if cells[row] is not None
    }
    for key, row, length in _LISTS:
        if any(cell is not None for cell in cells[row : row + length]):
            column[key] = cells[row : row + length]
    if game.cards[seat]:
        column["bonus"] = [
            {
                "card": bonus.CARDS[held[0]][0],
                "count": list(held[1:]) if bonus.by_column(held[0]) else held[1],
            }
            for held in game.cards[seat]
        ]
    return column


def write(game: Wingspan, moves: "list[Move]") -> "dict[str, Any]":
    return {
        "options": dict(game.options, first_player=game.first),
        "goal_tiles": [None if goal == UNNAMED else goals.goal_name(goal) for goal in game.goals],
        "players": [_write_column(game, seat) for seat in range(game.seats)],
    }
