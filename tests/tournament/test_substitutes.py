import pytest

from sueca_torneio.desk.backup_restore import list_backups, restore
from sueca_torneio.desk.kinds import read_snapshot
from sueca_torneio.language import Refusal
from sueca_torneio.tournament.operations import absences, draws, entries
from sueca_torneio.tournament.operations.substitutions import substitute
from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.season.earlier import after_round
from sueca_torneio.views import names
from sueca_torneio.views.match.cards import seat_names
from tests.tournaments import LEAGUE, Tournament, applications, records_of

PAIRS = [Application("Ana", "Rui", reserve="Zé"), *applications(3)]


def players(snapshot):
    return [snapshot.pair_in(state, 1).players for state in snapshot.matches_of(1)]


def test_past_matches_keep_their_players_through_undo_a_retyped_result_and_a_restore(tmp_path):
    league = Tournament(PAIRS, LEAGUE, path=tmp_path / "liga.sueca").draw().play_round()
    first, _second, third = (state.id for state in league.snapshot.matches_of(1))
    league.do(substitute, 1, 2, "Zé", third).do(substitute, 1, 1, "Eva")
    changed = ["Ana / Rui", "Eva / Rui", "Eva / Zé"]
    assert (players(league.snapshot), league.snapshot.pair(1).reserve) == (changed, "Zé")
    league.desk.undo()
    assert players(league.snapshot) == ["Ana / Rui", "Ana / Rui", "Ana / Zé"]
    league.do(substitute, 1, 1, "Eva").do(absences.withdraw, 4)
    backup = list_backups(league.desk.path)[0]
    league.do(entries.clear, first, "Wrong sheet").do(absences.reinstate, 4).result(first, "15-2")
    league.do(substitute, 1, 1, "Gil").do(substitute, 1, 2, "Olga", first)
    assert players(league.snapshot) == ["Ana / Olga", "Gil / Rui", "Gil / Zé"]
    restore(league.desk, backup.path)
    assert players(league.snapshot) == players(read_snapshot(league.close())) == changed


def test_a_pair_without_a_name_is_called_by_those_who_played_that_night():
    league = Tournament(PAIRS, LEAGUE).draw().play_round().do(substitute, 1, 1, "Eva").play_round()
    now = league.snapshot
    first, second, _third = now.matches_of(1)
    assert "Ana / Rui (no. 1)" in names.versus(now, first)
    assert "Eva / Rui (no. 1)" in names.versus(now, second)
    assert "Ana" in seat_names(now, first)
    assert [after_round(now, 1, n).pair(1).title for n in (1, 2)] == ["Ana / Rui", "Eva / Rui"]


def test_naming_the_usual_player_takes_a_substitute_back_and_leaves_no_trace():
    league = Tournament(PAIRS, LEAGUE).draw()
    before, match = records_of(league.snapshot), league.snapshot.matches_of(1)[0].id
    league.do(substitute, 1, 1, "Eva", match).do(substitute, 1, 1, "Gil", match)
    assert players(league.snapshot)[0] == "Gil / Rui"
    assert records_of(league.do(substitute, 1, 1, "ana", match).snapshot) == before


def test_a_substitute_is_refused_in_another_pairs_match_and_goes_with_the_draw():
    league = Tournament(PAIRS, LEAGUE).draw()
    with pytest.raises(Refusal, match="Pair 1 does not play in match"):
        league.do(substitute, 1, 1, "Eva", league.between(2, 3).id)
    with pytest.raises(Refusal, match="Rui already plays"):
        league.do(substitute, 1, 1, "Rui", league.between(1, 2).id)
    league.do(substitute, 1, 1, "Eva", league.between(1, 2).id).do(draws.take_back).draw()
    assert players(league.snapshot) == ["Ana / Rui"] * 3
