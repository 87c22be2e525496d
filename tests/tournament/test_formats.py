"""Whole tournaments with random results, in every format and at every size."""

from collections import Counter
from itertools import combinations

import pytest

from sueca_torneio.tournament.records import Bracket
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.regulation.presets import presets
from tests.tournaments import LEAGUE, SWISS, Tournament

SIZES = range(2, 41)
KNOCKOUT = '[[stage]]\nkind = "knockout"\n'
DOUBLE = '[[stage]]\nkind = "double_knockout"\n'


def played(count, rules):
    """Finished, with every pair ranked once, and the same when worked out from nothing."""
    snapshot = Tournament(count, rules, seed=count).finish(at_once=True).snapshot
    places = [place for place, _ in snapshot.ranking]
    assert sorted(pair for _, pair in snapshot.ranking) == list(range(1, count + 1))
    assert places == [places.index(place) + 1 for place in places]
    assert places[:2] == [1, 2]
    for stage in snapshot.stages:
        for states in stage.by_round.values():
            assert max(Counter(pair for state in states for pair in state.pairs).values()) == 1
    assert Snapshot(snapshot.ledger).states == snapshot.states
    return snapshot


def meetings(stage):
    return Counter(frozenset(state.pairs) for state in stage.matches)


def losses(snapshot):
    return Counter(state.loser for state in snapshot.matches)


@pytest.mark.parametrize("count", [*range(2, 131), 412])
def test_a_knockout_beats_all_but_one_and_gives_byes_only_in_the_first_round(count):
    snapshot = played(count, KNOCKOUT)
    champion = snapshot.ranking[0].pair
    assert losses(snapshot) == dict.fromkeys(set(snapshot.pairs) - {champion}, 1)
    assert [state.id for state in snapshot.matches] == list(range(1, count))
    assert all(len(s.pairs) == 2 for s in snapshot.states.values() if s.match.round > 1)


@pytest.mark.parametrize("redraw", ["true", "false"])
@pytest.mark.parametrize("count", SIZES)
def test_third_place_is_played_when_there_are_two_beaten_semi_finalists(count, redraw):
    snapshot = played(count, f"{KNOCKOUT}third_place = true\nredraw = {redraw}")
    thirds = [s for s in snapshot.matches if s.match.bracket is Bracket.THIRD_PLACE]
    assert len(snapshot.matches) == count - 1 + (count >= 4)
    expected = [((3, state.winner), (4, state.loser)) for state in thirds]
    assert expected == [snapshot.ranking[2:4]] * (count >= 4)


@pytest.mark.parametrize("count", [*SIZES, 130, 412])
def test_it_takes_two_losses_to_leave_a_double_knockout(count):
    snapshot = played(count, DOUBLE)
    lost, champion = losses(snapshot), snapshot.ranking[0].pair
    assert lost.pop(champion, 0) <= 1
    assert list(lost.values()) == [2] * (count - 1)


@pytest.mark.parametrize("count", SIZES)
def test_in_a_league_everybody_meets_everybody_once(count):
    stage = played(count, LEAGUE).stages[0]
    assert meetings(stage) == dict.fromkeys(map(frozenset, combinations(stage.pairs, 2)), 1)


@pytest.mark.parametrize("count", [*range(4, 41), 412])
def test_groups_send_their_first_two_to_opposite_halves(count):
    rules = f"{LEAGUE}\ngroups = {max(count // 4, 2)}\nlegs = 2\nqualify = 2\n{KNOCKOUT}"
    snapshot = played(count, rules)
    groups, knockout = snapshot.stages
    sizes = [len(pairs) for pairs in groups.groups.values()]
    assert max(sizes) - min(sizes) <= 1
    assert set(meetings(groups).values()) == {2}
    assert len(groups.matches) == sum(groups.plan.matches_by_round(count))
    opening = sorted((s for s in knockout.states if s.match.round == 1), key=lambda s: s.match.slot)
    top = {pair for state in opening[: len(opening) // 2] for pair in state.pairs}
    for table in snapshot.outcome(1).standings.values():
        on = [line.pair for line in table if line.pair in knockout.pairs]
        assert on == [line.pair for line in table[:2]]
        assert len(top.intersection(on)) == 1


@pytest.mark.parametrize("pairing", ["swiss", "lot"])
@pytest.mark.parametrize("count", [*SIZES, 411])
def test_rounds_for_all_have_no_rematch_and_no_second_bye(count, pairing):
    stage = played(count, f'{SWISS}\npairing = "{pairing}"').stages[0]
    assert set(meetings(stage).values()) == {1}
    assert len(stage.by_round) == min(5, count - 1 + count % 2)
    assert {sum(len(s.pairs) for s in states) for states in stage.by_round.values()} == {count}


@pytest.mark.parametrize(("count", "rounds"), [(6, 5), (10, 8), (7, 7), (12, 11)])
def test_a_small_swiss_never_gets_stuck(count, rounds):
    for seed in range(15):
        tournament = Tournament(count, f"{SWISS}\nrounds = {rounds}", seed=seed)
        stage = tournament.finish(at_once=True).snapshot.stages[0]
        assert len(meetings(stage)) == rounds * -(-count // 2)


@pytest.mark.parametrize("count", range(3, 41))
def test_repescagem_fills_a_bracket_with_no_byes(count):
    snapshot = played(count, f"{SWISS}\nrounds = 1\nfill_bracket = true\n{KNOCKOUT}")
    opening, knockout = snapshot.stages
    assert len(knockout.pairs).bit_count() == 1
    assert {state.winner for state in opening.matches} <= knockout.pairs


@pytest.mark.parametrize("first", [KNOCKOUT, KNOCKOUT + "redraw = true\n", DOUBLE])
@pytest.mark.parametrize("count", range(5, 41, 3))
def test_a_bracket_stops_when_four_are_left_for_a_league(count, first):
    snapshot = played(count, f"{first}qualify = 4\n{LEAGUE}")
    lost = Counter(state.loser for state in snapshot.stages[0].matches)
    lives = 2 if first is DOUBLE else 1
    assert snapshot.stages[1].pairs == {pair for pair in snapshot.pairs if lost[pair] < lives}
    assert len(snapshot.stages[1].pairs) == 4


@pytest.mark.parametrize("first", [f"{SWISS}\nrounds = 2\n", f"{LEAGUE}\ngroups = 3\n", KNOCKOUT])
@pytest.mark.parametrize("count", range(9, 19))
def test_tiers_rank_one_above_the_other(count, first):
    tiers = "tiers = [{ pairs = 4 }, { pairs = 4 }, { pairs = 8 }]"
    snapshot = played(count, f"{first}{KNOCKOUT}{tiers}")
    ranked = [pair for _, pair in snapshot.ranking]
    for tier, part in enumerate((ranked[:4], ranked[4:8], ranked[8:16])):
        assert set(part) == set(snapshot.stages[1].groups[tier])


@pytest.mark.parametrize("preset", presets(), ids=lambda preset: preset.key)
def test_every_preset_can_be_played_to_the_end(preset):
    assert played(90 if preset.key == "three-brackets" else 19, preset.regulation).finished
