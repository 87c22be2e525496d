import pytest

from sueca_torneio.game.plays import (
    Claim,
    ClosingScore,
    Offence,
    OffenceKind,
    Redeal,
    Ruling,
    RunningScore,
    Sanction,
)
from sueca_torneio.game.written_scores import parse_sets, write_sets
from sueca_torneio.language import Refusal
from tests.game.matches import LEAGUE, A, scored

BEST_OF_THREE = "match = { target = 4, sets_to_win = 2 }"
POINTS = 'match = { scoring = "points", hands = 4 }'


@pytest.mark.parametrize(
    ("under", "entries", "cause"),
    [
        ("", ["121"], "0 to 120"),
        ("", ["-3"], "0 to 120"),
        ("", ["119"], "cannot be made"),
        ("", ["1"], "cannot be made"),
        ("", ["100!"], "every trick"),
        ("", ["A:3"], "1, 2 or 4"),
        (POINTS, ["A:1"], "card points"),
        ("", [Redeal()], "melar"),
        ("", ["pending A", "70"], "rule on it first"),
        ("", ["= 15-3", "70"], "finished"),
        ("", ["= 15-3", "talk A"], "finished"),
        ("", ["= 15-3", "upheld A"], "no hand is in play"),
        ("", ["70", "upheld A 2"], "no recorded hand 2"),
        ("", ["70", "70", "upheld A 1"], "only hand 2"),
        ("", ["70", "upheld A 1", "upheld B 1"], "no longer"),
        ("", ["70", "= 15-3", "upheld A 1"], "no longer"),
        ("", [Claim(A, Ruling.UPHELD, trick=11)], "tricks 1 to 10"),
        ('conduct.signal = "allowed"', ["signal A"], "no offence"),
        ("", [Offence(A, OffenceKind.OTHER, Sanction.MATCH)], "reason"),
        ("", [Offence(A, OffenceKind.OTHER, Sanction.AMOUNT, -1, note="late")], "from 1"),
        ("", ["= 14-3"], "must reach 15"),
        ("", ["= 16-15"], "only one pair"),
        ("", ["= 23-3"], "too far"),
        ("", ["= 15-3 15-4"], "one score"),
        (BEST_OF_THREE, ["= 4-2"], "won 2 sets"),
        (BEST_OF_THREE, ["= 4-2 4-1 1-4"], "won 2 sets"),
        (POINTS, ["= 250-200"], "not 480"),
        (POINTS + LEAGUE, ["= 320-280"], "not 480"),
        (POINTS, ["= 240-240"], "cannot end level"),
        ("", [ClosingScore(((7, 7),))], "cannot end level"),
        ("", [RunningScore(((15, 3),))], "type it as the result"),
        (POINTS, [RunningScore(((100, 20),), 4)], "0 to 3 hands"),
    ],
)
def test_an_entry_that_cannot_be_true_is_refused_with_its_cause(under, entries, cause):
    scored(under, *entries[:-1])
    with pytest.raises(Refusal, match=cause):
        scored(under, *entries)


@pytest.mark.parametrize(
    ("under", "entries"),
    [
        ("", ["= 22-3"]),
        (POINTS, ["= 320-280"]),
        (POINTS + LEAGUE, ["= 240-240"]),
        (POINTS, [Claim(A, Ruling.UPHELD, on_sheet=True), "= 250-200"]),
        (LEAGUE, [ClosingScore(((7, 7),))]),
    ],
)
def test_an_unusual_sheet_that_can_be_true_finishes_the_match(under, entries):
    assert scored(under, *entries).finished


@pytest.mark.parametrize(
    ("text", "sets"),
    [
        ("15-11", [(15, 11)]),
        (" 15 – 11 ", [(15, 11)]),
        ("15x11", [(15, 11)]),
        ("15:-2", [(15, -2)]),
        ("−2:15", [(-2, 15)]),
        ("4-2, 1-4; 4-3", [(4, 2), (1, 4), (4, 3)]),
    ],
)
def test_a_score_is_read_as_people_write_it(text, sets):
    assert list(parse_sets(text)) == list(parse_sets(write_sets(sets))) == sets


@pytest.mark.parametrize("text", ["", "15", "15 11", "15-11-3", "a-b", "1234567-3", "15,5-3"])
def test_what_is_no_score_is_refused(text):
    with pytest.raises(Refusal, match="not a score"):
        parse_sets(text)
