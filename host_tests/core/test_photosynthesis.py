from random import Random

import pytest

from core import BadRecord, explain, records, score
from core.game import BLANK, Illegal
from core.moves import GoTo
from core.photosynthesis import RULES, action_costs, board
from core.photosynthesis.board import CELLS, LARGE, MEDIUM, SEED, SMALL, cell_at, piece
from core.photosynthesis.corrections import Put, SetStack, SetStock, SetTurn
from core.photosynthesis.moves import Buy, EndTurn, Grow, Harvest, Place, Plant, Sow, acting_on
from core.photosynthesis.rules import GROW, HARVEST, PLANT
from core.photosynthesis.supply import AVAILABLE_AT_START, PRICES
from core.timeline import Timeline
from tools.dev.examples.photosynthesis import legal_entries
from tools.dev.rig.board.state import state_of

SHADOWS_FALL = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
OPENING = ["place 3,0", "place -3,0", "place 0,3", "place 0,-3"]


def plain_light(pieces, side, seats):
    """The rulebook's way: from each piece, look towards the sun."""
    (dq, dr), dark, income = SHADOWS_FALL[side], set(), [0] * seats
    for cell, standing in enumerate(pieces):
        (q, r), size = board.axial(cell), board.size_of(standing)
        for steps in (1, 2, 3):
            other = cell_at(q - steps * dq, r - steps * dr)
            if standing and other >= 0 and board.size_of(pieces[other]) >= max(steps, size):
                dark.add(cell)
        if standing and cell not in dark:
            income[board.owner(standing)] += size
    return dark, income


def random_board(chance):
    share = chance.random()
    pieces = [piece(chance.randrange(4), chance.randrange(4)) for _ in range(CELLS)]
    return bytearray(each * (chance.random() < share) for each in pieces)


def in_turn(pieces, energy=20, seats=2, **options):
    """Seat 0 to play, with these (q, r, seat, size) on the board."""
    game = RULES.start(["Ada", "Bo", "Cy"][:seats], options)
    game.turns, game.energy[0] = 0, energy
    for q, r, seat, size in pieces:
        game.board[cell_at(q, r)] = piece(seat, size)
    return game


def played(*moves):
    return {"game": "photosynthesis", "players": [{"name": "Ada"}, {"name": "Bo"}], "moves": moves}


def test_the_tuned_light_agrees_with_the_rulebook():
    chance = Random(1)
    for _ in range(400):
        pieces, side = random_board(chance), chance.randrange(6)
        shadows, income = board.light(pieces, side, 4)
        dark = {c for c in range(CELLS) if pieces[c] and board.is_shaded(pieces[c], shadows[c])}
        assert (dark, income) == plain_light(pieces, side, 4)


def test_turning_board_and_sun_together_changes_no_income():
    chance = Random(2)
    for _ in range(200):
        pieces, turned, side = random_board(chance), bytearray(CELLS), chance.randrange(6)
        for cell in range(CELLS):
            turned[board.TURNED[cell]] = pieces[cell]
        assert board.light(pieces, side, 4)[1] == board.light(turned, (side + 1) % 6, 4)[1]


def test_range_is_by_hex_distance():
    for cell in range(CELLS):
        for steps in (1, 2, 3):
            near = [other for other in range(CELLS) if board.distance(cell, other) <= steps]
            assert list(board.within(cell, steps)) == near


def owned(game, seat, size):
    on_board = list(game.board).count(piece(seat, size))
    return on_board + game.supplies[seat].available[size] + game.supplies[seat].stock[size]


@pytest.mark.parametrize("seed", range(9))
def test_pieces_are_conserved_and_energy_stays_in_bounds(seed):
    chance, seats = Random(seed), 2 + seed % 3
    game = RULES.start(list("ABCD"[:seats]), {"shade_rule": seed > 5})
    expected = [[AVAILABLE_AT_START[s] + len(PRICES[s]) for s in range(4)] for _ in range(seats)]
    while not game.finished():
        for move in chance.choice(legal_entries(game, chance)):
            if isinstance(move, Grow | Harvest):
                seat, size = game.player(), board.size_of(game.board[move.cell])
                expected[seat][size] -= game.supplies[seat].stock[size] == len(
                    PRICES[size]
                )  # no slot free
            move.apply(game)
        assert [[owned(game, seat, s) for s in range(4)] for seat in range(seats)] == expected
        assert all(0 <= energy <= 20 for energy in game.energy)
    assert game.turns == 18 * seats


def test_the_first_player_moves_on_each_round_and_income_is_capped():
    game = RULES.start(["Ada", "Bo", "Cy"], {})
    for q, r in ((3, 0), (-3, 0), (0, 3), (0, -3), (3, -3), (-3, 3)):
        Place(cell_at(q, r)).apply(game)
    order = []
    while not game.finished():
        order.append(game.player())
        EndTurn().apply(game)
    assert order[:9] == [0, 1, 2, 1, 2, 0, 2, 0, 1]
    assert list(game.energy) == [20, 20, 20]
    assert list(game.earned) == list(game.capped) == [2] * 3


@pytest.mark.parametrize(("seats", "tokens"), [(2, (19,)), (3, (22,))])
def test_two_players_leave_out_the_four_leaf_tokens(seats, tokens):
    game = in_turn([(0, 0, 0, LARGE)], seats=seats)
    Harvest(cell_at(0, 0)).apply(game)
    assert game.tokens[0] == tokens


def test_with_every_lower_stack_empty_a_harvest_gives_nothing():
    game = in_turn([(3, 0, 0, LARGE)])
    SetStack(1, 0).apply(game)
    Harvest(cell_at(3, 0)).apply(game)
    assert (game.tokens[0], game.energy[0]) == ((), 16)


def test_a_guessed_parent_gives_way_to_a_later_action():
    game = in_turn([(0, 0, 0, SMALL), (2, 0, 0, SMALL)])
    Sow(cell_at(0, 0), cell_at(1, 0)).apply(game)
    Grow(cell_at(0, 0)).apply(game)
    assert game.why_not_use(cell_at(2, 0), GROW, None) == "already used this turn"


def test_guesses_give_way_in_a_chain():
    game = in_turn([(-2, 0, 0, SMALL), (0, 0, 0, SMALL), (2, 0, 0, SMALL)])
    Sow(cell_at(-2, 0), cell_at(-1, 0)).apply(game)
    Sow(cell_at(0, 0), cell_at(1, 0)).apply(game)
    Grow(cell_at(-2, 0)).apply(game)
    assert [guess.parent for guess in game.guesses] == [cell_at(0, 0), cell_at(2, 0)]


def test_a_chosen_parent_stays_used():
    game = in_turn([(0, 0, 0, SMALL), (2, 0, 0, SMALL)])
    Plant(cell_at(0, 0), cell_at(1, 0)).apply(game)
    with pytest.raises(Illegal, match="already used"):
        Grow(cell_at(0, 0)).apply(game)


def test_an_unavailable_action_gives_each_reason():
    assert action_costs.hurdle(in_turn([(0, 0, 0, SMALL)]), GROW) == ("", "")
    assert action_costs.hurdle(in_turn([(0, 0, 0, SMALL)], energy=1), GROW) == (
        "not enough energy",
        "2☀",
    )
    assert action_costs.hurdle(in_turn([(0, 0, 0, SMALL)]), HARVEST) == (
        "no suitable piece on the board",
        "",
    )
    used = in_turn([(0, 0, 0, SMALL)])
    Grow(cell_at(0, 0)).apply(used)
    assert action_costs.hurdle(used, PLANT) == ("all already used this turn", "")
    sold_out = in_turn([(0, 0, 0, MEDIUM)])
    SetStock(0, LARGE, 0).apply(sold_out)
    assert action_costs.hurdle(sold_out, GROW) == ("none available or left to buy", "")
    shaded = in_turn([(0, 0, 0, SMALL), (-1, 0, 1, SMALL)], shade_rule=True)
    assert action_costs.hurdle(shaded, GROW) == ("no suitable piece in the sun", "")
    ringed = in_turn([(3, 0, 0, SMALL), (2, 0, 1, SEED), (3, -1, 1, SEED), (2, 1, 1, SEED)])
    assert action_costs.hurdle(ringed, PLANT) == ("no free space in range", "")


@pytest.mark.parametrize(
    ("allowed", "reason"), [(True, ""), (False, "no suitable piece in the sun")]
)
def test_harvest_in_shade_is_an_option(allowed, reason):
    game = in_turn([(0, 0, 0, LARGE), (-1, 0, 1, LARGE)], shade_rule=True, shade_harvest=allowed)
    assert action_costs.hurdle(game, HARVEST)[0] == reason


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        (["place 0,0"], r"move 1 \(place 0,0\): first trees go on the outer ring"),
        ([*OPENING, "plant 3,0 0,0"], "move 5 .*out of the parent's range"),
        ([*OPENING, "plant 3,0 2,0", "grow 2,0"], "move 6 .*that space was already used this turn"),
        ([*OPENING, "grow -3,0"], "Ada has no piece there"),
        ([*OPENING, "buy large"], "not enough energy"),
        ([*OPENING, *["end"] * 37], "move 41 .*the game is over"),
    ],
)
def test_an_illegal_move_is_named(moves, message):
    with pytest.raises(BadRecord, match=message):
        score(played(*moves))


def test_a_tie_goes_to_the_most_pieces_and_else_is_shared():
    def table(*pieces):
        ada = {"name": "Ada", "tokens": [14], "energy": 5, "pieces": [[0, 0, 0]]}
        bo = {"name": "Bo", "tokens": [13], "energy": 6, "pieces": pieces}
        result = score({"game": "photosynthesis", "players": [ada, bo]})
        return result["winners"], result["decided_by"]

    assert table([1, 0, 0], [2, 0, 3]) == (["Bo"], "tie-break")
    assert table([1, 0, 3]) == (["Ada", "Bo"], "shared")


def test_a_refused_entry_changes_nothing():
    timeline = Timeline(RULES, in_turn([(0, 0, 0, MEDIUM)], energy=5))
    before = state_of(timeline.game)
    with pytest.raises(Illegal):
        timeline.enter(*acting_on(timeline.game, cell_at(0, 0)))  # can buy, but then not grow
    assert (state_of(timeline.game), timeline.log) == (before, b"")


def test_prices_rise_as_the_player_board_empties():
    for size, prices in enumerate(([1, 1, 2, 2], [2, 2, 3, 3], [3, 3, 4], [4, 5])):
        game, paid = in_turn([]), []
        while not game.why_not_buy(size):
            before = game.energy[0]
            Buy(size).apply(game)
            paid.append(before - game.energy[0])
        assert paid == prices and game.supplies[0].available[size] == (2, 4, 1, 0)[size] + len(paid)


def test_tokens_come_from_the_top_and_then_from_the_next_lower_stack():
    stacks = RULES.start(["Ada", "Bo", "Cy"], {}).stacks
    expected = "22 21 20 19 18 18 17 17 17 16 16 14 14 13 13 14 14 13 13 13 12 12 12 12 0 0"
    assert " ".join(str(stacks.take(4)) for _ in range(26)) == expected


def test_the_long_game_has_24_rounds_and_the_sun_moves_before_each_but_the_first():
    game = records.read(played(*OPENING, *["end"] * 47) | {"options": {"rounds": 24}}).game
    assert (game.round(), game.sun, game.phase()) == (24, 5, "turns")
    EndTurn().apply(game)
    assert (game.round(), game.sun, game.phase()) == (24, 5, "over")


def test_each_mode_refuses_the_others_moves():
    calculator = RULES.start(["Ada", "Bo"], {"mode": "calculator"})
    refused = [
        (calculator, SetTurn(1, 0)),
        (in_turn([]), GoTo(0)),
        (calculator, Put(0, piece(2, 0))),
    ]
    for game, move in [*refused, (calculator, Place(0)), (calculator, EndTurn())]:
        with pytest.raises(Illegal):
            move.apply(game)


def test_a_position_and_its_counts_for_a_tie_are_written_as_they_were_read():
    ada = {"name": "Ada", "pieces": [], "energy": 20, "tokens": [12, 13], "piece_count": 0}
    players = [ada | {"colour": "orange"}, ada | {"name": "Bo", "piece_count": 1, "colour": "blue"}]
    record = {"game": "photosynthesis", "sun": 5, "players": players}
    assert record.items() <= records.write(records.read(record).timeline, [0, 1], {}).items()
    assert "2. Ada: 31 = 25 tokens + 6 energy (tie-break: 0 pieces to 1)" in explain(record)
    assert "(tie-break: 1 piece to 0)" in explain(record)


def test_a_position_starts_from_nothing_and_only_the_calculator_asks_for_pieces():
    players = [{"name": "Ada"}, {"name": "Bo", "energy": 0}]
    game = records.read({"game": "photosynthesis", "players": players}).game
    assert (game.sun, list(game.energy), game.tie_answer(0)) == (0, [0, 0], BLANK)
    Put(0, piece(1, SEED)).apply(game)
    assert (game.tie_answer(0), in_turn([]).tie_answer(0)) == (BLANK, None)


def test_a_seed_is_no_parent_in_the_advice_either():
    assert action_costs.hurdle(in_turn([(0, 0, 0, SEED)]), PLANT) == (
        "no suitable piece on the board",
        "",
    )


def test_a_result_has_the_energy_left_and_the_income_from_each_side():
    players = [{"name": "Ada", "pieces": [[0, 0, 3]], "energy": 7}, {"name": "Bo"}]
    players[1]["pieces"] = [[0, 2, 2]]
    ada, bo = score({"game": "photosynthesis", "players": players})["players"]
    assert (ada["energy"], ada["income"], bo["income"]) == (7, [3] * 6, [2, 0, 2, 2, 2, 2])
