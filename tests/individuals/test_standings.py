"""Ranking players: rests, dropped rounds, ties and the final."""

from dataclasses import replace
from fractions import Fraction

import pytest

from sueca_torneio.game.plays import Offence, OffenceKind, Side
from sueca_torneio.individuals.draft import make_draft
from sueca_torneio.individuals.operations import draws, players, standings
from sueca_torneio.individuals.operations.shared import as_for_pairs
from sueca_torneio.language import Refusal
from sueca_torneio.tournament.operations import entries, event
from sueca_torneio.tournament.records import LAST_PLACE
from sueca_torneio.views.individuals import rounds
from sueca_torneio.views.individuals import standings as words
from tests.gatherings import ITALIANA, PARTNERS, Gathering


def play(gathering, seats, score, resting=()):
    """Plays a round of one table that is seated by hand."""
    draft = replace(make_draft(gathering.snapshot, 1), tables=(seats,), resting=resting)
    gathering.do(draws.publish, draft)
    return gathering.result(max(gathering.snapshot.matches), score)


def figures(gathering, *measures):
    lines = gathering.snapshot.standings
    return [(s.place, s.player, *(s.figures[each] for each in measures)) for s in lines]


def test_table_points_rank_first_then_hand_points_and_level_players_take_the_higher():
    gathering = Gathering(5, ITALIANA + "rounds = 2\n[italiana]\ntable_points = [5, 4, 3, 2, 1]")
    play(gathering, (1, 2, 3, 4, 5), [10, 10, 3, -4, -4])  # 5 5 3 2 2
    play(gathering, (1, 2, 3, 4, 5), [-1, 0, 7, 9, 9])  # 1 2 3 5 5
    assert figures(gathering, "total", "hand_points", "best_round") == [
        *((1, 2, 7, 10, 5), (2, 4, 7, 5, 5), (2, 5, 7, 5, 5), (4, 3, 6, 10, 3), (5, 1, 6, 9, 5))
    ]
    assert words.why(gathering.snapshot, 4, 2) == (
        "Why Rui Mota is above Zé Pires: level on table points (7); then hand points, 10 against 5."
    )
    assert "share the place" in words.why(gathering.snapshot, 4, 5)
    with pytest.raises(Refusal, match="are not level"):
        gathering.do(standings.settle, [2, 4])
    gathering.do(standings.settle, [4, 5]).do(standings.settle, [5, 4])
    assert gathering.snapshot.ranking[1:3] == ((2, 5), (3, 4))


def test_a_rest_is_the_players_own_average_and_the_worst_round_is_left_out():
    gathering = Gathering(6, ITALIANA + "rounds = 3\ndrop_worst = 1")
    play(gathering, (1, 2, 3, 4, 5), [100, 61, 0, -70, 10], resting=(6,))
    assert figures(gathering, "total")[:2] == [(1, 1, 100), (2, 2, 61)]
    play(gathering, (2, 3, 4, 5, 6), [0, 80, 30, 10, -61], resting=(1,))
    play(gathering, (1, 3, 4, 5, 6), [-20, 5, 75, 10, -62], resting=(2,))
    assert figures(gathering, "total", "hand_points") == [
        (1, 1, 140, 120),
        (2, 4, 105, 35),
        (3, 2, Fraction(183, 2), Fraction(183, 2)),
        (4, 3, 85, 85),
        (5, 5, 20, 30),
        (6, 6, Fraction(-245, 2), Fraction(-369, 2)),
    ]
    table = words.standings_table(gathering.snapshot)
    assert table.rows[2].cells == (3, 2, "Rui Mota", 61, "(0)", "30.50*", 91.5, 91.5, 61)
    assert len(table.notes) == 2


def test_a_missed_round_counts_nothing_a_leaver_keeps_their_score_and_the_disqualified_are_last():
    gathering = Gathering(5, ITALIANA + "rounds = 2")
    play(gathering, (1, 2, 3, 4, 5), [200, 150, 1, 2, 3]).arrive().do(players.withdraw, 1)
    play(gathering, (2, 3, 4, 5, 6), [150, 1, 2, 3, 100])
    gathering.do(players.withdraw, 2, "Sinais", disqualified=True)
    assert [each.player for each in gathering.snapshot.ranking] == [1, 6, 5, 4, 3, 2]
    gathering.do(as_for_pairs, event.set_prizes, {1: "Presunto", LAST_PLACE: "Garrafão"})
    assert words.prizes_won(gathering.snapshot) == {1: "Presunto", 3: "Garrafão"}
    with pytest.raises(Refusal, match="Every round is already drawn"):
        gathering.arrive()


def test_the_final_decides_the_first_five_places_and_a_tie_in_it_goes_by_the_standings():
    gathering = Gathering(6, ITALIANA + "rounds = 1\nfinal = true")
    play(gathering, (1, 2, 3, 4, 5), [50, 40, 30, 20, 0], resting=(6,))
    snapshot = gathering.snapshot
    assert not snapshot.finished
    assert {max(make_draft(snapshot, seed).tables[0]) for seed in range(9)} == {5, 6}
    assert "the lot chose" in rounds.draft_notes(snapshot, make_draft(snapshot, 1))[0]
    final = gathering.do(standings.settle, [5, 6]).draw().snapshot.final
    gathering.result(final.id, [{1: -61, 2: 70, 3: 0, 4: 70, 5: 99}[n] for n in final.players])
    assert gathering.snapshot.ranking == tuple(enumerate([5, 2, 4, 3, 1, 6], 1))
    assert [each.player for each in gathering.snapshot.standings] == [1, 2, 3, 4, 5, 6]
    assert words.ranking_table(gathering.snapshot).rows[0].cells == (1, 5, "Inês Sá", 99, 0)
    assert "Inês Sá is above Ana Reis after the final" in words.why_ranked(gathering.snapshot, 1, 5)


def test_drawn_partners_each_take_their_sides_result_and_the_final_is_first_and_fourth():
    rules = 'final = true\n[conduct]\nwarnings = 0\ntalk = 1\napplies_to = "standings"'
    gathering = Gathering(4, PARTNERS + rules)
    play(gathering, (1, 3, 2, 4), "15-10")
    play(gathering, (1, 2, 3, 4), "15-0")
    play(gathering, (1, 2, 4, 3), "14-15")
    assert figures(gathering, "league_points", "wins", "score_diff", "best_match", "buchholz") == [
        (1, 1, 7, 2, 19, 15, 34),
        (2, 3, 7, 2, 11, 15, 34),
        (3, 2, 7, 2, -9, 15, 34),
        (4, 4, 3, 0, -21, 14, 42),
    ]
    assert gathering.draw().snapshot.final.players == (1, 3, 4, 2)
    assert gathering.result(4, "3-15").snapshot.ranking == tuple(enumerate([3, 2, 1, 4], 1))
    talking = Gathering(4, PARTNERS + rules).draw()
    talking.do(as_for_pairs, entries.record, 1, Offence(Side.FIRST, OffenceKind.TALK))
    points = {row[1]: row[2] for row in figures(talking.result(1, "15-2"), "league_points")}
    assert [points[player] for player in talking.snapshot.match(1).players] == [2, 1, 2, 1]


def test_the_regulations_lot_parts_those_who_are_level_once_the_rounds_are_over():
    gathering = Gathering(4, PARTNERS + 'rounds = 1\n[standings]\nlast_resort = "lot"').finish()
    first, second, *_others = ranking = gathering.snapshot.ranking
    assert [each.place for each in ranking] == [1, 2, 3, 4]
    assert "the lot decided" in words.why(gathering.snapshot, first.player, second.player)
