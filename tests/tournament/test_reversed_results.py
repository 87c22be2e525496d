"""Results that were the wrong way round, and what had been built on them."""

from dataclasses import replace
from functools import partial

import pytest

from sueca_torneio.game.plays import (
    Claim,
    MarksHand,
    NoShow,
    PointsHand,
    Ruling,
    RunningScore,
    Side,
    TypedScore,
)
from sueca_torneio.language import Refusal
from sueca_torneio.tournament.advance import Blocked
from sueca_torneio.tournament.consequences import consequences, requalified
from sueca_torneio.tournament.draw.draft import swap
from sueca_torneio.tournament.draw.next_draw import make_draft
from sueca_torneio.tournament.operations import corrections, draws, entries, event
from sueca_torneio.views.history.consequences import describe_requalified
from tests.tournaments import LEAGUE, Tournament

SEEDED = '[[stage]]\nseeding = "entry"\n'
SWAP_FIRST = partial(corrections.swap_result, match=1)
UPHELD = Claim(Side.SECOND, Ruling.UPHELD)


def played(rules, *plays):
    tournament = Tournament(2, rules).draw()
    for play in plays:
        tournament.do(entries.record, 1, play)
    return tournament


@pytest.mark.parametrize(
    "plays",
    [
        [TypedScore(((8, 3),))],
        [NoShow(Side.SECOND)],
        [RunningScore(((1, 2),)), PointsHand(95), MarksHand(Side.FIRST, 1), UPHELD],
    ],
)
def test_a_swap_gives_each_pair_the_others_score(plays):
    tournament = played("match.target = 8", *plays)
    before, after = tournament.snapshot.match(1), tournament.do(SWAP_FIRST).snapshot.match(1)
    assert (after.winner, after.score.sets) == (before.loser, (before.score.sets[0][::-1],))
    assert tournament.do(SWAP_FIRST).snapshot.match(1).plays == plays


def test_swapping_a_typed_result_leaves_a_claim_against_the_same_pair():
    tournament = played("", UPHELD, TypedScore(((15, 3),))).do(SWAP_FIRST)
    assert tournament.snapshot.match(1).plays == [UPHELD, TypedScore(((3, 15),))]


def test_a_match_with_no_winner_has_nothing_to_swap():
    with pytest.raises(Refusal, match="no winner"):
        played("", PointsHand(70)).do(SWAP_FIRST)


def test_the_right_pairs_keep_the_final_and_the_third_place_that_they_played():
    tournament = Tournament(4, SEEDED + "third_place = true").draw()
    tournament.results("1 15-9 4, 2 15-9 3, 1 15-2 2, 3 15-7 4")
    with pytest.raises(Blocked):
        tournament.do(SWAP_FIRST)
    tournament.do(corrections.keeping_scores, SWAP_FIRST)
    assert tournament.snapshot.ranking == ((1, 4), (2, 2), (3, 3), (4, 1))
    assert tournament.between(4, 2).score.sets == ((15, 2),)


def test_a_second_final_that_is_no_longer_needed_cannot_be_kept():
    tournament = Tournament(2, '[[stage]]\nkind = "double_knockout"').draw()
    tournament.result(1, "15-0").result(2, "0-15").result(3, "15-0")
    operation = partial(corrections.swap_result, match=2)
    assert corrections.keeping_scores(tournament.snapshot, operation).facts["cleared"] == [3]


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_correction_that_swaps_a_groups_first_two_is_pointed_out(by_hand):
    tournament = Tournament(6, f"{LEAGUE}\ngroups = 2\nqualify = 2\n[[stage]]").draw()
    groups = [sorted(pairs) for pairs in tournament.snapshot.stage(1).groups.values()]
    for a, b, c in groups:
        tournament.results(f"{a} 15-0 {b}, {a} 15-0 {c}, {b} 15-0 {c}")
    (first, second, _), other = groups
    draft = make_draft(tournament.snapshot, 1)
    draft = swap(draft, tournament.snapshot, *other[:2]) if by_hand else draft
    before = tournament.do(draws.publish, draft).snapshot
    after = tournament.results(f"{second} 15-0 {first}", "misread").snapshot
    (change,) = consequences(before, after).requalified
    assert change == (2, (), (), (second, first))
    assert f"the best first: Equipa {second} " in describe_requalified(after, change)
    assert (requalified(before), requalified(after)) == ([], [] if by_hand else [change])


@pytest.mark.parametrize(
    ("rules", "running", "shorter", "sets", "finished"),
    [
        ("", RunningScore(((12, 3),)), {"target": 10}, ((10, 3),), True),
        ("", RunningScore(((11, 12),)), {"target": 10}, ((9, 10),), True),
        ("", RunningScore(((12, 12),)), {"target": 10}, ((9, 9),), False),
        ("match.sets_to_win = 2", RunningScore(((12, 3),)), {"target": 10}, ((10, 3),), False),
        (
            "match.sets_to_win = 2",
            RunningScore(((15, 3), (2, 9))),
            {"sets_to_win": 1},
            ((15, 3),),
            True,
        ),
        ("match.hands = 6", RunningScore(((5, 3),), 4), {"hands": 4}, ((5, 3),), True),
        ("match.hands = 6", RunningScore(((3, 3),), 4), {"hands": 4}, ((3, 3),), False),
    ],
)
def test_a_running_score_wins_a_match_that_is_made_shorter(rules, running, shorter, sets, finished):
    tournament = played(rules, running)
    old = tournament.snapshot.regulation
    tournament.do(event.set_regulation, replace(old, match=replace(old.match, **shorter)))
    state = tournament.snapshot.match(1)
    assert (state.score.sets, state.winner in state.pairs) == (sets, finished)
