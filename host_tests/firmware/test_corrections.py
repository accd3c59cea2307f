"""A correction is marked, can be cleared, and brings what follows from it along."""

import pytest

from core import score
from core.arboretum.cards import SPECIES, card
from core.bosk.moves import SetPile
from core.game import BLANK
from core.photosynthesis.board import EMPTY, LARGE, MEDIUM, SMALL, cell_at, piece
from core.photosynthesis.corrections import Put
from host_tests.games import whole_game
from host_tests.handheld import WatchedHandheld, scores
from host_tests.photosynthesis import OPENING, at, refereeing
from tools.replay import arboretum, bosk, enter, photosynthesis


def put(handheld, q, r, what):
    photosynthesis.enter(handheld, Put(cell_at(q, r), what))
    supply = handheld.game.supplies[0]
    return list(supply.available), list(supply.stock)


def test_a_grow_that_was_missed_takes_the_piece_so_that_the_next_must_be_bought():
    handheld = refereeing(*OPENING)
    assert put(handheld, 3, 0, piece(0, MEDIUM)) == ([2, 2, 0, 0], [4, 4, 3, 2])
    assert "Buy, grow medium: 5☀" in at(handheld, 2, 1).text
    assert put(handheld, 3, 0, piece(0, LARGE)) == ([2, 2, 0, 0], [4, 4, 3, 1])
    assert put(handheld, 3, 0, EMPTY) == ([2, 2, 0, 0], [4, 4, 3, 2])


def test_a_grow_that_never_happened_gives_the_piece_back():
    handheld = refereeing(*OPENING, "buy small", "grow 3,0")
    assert put(handheld, 3, 0, piece(0, SMALL)) == ([2, 3, 1, 0], [4, 3, 3, 2])
    assert handheld.undo().game.supplies[0].available[MEDIUM] == 0


def test_a_tree_that_is_moved_or_given_to_another_leaves_the_supplies_right():
    handheld = refereeing(*OPENING)
    put(handheld, 3, 0, EMPTY)
    assert put(handheld, 3, -1, piece(0, SMALL)) == ([2, 2, 1, 0], [4, 4, 3, 2])
    assert put(handheld, 3, -1, piece(1, SMALL))[0] == [2, 3, 1, 0]
    assert handheld.game.supplies[1].available[SMALL] == 1


def test_a_token_comes_off_its_stack_and_goes_back_on_it():
    handheld = refereeing(*OPENING).menu("Correct something", "Orange")
    stacks = handheld.choose("Add a token").number(17).game.stacks
    assert [stacks.next_token(leaves) for leaves in (1, 2, 3)] == [14, 16, 19]
    stacks = handheld.choose("Token 1").number(19).game.stacks
    assert [stacks.next_token(leaves) for leaves in (1, 2, 3)] == [14, 17, 18]


def test_the_round_the_turn_the_sun_and_a_used_space_can_be_corrected():
    handheld = refereeing(*OPENING, "grow 3,0")
    at(handheld.menu("Correct something", "Used spaces"), 3, 0).press("A").back_to_the_game()
    assert "Buy, grow large: 7☀" in at(handheld, 3, 0).text
    game = handheld.menu("Correct something", "The round").number(9).game
    assert (game.round(), game.player(), game.sun, game.energy[0]) == (9, 0, 2, 10)
    assert handheld.menu("Correct something", "Whose turn", "Blue").game.player() == 1
    assert handheld.menu("Correct something", "The sun").number(5).game.sun == 5
    assert handheld.press("X", "A").game.round() == 10 and handheld.game.sun == 0


def test_a_summer_correction_is_marked_and_goes_when_cleared_or_when_a_tree_moves():
    handheld = WatchedHandheld().start("bosk").press(*["A"] * 16)
    by_the_trees = handheld.game.summer()
    for correct in (["Clear summer's *"], ["Move a tree"]):
        handheld.menu("Correct something", "Summer points").number(40, by_the_trees[1])
        assert "* Corrected" in handheld.text and handheld.game.summer()[0] == 40
        handheld.menu("Correct something", *correct)
        assert (handheld.game.summer() == by_the_trees) == (correct != ["Move a tree"])
    assert "The earlier correction is cleared" in handheld.press("A").words
    assert handheld.press("A").game.summer_corrections == [BLANK] * 2 and "*" not in handheld.text


@pytest.mark.parametrize("by_a_pile", [False, True])
def test_a_regions_correction_is_marked_and_goes_when_cleared_or_when_a_pile_changes(by_a_pile):
    handheld = enter(WatchedHandheld(), whole_game("bosk"))
    game, counted = handheld.game, handheld.game.counts()[0]
    handheld.menu("Correct something", "A region's counts", "Green").number(30, *counted[1:])
    assert "Winter, corrected" in handheld.press("A").text
    assert "Corrected" in handheld.press("X").text
    handheld.back_to_the_game()
    if by_a_pile:
        square = next(
            s for s, region in enumerate(game.map) if not (region or game.piles.heights[s])
        )
        bosk.enter(handheld, SetPile(square, 0, 1))
    else:
        handheld.menu("Correct something", "Clear green's *")
    assert game.counts()[0] == [counted[0] + by_a_pile, *counted[1:]]


def named(species, value):
    return card(SPECIES.index(species), value)


def test_the_first_cards_choose_the_species():
    handheld = WatchedHandheld().start("arboretum")
    chosen = ["willow", "tulip poplar", "oak", "maple", "cassia", "royal poinciana"]
    for species in chosen:
        assert len(handheld.view.grid.species) == 10
        arboretum.pick(handheld, named(species, 2))
    assert len(handheld.view.grid.species) == 6
    assert handheld.records()[0]["options"]["species"] == sorted(chosen)
    assert len(handheld.press("B", "X", "B").view.grid.species) == 10


def test_a_card_is_found_and_swapped():
    handheld = enter(WatchedHandheld(), whole_game("arboretum"))
    game = handheld.game
    held, planted = game.hands[1][0], game.planted[2][0]
    handheld.menu("Correct a card", "Find a card")
    assert ": Blue's hand" in handheld.seek(handheld.view.grid.spots[held]).text
    arboretum.pick(handheld.press("A"), planted)
    assert (game.hands[1][0], game.planted[2][0]) == (planted, held)
    assert "changed places" in handheld.words


def test_a_species_that_was_taken_for_another_is_changed_with_all_its_cards():
    record = whole_game("arboretum-z-man")
    handheld = enter(WatchedHandheld(), record)
    wrong = SPECIES[handheld.game.species[0]]
    handheld.menu("Correct a card", "A whole species", wrong.capitalize(), "Tulip poplar")
    (saved,) = handheld.records()
    assert wrong not in str(saved) and "tulip poplar" in saved["options"]["species"]
    assert [each[:2] for each in scores(score(saved))] == [
        each[:2] for each in scores(score(record))
    ]
