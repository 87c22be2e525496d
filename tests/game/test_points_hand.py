"""When a hand given by its points needs the question about all ten tricks."""

import pytest

from sueca_torneio.game.plays import PointsHand, Side
from sueca_torneio.game.rules import Bandeira, MatchRules, Scoring
from sueca_torneio.game.validation import points_hand
from sueca_torneio.language import Refusal


@pytest.mark.parametrize("points", [0, 120])
def test_a_hand_of_120_points_is_not_taken_until_somebody_says_about_the_tricks(points):
    with pytest.raises(Refusal, match="all ten tricks"):
        points_hand(Side.SECOND, points, None, MatchRules())
    assert points_hand(Side.SECOND, points, True, MatchRules()) == PointsHand(120 - points, True)
    assert points_hand(Side.FIRST, points, False, MatchRules()) == PointsHand(points, False)


@pytest.mark.parametrize(
    ("points", "rules"),
    [
        (118, MatchRules()),
        (120, MatchRules(bandeira=Bandeira.POINTS)),
        (120, MatchRules(scoring=Scoring.POINTS, hands=4)),
    ],
)
def test_where_the_tricks_change_nothing_they_are_neither_asked_nor_kept(points, rules):
    for answer in (None, True):
        assert points_hand(Side.FIRST, points, answer, rules) == PointsHand(points)
