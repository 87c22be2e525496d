import pytest

from sueca_torneio.game.plays import (
    Claim,
    NoShow,
    PointsHand,
    Redeal,
    Ruling,
    RunningScore,
    Side,
    TypedScore,
)
from sueca_torneio.ledger.actions import Action
from sueca_torneio.tournament.operations import entries, event
from sueca_torneio.tournament.regulation.settings import Words
from sueca_torneio.tournament.regulation.toml_file import read_regulation
from sueca_torneio.views import names, progress
from sueca_torneio.views.history.pairs import describe_change, history_table
from sueca_torneio.views.match import cards, plays
from sueca_torneio.views.match.cross import Ink, comb, crosses
from sueca_torneio.views.regulation.words import local_words
from sueca_torneio.views.results import standings
from tests.tournaments import LEAGUE, Tournament

SEEDED = '[[stage]]\nseeding = "entry"\n'


def test_every_action_has_a_name_of_its_own():
    assert len({action.label for action in Action}) == len(Action)


def test_the_history_shows_before_after_and_why(tmp_path):
    tournament = Tournament(2, path=tmp_path / "festa.sueca").draw(7).result(1, "15-3")
    with tournament.result(1, "15-8", "misread").desk as desk:
        desk.undo()
        undone, corrected, _, drawn, *_ = history_table(desk.snapshot, desk.history()).rows
    assert undone.cells[2] == "Undone: Result corrected · Match 1"
    assert corrected.cells[1:] == (
        "Desk",
        "Result corrected · Match 1",
        "Winner: Equipa 1 (no. 1), 15–3 against Equipa 2 (no. 2)",
        "Winner: Equipa 1 (no. 1), 15–8 against Equipa 2 (no. 2)",
        "misread",
    )
    assert drawn.cells[4] == "by lot, seed 7"


def test_rounds_and_unknown_sides_are_named():
    snapshot = Tournament(5, SEEDED + "third_place = true").draw().snapshot
    named = [(names.match_round(snapshot, s), names.versus(snapshot, s)) for s in snapshot.matches]
    assert named == [
        ("Quarter-finals", "Equipa 4 (no. 4) × Equipa 5 (no. 5)"),
        ("Semi-finals", "Equipa 1 (no. 1) × Winner of match 1"),
        ("Semi-finals", "Equipa 2 (no. 2) × Equipa 3 (no. 3)"),
        ("Third place", "Loser of match 2 × Loser of match 3"),
        ("Final", "Winner of match 2 × Winner of match 3"),
    ]
    assert [names.group_letter(group) for group in (0, 25, 26, 702)] == ["A", "Z", "AA", "AAA"]


def test_the_next_step_follows_the_tournament():
    tournament = Tournament(4)
    said = [progress.next_step(tournament.snapshot)]
    said += [progress.next_step(tournament.step().snapshot) for _ in range(3)]
    assert [each.removeprefix("Next step: ") for each in said] == [
        "enter any more pairs, and then make the draw",
        "record the results of 2 matches",
        "record the result (Table 1)",
        "print the final ranking",
    ]


def test_a_table_has_its_qualifying_line_and_its_cross_table():
    tournament = Tournament(3, f"{LEAGUE}\nqualify = 2\n[[stage]]").draw()
    snapshot = tournament.results("1 15-4 2, 1 15-5 3, 2 15-6 3").snapshot
    rows = standings.standings_table(snapshot, 1, 0).rows
    assert [row.line_below for row in rows] == [False, True, False]
    assert rows[0].cells == (1, 1, "Equipa 1", 2, 2, 0, 6, 30, 9, 21)
    assert standings.cross_table(snapshot, 1, 0).rows[1].cells[3:] == ("4–15", "×", "15–6")


def test_crosses_fill_clockwise_from_the_top_and_show_marks_lost():
    figure = crosses(15, marks=5, peak=7)
    top, right, bottom, left = figure.dots[:4]
    assert top.y < right.y < bottom.y and left.x < top.x < right.x
    assert [dot.ink for dot in figure.dots] == [Ink.WON] * 5 + [Ink.LOST] * 2 + [Ink.EMPTY] * 8
    above = [dot.ink for dot in comb(4, (1, 3)).dots if dot.y < 0.5]
    assert above == [Ink.WON] + [Ink.EMPTY] * 3


def test_a_ruling_is_put_into_the_towns_own_words_before_it_is_applied():
    tournament = Tournament(2, 'words.mark = "moca"\n' + SEEDED).draw()
    snapshot = tournament.do(entries.record, 1, PointsHand(95)).snapshot
    state = snapshot.match(1)
    foretold = plays.describe_outcome(
        snapshot, state, [*state.plays, Claim(Side.SECOND, Ruling.UPHELD)]
    )
    assert foretold == "+4 mocas for Equipa 1: 6–0."
    assert local_words(Words(hand="mão", set="partidão")).sets == "partidões"


def test_the_deal_passes_after_a_hand_but_not_after_a_redeal():
    tournament = (
        Tournament(2, "cards.melar = true\n" + SEEDED).draw().do(entries.choose_dealer, 1, 0)
    )
    snapshot = (
        tournament.do(entries.record, 1, PointsHand(70)).do(entries.record, 1, Redeal()).snapshot
    )
    said = "Shuffles: Rui 1 · Cuts: Ana 1 · Deals: Ana 2 · Leads: Rui 1"
    assert cards.who_does_what(snapshot, snapshot.match(1)) == said


def test_the_history_tells_of_a_knockout_that_became_a_league(tmp_path):
    tournament = Tournament(4, path=tmp_path / "festa.sueca")
    with tournament.do(event.set_regulation, read_regulation(LEAGUE)).desk as desk:
        changed = history_table(desk.snapshot, desk.history()).rows[0]
    assert changed.cells[3:5] == ("Knockout", "League")


@pytest.mark.parametrize(
    ("plays", "said"),
    [
        ([TypedScore(((-4, 15),))], "Winner: Equipa 2 (no. 2), 15–(−4) against Equipa 1 (no. 1)"),
        ([PointsHand(91)], "Points 91–29 · Equipa 1 (no. 1) × Equipa 2 (no. 2)"),
        (
            [RunningScore(((14, 3),)), PointsHand(61)],
            "Points 61–59 · Winner: Equipa 1 (no. 1), 15–3 against Equipa 2 (no. 2)",
        ),
        (
            [NoShow(None)],
            "No-show: both pairs · No winner: Equipa 1 (no. 1) × Equipa 2 (no. 2), 0–0",
        ),
    ],
)
def test_a_confirmation_names_both_pairs_and_any_winner(plays, said):
    tournament = Tournament(2, SEEDED).draw()
    for play in plays:
        change = entries.record(tournament.snapshot, 1, play)
        tournament.do(entries.record, 1, play)
    assert describe_change(tournament.snapshot, change) == f"Match 1 · {said}"
