"""What holds for any match, under any regulation."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from sueca_torneio.game import rules as settings
from sueca_torneio.game.plays import (
    SIDES,
    Claim,
    MarksHand,
    Offence,
    OffenceKind,
    PointsHand,
    Ruling,
    TypedScore,
)
from sueca_torneio.game.scoring import score_match
from sueca_torneio.game.validation import check_new_entry
from sueca_torneio.language import Refusal


def random_rules(lot):
    hands = lot.choice([0, 0, 0, 1, 4])
    match = settings.MatchRules(
        scoring=lot.choice([*settings.Scoring]) if hands else settings.Scoring.MARKS,
        target=lot.choice([1, 4, 10, 15]),
        sets_to_win=lot.choice([1, 1, 2, 3]),
        hands=hands,
        bandeira=lot.choice([*settings.Bandeira]),
        tie=lot.choice([*settings.Tie]),
    )
    renuncia = settings.RenunciaRules(
        penalty=lot.choice([*settings.Penalty]),
        amount=lot.choice([None, 2]),
        below_zero=lot.random() < 0.5,
        false_claim=lot.choice([0, 2]),
        late_claims=lot.random() < 0.5,
    )
    return settings.Rules(match, renuncia, needs_winner=lot.random() < 0.5)


def random_play(lot, recorded):
    side = lot.choice(SIDES)
    hand = lot.choice([None, recorded, lot.randint(0, recorded)])
    plays = [
        PointsHand(lot.randrange(121)),
        PointsHand(60),
        PointsHand(lot.choice([0, 120]), lot.random() < 0.5),
        MarksHand(side, lot.choice([1, 2, 4])),
        Claim(side, lot.choice([Ruling.UPHELD, Ruling.FALSE]), hand),
        Offence(side, OffenceKind.TALK),
    ]
    return lot.choices(plays, [10, 2, 1, 3, 2, 1])[0]


@pytest.fixture(scope="module")
def matches():
    """Each is played to its end."""
    lot, played = Random(1), []
    for _ in range(500):
        rules, plays = random_rules(lot), []
        while not (score := score_match(plays, rules)).finished:
            with suppress(Refusal):
                check_new_entry(plays, play := random_play(lot, score.hands_numbered), rules)
                plays.append(play)
        played.append((rules, plays, score))
    return played


def mirrored(play):
    if isinstance(play, PointsHand):
        return replace(play, points=120 - play.points)
    if isinstance(play, MarksHand):
        return replace(play, side=play.side.other)
    return replace(play, against=play.against.other)


def test_changing_sides_mirrors_the_score(matches):
    for rules, plays, score in matches:
        mirror = score_match([*map(mirrored, plays)], rules)
        assert [each[::-1] for each in mirror.sets] == list(score.sets)
        assert mirror.winner is (None if score.winner is None else score.winner.other)


def test_each_set_has_one_pair_at_the_target_and_the_winner_has_just_enough(matches):
    for rules, _, score in matches:
        if not rules.match.hands:
            assert all(min(each) < max(each) == rules.match.target for each in score.sets)
            assert score.sets_won[score.winner] == rules.match.sets_to_win > min(score.sets_won)


def test_a_knockout_match_always_has_a_winner(matches):
    assert all(score.winner is not None for rules, _, score in matches if rules.needs_winner)


def test_nobody_goes_below_zero_where_that_is_forbidden(matches):
    floored = [score for rules, _, score in matches if not rules.renuncia.below_zero]
    assert min(min(step.after) for score in floored for step in score.steps) == 0


def test_the_bottom_line_of_any_played_match_can_be_typed(matches):
    for rules, plays, score in matches:
        check_new_entry(plays, TypedScore(score.sets), rules)
        typed = score_match([TypedScore(score.sets)], rules)
        assert (typed.sets, typed.winner) == (score.sets, score.winner)


def test_victims_who_claim_the_winning_hand_still_win(matches):
    for rules, plays, score in matches:
        if score.winner is not None and isinstance(plays[-1], PointsHand | MarksHand):
            claim = Claim(score.winner.other, Ruling.UPHELD, score.hands_numbered)
            assert score_match([*plays, claim], rules).winner is score.winner
