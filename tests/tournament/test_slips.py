"""Entries that may be slips: made twice by two people, against the cards, or on a paper sheet."""

import datetime as dt
from functools import partial

import pytest

from sueca_torneio.desk.kinds import read_snapshot
from sueca_torneio.game.paper import needs_sheet_score
from sueca_torneio.game.plays import (
    Claim,
    MarksHand,
    NoShow,
    Offence,
    OffenceKind,
    PointsHand,
    Redeal,
    Ruling,
    RunningScore,
    Sanction,
    Side,
    TypedScore,
)
from sueca_torneio.game.rules import Rules
from sueca_torneio.language import Refusal
from sueca_torneio.tournament.operations import entries
from sueca_torneio.tournament.operations.repeats import PossibleRepeat, unless_repeated
from sueca_torneio.views.match.hands import incidents
from sueca_torneio.views.match.plays import describe_outcome, titles_of
from sueca_torneio.views.match.questions import cautions, repeat_query, winner_query
from tests.tournaments import LEAGUE, Tournament

START = dt.datetime(2027, 6, 24, 21, 14, tzinfo=dt.UTC)
HAND, TALK = MarksHand(Side.FIRST, 2), Offence(Side.FIRST, OffenceKind.TALK)
UPHELD, PENDING = Claim(Side.SECOND, Ruling.UPHELD), Claim(Side.SECOND, Ruling.PENDING)
SECOND_AT_FAULT = "H\nAS 2C 3S 4S\n7S 5S"


@pytest.fixture
def tournament(tmp_path):
    rules = "[venue]\ntables = 1\n[cards]\nmelar = true"
    tournament = Tournament(4, rules, tmp_path / "torneio.sueca").draw()
    yield tournament
    tournament.close()


def enter(tournament, judge, play, seconds, match=1, agreed=None):
    """Returns the question that is asked instead, if any is."""
    desk = tournament.desk
    desk.clock = lambda: START + dt.timedelta(seconds=seconds)
    operation = partial(entries.record, match=match, play=play, judge=judge)
    try:
        desk.do(unless_repeated(operation, desk.clock, agreed))
    except PossibleRepeat as repeat:
        return repeat_query(desk.snapshot, repeat)
    return None


@pytest.mark.parametrize(
    ("first", "second", "seconds", "title"),
    [
        (HAND, PointsHand(30), 89, "Is this another hand?"),
        (HAND, HAND, 90, None),
        (HAND, HAND, -3600, "Is this another hand?"),
        (UPHELD, HAND, 5, "Is this another hand?"),
        (RunningScore(((6, 2),)), HAND, 5, "Is this another hand?"),
        (Redeal(), Redeal(), 5, "Is this another hand?"),
        (HAND, Redeal(), 5, None),
        (HAND, TALK, 5, None),
        (TALK, TALK, 900, "Is this another offence?"),
        (TALK, Offence(Side.SECOND, OffenceKind.TALK), 5, None),
        (UPHELD, PENDING, 900, "Is this another claim?"),
    ],
)
def test_an_entry_that_may_be_somebody_elses_again_is_questioned(
    tournament, first, second, seconds, title
):
    enter(tournament, "Marta", first, 0)
    query = enter(tournament, "", second, seconds)
    assert (query and query.title) == title
    assert len(tournament.snapshot.match(1).entries) == (1 if title else 2)


def test_the_question_names_who_entered_what_and_a_yes_covers_only_that_entry(tournament):
    pair = titles_of(tournament.snapshot, tournament.snapshot.match(1))[0]
    assert not enter(tournament, "", HAND, 0) and not enter(tournament, "", HAND, 1)
    assert enter(tournament, "Nuno", HAND, 4).lines == [
        f"Entered by the desk, 3 seconds ago: 2 marks for {pair}."
    ]
    assert not enter(tournament, "Marta", HAND, 5, agreed=2)
    assert "Marta, at 21:14" in enter(tournament, "Nuno", HAND, -60, agreed=2).lines[0]


def test_a_hand_just_after_a_slow_ruling_is_questioned(tournament):
    enter(tournament, "Marta", PENDING, 0)
    tournament.desk.clock = lambda: START + dt.timedelta(seconds=600)
    tournament.do(entries.rule, 1, UPHELD, "Marta")
    assert enter(tournament, "Nuno", HAND, 603)


def test_the_sheet_of_a_match_that_a_judge_finished_does_not_land_on_the_tables_next(tournament):
    enter(tournament, "Marta", TypedScore(((15, 4),)), 0)
    assert "15–4" in enter(tournament, "", TypedScore(((4, 15),)), 200, match=2).lines[1]
    assert not enter(tournament, "", TypedScore(((15, 9),)), 200, match=2)


def test_undoing_a_ruling_leaves_the_claim_pending_with_its_tricks():
    pending = Claim(Side.SECOND, Ruling.PENDING, cards=SECOND_AT_FAULT)
    tournament = Tournament(4).draw().do(entries.record, 1, pending)
    tournament.do(entries.claim_or_rule, 1, UPHELD).do(entries.take_back, 1)
    assert tournament.snapshot.match(1).plays == [pending]
    assert not tournament.do(entries.take_back, 1).snapshot.match(1).entries


@pytest.mark.parametrize(
    ("against", "ruling", "said"),
    [
        (Side.SECOND, Ruling.UPHELD, None),
        (Side.FIRST, Ruling.PENDING, None),
        (Side.FIRST, Ruling.UPHELD, "by {1}, the accusers, and none by {0}."),
        (Side.SECOND, Ruling.FALSE, "by {1}."),
    ],
)
def test_a_ruling_against_the_cards_is_told_which_pair_they_point_to(against, ruling, said):
    snapshot = Tournament(4).draw().snapshot
    state, claim = snapshot.match(1), Claim(against, ruling, cards=SECOND_AT_FAULT)
    expected = [f"The cards show a renúncia {said}".format(*titles_of(snapshot, state))]
    assert cautions(snapshot, state, claim) == (expected if said else [])


def test_only_a_penalty_that_moves_an_unknown_score_needs_the_sheet():
    fine = Offence(Side.FIRST, OffenceKind.OTHER, Sanction.AMOUNT, 2)
    noted = Claim(Side.SECOND, Ruling.UPHELD, on_sheet=True)
    plays = UPHELD, fine, TALK, PENDING, noted, Claim(Side.SECOND, Ruling.FALSE), HAND
    for earlier in ([], [HAND, RunningScore(((6, 2),))]):
        assert [play for play in plays if needs_sheet_score(earlier, play, Rules())] == [
            UPHELD,
            fine,
        ]
    assert not needs_sheet_score([HAND], UPHELD, Rules())


def test_a_claim_at_a_paper_table_counts_from_the_sheet_and_names_no_hand():
    tournament = Tournament(4).draw().do(entries.record, 1, PENDING)
    with pytest.raises(Refusal, match="finished match"):
        tournament.do(entries.rule, 1, UPHELD, sheet=RunningScore(((15, 2),)))
    tournament.do(entries.rule, 1, UPHELD, sheet=RunningScore(((6, 2),)))
    tournament.do(entries.record, 2, UPHELD, sheet=RunningScore(((0, 0),)))
    snapshot = tournament.do(entries.record, 2, HAND).snapshot
    assert snapshot.match(1).score.sets == ((10, 2),)
    assert snapshot.match(2).plays == [UPHELD, HAND]
    assert [each.hand for each in incidents(snapshot, snapshot.matches)] == [None, 1]


def test_a_no_show_says_which_score_it_replaces():
    tournament = Tournament(4).draw().do(entries.record, 1, RunningScore(((6, 2),)))
    begun, fresh = (
        cautions(tournament.snapshot, tournament.snapshot.match(match), NoShow(Side.FIRST))
        for match in (1, 2)
    )
    assert (begun, fresh) == (["This match has begun: the no-show replaces its score, 6–2."], [])


def test_points_that_do_not_win_the_hand_are_asked_about():
    asked = [winner_query(["Ases", "Reis"], Side.SECOND, points) for points in (45, 60, 61)]
    assert asked[0].lines == ["With 45 points, Reis lost the hand, and Ases won it with 75."]
    assert "level" in asked[1].lines[0]
    assert asked[2] is None


def test_the_end_of_a_set_and_a_draw_are_said():
    def outcome(rules, play):
        snapshot = Tournament(4, f"[match]\n{rules}\n{LEAGUE}").draw().snapshot
        return describe_outcome(snapshot, snapshot.match(1), [play])

    assert "Set 1 goes to Equipa" in outcome("target = 2\nsets_to_win = 2", HAND)
    assert outcome('scoring = "points"\nhands = 1', PointsHand(60)).endswith(". Draw.")


def test_a_scripts_claim_that_was_never_pending_is_undone_whole(tournament):
    tournament.do(entries.record, 1, UPHELD).do(entries.take_back, 1)
    assert not tournament.snapshot.match(1).entries
    tournament.do(entries.record, 1, PENDING).do(entries.rule, 1, UPHELD)
    assert read_snapshot(tournament.desk.path).match(1).entries[0].was_pending
    assert tournament.do(entries.take_back, 1).snapshot.match(1).plays == [PENDING]
