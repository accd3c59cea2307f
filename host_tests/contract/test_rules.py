"""What the rules of every declared game must do."""

from random import Random

import pytest

from core import games, move_log, records, score
from core.game import NOBODY, OVER, Illegal
from core.moves import Finish, GoTo
from core.timeline import Timeline
from host_tests.contract.set_ups import KEYS, each_way, played, rules_of, variants
from host_tests.games import each_game, each_kind, whole_game
from host_tests.handheld import WatchedHandheld
from tools.dev.examples import example
from tools.dev.games.random_play import wander
from tools.dev.rig.board.state import state_of


def afresh(timeline):
    """The state after each entry, by where it ends. No snapshot has a part in this."""
    rules, game = timeline.rules, timeline.rules.start(timeline.game.names, timeline.game.options)
    states, at = {0: state_of(game)}, 0
    while at < timeline.end:
        start, at = at, move_log.entry_end(timeline.log, at)
        for code, numbers in move_log.unpack(timeline.log, start, at):
            rules.move(code, numbers).apply(game)
        states[at] = state_of(game)
    return states


def assert_undo_and_redo_give_a_fresh_replay(whole):
    states, chance = afresh(whole), Random(1)
    assert states[whole.end] == state_of(whole.game) | {
        "waives_tie_break": False
    }  # a record sets it
    game = whole.rules.start(whole.game.names, whole.game.options)
    timeline = Timeline(whole.rules, game, whole.log[: whole.end])
    done = list(timeline.play_to(whole.end))
    assert done == sorted(done) and done[-1] == 100 and not timeline.can_redo()
    while timeline.end:
        for step in [timeline.undo] + [timeline.redo] * (chance.random() < 0.3):
            step()
            assert state_of(game) == states[timeline.end]


@each_way
def test_undo_gives_the_game_as_a_fresh_replay_has_it(way):
    assert_undo_and_redo_give_a_fresh_replay(played(way)[0].timeline)


@each_kind
def test_undo_gives_a_likely_game_as_a_fresh_replay_has_it(kind):
    assert_undo_and_redo_give_a_fresh_replay(records.read(whole_game(kind)).timeline)


@each_kind
def test_an_entry_that_is_refused_half_way_changes_nothing(kind):
    whole = records.read(whole_game(kind)).timeline
    timeline = Timeline(whole.rules, whole.rules.start(whole.game.names, whole.game.options))
    for move in whole.moves()[:80]:
        before = state_of(timeline.game), bytes(timeline.log)
        with pytest.raises(Illegal, match="no such step"):
            timeline.enter(move, GoTo(99))
        assert (state_of(timeline.game), bytes(timeline.log)) == before
        timeline.enter(move)


@each_game
def test_the_core_knows_the_phase_and_the_turn(game):
    rules = rules_of(game)
    fresh = rules.start(["Ada", "Bo"], {})
    assert rules.name == game and fresh.phase() != OVER and fresh.player() in (NOBODY, 0, 1)
    assert len(set(fresh.steps().values())) == len(fresh.steps())
    assert not fresh.steps() or fresh.step in fresh.steps()
    with pytest.raises(Illegal, match="no such move"):
        rules.move(50, [])
    Finish().apply(fresh)
    assert fresh.finished() and fresh.phase() == OVER


def _trace(game, options, seed):
    """What the menu and random presses show after set-up, and what a likely game comes to."""
    handheld = WatchedHandheld().start(game, 2, **options)
    yield handheld.press("Y").text
    handheld.press("B")
    yield [handheld.text for _ in wander(handheld, seed, KEYS // 4)]
    record = example(game, 2, seed, **options)
    yield score(record), {key: value for key, value in record.items() if key != "options"}


_VARIANTS = {name: (game, *pair) for game in games.NAMES for name, *pair in variants(game)}


@pytest.mark.parametrize("variant", _VARIANTS)
def test_every_choice_of_every_option_changes_some_game(variant):
    game, without, chosen = _VARIANTS[variant]
    assert any(
        one != other
        for seed in range(30)
        for one, other in zip(_trace(game, without, seed), _trace(game, chosen, seed))
    )
