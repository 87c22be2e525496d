"""What a replay adds to a claim, and until when a claim may be made."""

import pytest

from sueca_torneio.game.claims import kept_deal, lapses_at_next_deal, with_replay
from sueca_torneio.game.plays import Claim, PointsHand, Ruling, Side, TypedScore
from sueca_torneio.game.replay import Deal
from sueca_torneio.game.rules import Pack, RenunciaRules, Rules
from sueca_torneio.game.scoring import score_match
from sueca_torneio.game.written_deals import read_deal

PLAYERS = ["Ana", "Eva", "Rui", "Ivo"]
# Eva, of the second pair, throws a club on the spades, and then plays a spade.
DEAL = read_deal("H\nAS 2C 3S 4S\n7S 5S", Pack.FRENCH)


def test_cards_that_prove_a_claim_name_the_player_the_trick_and_the_suit():
    claim = with_replay(Claim(Side.SECOND, Ruling.PENDING), DEAL, PLAYERS, Pack.FRENCH)
    assert (claim.player, claim.trick, claim.suit) == ("Eva", 1, "S")
    assert kept_deal(claim, Pack.FRENCH) == DEAL


def test_cards_that_point_at_the_accusers_are_kept_and_name_nobody():
    claim = with_replay(Claim(Side.FIRST, Ruling.PENDING, trick=7), DEAL, PLAYERS, Pack.FRENCH)
    assert (claim.player, claim.trick, claim.suit) == ("", 7, "")
    assert kept_deal(claim, Pack.FRENCH) == DEAL


def test_cards_that_were_all_taken_back_or_are_of_another_pack_give_no_deal():
    claim = with_replay(Claim(Side.SECOND, Ruling.PENDING), DEAL, PLAYERS, Pack.FRENCH)
    assert kept_deal(claim, Pack.AZORES) is None
    assert with_replay(claim, Deal(DEAL.trumps), PLAYERS, Pack.FRENCH).cards == ""


@pytest.mark.parametrize(
    ("about", "late_claims", "last", "lapses"),
    [
        ({"hand": 1}, False, PointsHand(70), True),
        ({}, False, PointsHand(70), False),
        ({"hand": 1, "on_sheet": True}, False, PointsHand(70), False),
        ({"hand": 1}, True, PointsHand(70), False),
        ({"hand": 1}, False, TypedScore(((15, 3),)), False),
    ],
)
def test_only_a_claim_on_a_recorded_hand_must_come_before_the_next_deal(
    about, late_claims, last, lapses
):
    rules = Rules(renuncia=RenunciaRules(late_claims=late_claims))
    claim = Claim(Side.FIRST, Ruling.UPHELD, **about)
    assert lapses_at_next_deal(claim, score_match([last], rules), rules) is lapses
