"""A last stage that sends pairs on to another event."""

import pytest

from sueca_torneio.language import Refusal
from sueca_torneio.views.results.standings import standings_table
from tests.tournaments import LEAGUE, Tournament


def test_a_lone_knockout_stops_when_as_many_are_left_as_qualify():
    snapshot = Tournament(16, "[[stage]]\nqualify = 4").finish().snapshot
    assert len(snapshot.matches) == 12
    assert [place for place, _pair in snapshot.ranking] == [1] * 4 + [5] * 4 + [9] * 8


def test_a_lone_league_draws_its_line_and_still_finishes():
    snapshot = Tournament(6, LEAGUE + "\nqualify = 4").finish().snapshot
    rows = standings_table(snapshot, 1, 0).rows
    assert [row.line_below for row in rows] == [False, False, False, True, False, False]
    assert [placing.pair for placing in snapshot.ranking] == [row.key for row in rows]


def test_more_qualifiers_than_pairs_are_refused_in_a_last_stage_too():
    with pytest.raises(Refusal, match="choose 6 at most"):
        Tournament(6, LEAGUE + "\nqualify = 8").draw()
