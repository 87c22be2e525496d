"""Rulings, reasons, the deal, and what a judge may touch, whichever front end asks."""

import pytest

from sueca_torneio.game.plays import (
    Claim,
    ClosingScore,
    NoShow,
    Offence,
    OffenceKind,
    PointsHand,
    Ruling,
    Sanction,
    Side,
    TypedScore,
)
from sueca_torneio.language import Refusal
from sueca_torneio.tournament.dealer import first_dealer, roles_in
from sueca_torneio.tournament.operations import entries, judges
from sueca_torneio.tournament.permissions import NotPermitted, Permissions
from tests.tournaments import Tournament

WON = TypedScore(((15, 3),))


@pytest.fixture
def tournament():
    return Tournament(4).draw().do(judges.add_judge, "Marta", "CODE", [1])


def marta(tournament):
    return Permissions(tournament.snapshot, judges.judge_numbered(tournament.snapshot, 1))


def test_a_ruling_keeps_what_the_pending_claim_said_and_cannot_turn_on_the_accusers(tournament):
    tournament.do(entries.record, 1, PointsHand(70))
    tournament.do(entries.claim_or_rule, 1, Claim(Side.FIRST, Ruling.PENDING, 1, note="Copas"))
    with pytest.raises(Refusal, match="rule on that one first"):
        tournament.do(entries.claim_or_rule, 1, Claim(Side.SECOND, Ruling.UPHELD))
    tournament.do(entries.claim_or_rule, 1, Claim(Side.FIRST, Ruling.UPHELD))
    ruled = Claim(Side.FIRST, Ruling.UPHELD, 1, note="Copas")
    assert tournament.snapshot.match(1).plays == [PointsHand(70), ruled]


def test_only_ending_early_or_altering_a_result_needs_a_reason(tournament):
    def needing(**how):
        state, kinds = tournament.snapshot.match(1), (TypedScore, ClosingScore, NoShow, Claim)
        return [kind for kind in kinds if entries.needs_reason(state, kind, **how)]

    assert needing() == needing(correcting=True) == [ClosingScore]
    tournament.do(entries.record, 1, WON)
    assert needing() == [TypedScore, ClosingScore, NoShow]
    assert Claim in needing(correcting=True)


def test_talk_is_recorded_without_a_penalty_of_the_judges_choosing(tournament):
    tournament.do(entries.record, 1, Offence(Side.FIRST, OffenceKind.TALK, Sanction.AMOUNT, 9))
    assert tournament.snapshot.match(1).plays == [Offence(Side.FIRST, OffenceKind.TALK)]


def test_the_deal_passes_from_the_chosen_seat_except_after_a_void_hand(tournament):
    tournament.do(entries.choose_dealer, 1, 3)
    for points in (70, 60, 80):
        tournament.do(entries.record, 1, PointsHand(points))
    snapshot, state = tournament.snapshot, tournament.snapshot.match(1)
    assert first_dealer(snapshot, state) == 3
    assert [roles_in(snapshot, state, hand).deals for hand in (1, 2, 3, None)] == [3, 0, 0, 1]


def test_a_judge_writes_only_on_unfinished_matches_at_their_own_tables(tournament):
    with pytest.raises(NotPermitted, match="not at one of your tables"):
        marta(tournament).match(2)
    marta(tournament).check_write(marta(tournament).match(1))
    tournament.do(entries.record, 1, WON)
    with pytest.raises(NotPermitted, match="only the organiser"):
        marta(tournament).check_write(tournament.snapshot.match(1))


def test_a_judge_may_undo_their_own_result_until_the_winners_play_on(tournament):
    tournament.do(entries.record, 1, WON, "Marta").do(entries.record, 2, WON)
    first, second = (tournament.snapshot.match(match) for match in (1, 2))
    assert marta(tournament).may_undo(first) and not marta(tournament).may_undo(second)
    tournament.do(entries.record, 3, PointsHand(70))
    with pytest.raises(NotPermitted, match="Only the organiser"):
        marta(tournament).check_undo(first)
