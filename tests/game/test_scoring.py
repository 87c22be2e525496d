import tomllib
from pathlib import Path

import pytest
import tomli_w

from sueca_torneio.game.plays import (
    Claim,
    ClosingScore,
    NoShow,
    Offence,
    OffenceKind,
    Redeal,
    Ruling,
    RunningScore,
    Sanction,
)
from sueca_torneio.game.score import Effect
from sueca_torneio.game.scoring import score_match
from tests.game.matches import LEAGUE, SIDE, A, B, play, rules, scored

CASES = tomllib.loads(Path(__file__).with_name("scoring.toml").read_text("utf-8"))["case"]
TO_4 = "match.target = 4"
BEST_OF_THREE = "match = { target = 4, sets_to_win = 2 }"
TWO_HANDS = "match.hands = 2"
POINTS = 'match = { scoring = "points", hands = 2 }'
LATE = "\nrenuncia.late_claims = true"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_known_match_has_its_right_score(case):
    score = scored(tomli_w.dumps(case.get("rules", {})), *case["entries"])
    assert [list(each) for each in score.sets] == case["sets"]
    assert score.winner is SIDE.get(case.get("winner"))


@pytest.mark.parametrize(
    ("under", "entries", "sets", "winner"),
    [
        (BEST_OF_THREE, ["120!"], [(4, 0)], None),
        (BEST_OF_THREE, ["120!", "talk A"], [(4, 0), (0, 0)], None),
        ('match = { target = 4, sets_to_win = 2, tie = "carry" }', ["60", "upheld B", "70"],
         [(4, 0), (1, 0)], None),
        ('match.tie = "carry"', ["60", "upheld B", "50"], [(4, 2)], None),
        (TWO_HANDS + LEAGUE, ["60", "70", "50"], [(1, 1)], None),
        (TWO_HANDS, ["70", "50", "60", "20"], [(1, 3)], B),
        ('match = { hands = 2, tie = "stands" }', ["60", "70"], [(1, 0)], A),
        (TWO_HANDS, ["120!", "120!"], [(8, 0)], A),
        (POINTS, ["60", "upheld A"], [(60, 180)], B),
        (POINTS, ["70", "talk A", "talk A", "70"], [(20, 100)], B),
        ('renuncia.penalty = "set"\n' + BEST_OF_THREE, ["70", "upheld A"], [(1, 4)], None),
        ('renuncia.penalty = "set"\n' + TWO_HANDS, ["120!", "upheld A"], [(0, 2)], B),
        ("", ["95", "upheld A 1"], [(0, 4)], None),
        ("", ["50", "upheld A 1"], [(0, 4)], None),
        ("renuncia.amount = 2", ["0!", "upheld A 1"], [(0, 4)], None),
        (TO_4, ["120!", "upheld A 1"], [(0, 4)], B),
        (TO_4 + '\nrenuncia.penalty = "subtract"', ["120!", "upheld A 1"], [(-4, 0)], None),
        (TO_4 + '\nrenuncia.penalty = "subtract"', ["B:2", "20", "upheld A 2"], [(0, 4)], B),
        (TO_4 + "\nrenuncia.false_claim = 2", ["120!", "false B 1"], [(4, 0)], A),
        (LATE, ["70", "60", "95", "upheld A 1"], [(2, 4)], None),
        ("", ["70", "signal A"], [(0, 15)], B),
        ('conduct.signal = "talk"', ["95", "talk A", "signal A"], [(1, 0)], None),
        ("conduct.signal = 3", ["signal B"], [(0, -3)], None),
        ("conduct.warnings = 0\nrenuncia.below_zero = false", ["talk A"], [(0, 0)], None),
        ("", ["upheld A", "= 17-11"], [(15, 11)], A),
        ("", ["= -2:15"], [(-2, 15)], B),
        (BEST_OF_THREE, ["= 4-2 1-4 5-3"], [(4, 2), (1, 4), (4, 3)], A),
        ("", [RunningScore(((9, 11),)), "upheld A"], [(9, 15)], B),
        (TWO_HANDS, [RunningScore(((2, 0),), 1), "50"], [(2, 1)], A),
        ("", ["70", Claim(A, Ruling.UPHELD, on_sheet=True)], [(1, 0)], None),
        ("", ["= 15-3", Claim(A, Ruling.UPHELD, on_sheet=True)], [(15, 3)], A),
        ("", ["70", ClosingScore(((7, 9),))], [(7, 9)], B),
        (BEST_OF_THREE, [NoShow(A)], [(0, 4), (0, 4)], B),
        (POINTS, [NoShow(B)], [(140, 0)], A),
        ("match.walkover = [10, 2]", [NoShow(A)], [(2, 10)], B),
        ("", [NoShow(None)], [(0, 0)], None),
        ("", [Offence(B, OffenceKind.OTHER, Sanction.AMOUNT, 3, note="late")], [(0, -3)], None),
    ],
)  # fmt: skip
def test_a_match_is_scored_as_its_regulation_says(under, entries, sets, winner):
    score = scored(under, *entries)
    assert (list(score.sets), score.winner) == (sets, winner)


def test_a_match_with_no_entries_has_no_sets():
    assert scored("").sets == ()


def test_a_pending_claim_on_the_last_hand_holds_the_match_open():
    score = scored(TO_4, "120!", "pending A 1")
    assert (score.finished, score.winner, score.pending) == (False, None, 1)


def test_void_hands_and_upheld_claims_are_numbered_and_false_claims_are_not():
    score = scored("", "60", "false A", "upheld A", "70")
    assert [step.hand for step in score.steps] == [1, 2, 2, 3]


def test_hands_that_a_late_claim_puts_after_the_end_are_kept_and_not_counted():
    score = scored(TO_4 + LATE, "70", "70", "70", "upheld A 1")
    effects = [step.effect for step in score.steps[:3]]
    assert effects == [Effect.REPLACED, Effect.NOT_COUNTED, Effect.NOT_COUNTED]


def test_the_deal_stays_after_a_void_tie_or_a_redeal():
    assert scored("cards.melar = true", "70", "60", Redeal(), "50").deals_passed == 2


def test_offences_against_the_standings_leave_the_score_alone():
    score = scored('conduct = { warnings = 0, talk = 5, applies_to = "standings" }', "70", "talk A")
    assert (score.sets, score.deductions) == (((1, 0),), (5, 0))


def test_marks_lost_to_a_penalty_are_remembered():
    score = scored('renuncia.penalty = "subtract"', "95", "95", "70", "upheld A")
    assert (score.sets, score.peaks) == (((1, 0),), ((5, 0),))


def test_a_typed_result_keeps_its_winner_when_the_target_is_lowered():
    score = score_match([play("= 12-15")], rules("match.target = 10"))
    assert (score.sets, score.winner) == (((9, 10),), B)
