import datetime as dt
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from sueca_torneio.desk.backup_restore import check_file
from sueca_torneio.desk.demo import finish_demo, start_demo
from sueca_torneio.desk.kinds import EVENT_KINDS, open_pairs, read_snapshot
from sueca_torneio.game.plays import PointsHand, TypedScore
from sueca_torneio.language import Refusal
from sueca_torneio.ledger.history import Author, AuthorKind, HistoryFilter
from sueca_torneio.system.crash_log import home
from sueca_torneio.tournament.operations import corrections, draws, entries, judges, pairs
from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.records import Seating
from tests.tournaments import WINDOW, Tournament, applications, records_of

JUDGE = Author(AuthorKind.JUDGE, "Zé")


def hand(match, points=70):
    return partial(entries.record, match=match, play=PointsHand(points))


def test_a_change_is_on_the_disk_before_it_is_announced(tournament, path):
    seen = []
    tournament.desk.subscribe(lambda: seen.append(read_snapshot(path).match(1).score.sets))
    tournament.result(1, "15-3")
    assert seen == [((15, 3),)]


def test_a_listener_that_fails_is_logged_and_the_change_stands(tournament):
    tournament.desk.subscribe(lambda: 1 / 0)
    assert tournament.desk.do(hand(1)).change
    assert "ZeroDivisionError" in (home() / "sueca-torneio.log").read_text()


def test_a_request_sent_twice_is_done_once_even_after_reopening(tournament, path):
    tournament.desk.do(hand(1), JUDGE, "tap-1")
    with open_pairs(tournament.close(), WINDOW) as desk:
        assert desk.do(hand(1), JUDGE, "tap-1").change is None
        assert len(desk.snapshot.match(1).entries) == 1


def test_judges_writing_at_once_lose_nothing(tournament, path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: tournament.desk.do(hand(n % 4 + 1), JUDGE), range(40)))
    assert [state.score.sets for state in read_snapshot(path).due] == [((10, 0),)] * 4


def test_the_history_is_filtered_by_match_pair_or_judge(tournament):
    desk = tournament.result(1, "15-3").result(1, "15-4", "misread").desk
    desk.do(hand(2), JUDGE)
    pair = desk.snapshot.match(2).pairs[0]
    assert [line.reason for line in desk.history(HistoryFilter(match=1))] == ["misread", ""]
    assert [line.action for line in desk.history(HistoryFilter(pair=pair))] == ["record", "enter"]
    assert [line.facts["match"] for line in desk.history(HistoryFilter(author=JUDGE))] == [2]


def test_undo_goes_back_through_the_desks_own_actions_and_leaves_the_judges(tournament):
    desk = tournament.result(1, "15-3").result(3, "15-4").desk
    desk.do(hand(2), JUDGE)
    assert [desk.undo().change.facts["match"] for _ in range(2)] == [3, 1]
    assert [state.id for state in desk.snapshot.matches if state.entries] == [2]
    with pytest.raises(Refusal, match="match 2, which has begun"):
        desk.undo()


def test_undo_is_refused_once_a_judge_has_written_on_that_match(tournament):
    tournament.desk.do(hand(1))
    tournament.desk.do(hand(1), JUDGE)
    with pytest.raises(Refusal, match="later entries depend"):
        tournament.desk.undo()


def test_undo_is_refused_once_a_judge_has_written_on_a_match_that_it_cleared(tournament):
    desk = tournament.result(1, "15-3").result(2, "15-3").result(5, "15-3").desk
    again = partial(entries.record, match=1, play=TypedScore(((15, 4),)), reason="misread")
    tournament.do(corrections.clearing_the_way, again, [5])
    desk.do(hand(5), JUDGE)
    with pytest.raises(Refusal, match="later entries depend"):
        desk.undo()


def test_undo_cannot_remove_a_judge_who_has_called(tournament):
    desk = tournament.do(judges.add_judge, "Zé", "123456").desk
    desk.do(partial(judges.call, number=1, table=2), JUDGE)
    with pytest.raises(Refusal, match="later entries depend"):
        desk.undo()
    assert records_of(read_snapshot(desk.path)) == records_of(desk.snapshot)


def test_numbers_are_never_used_again_even_after_reopening(tournament):
    tournament.do(draws.take_back).do(pairs.remove_pair, 8)
    with open_pairs(tournament.close(), WINDOW) as tournament.desk:
        snapshot = tournament.do(pairs.register, applications(1)).draw().snapshot
    assert (max(snapshot.pairs), min(snapshot.states)) == (9, 8)


def test_the_stated_limits_are_refused():
    tournament = Tournament(2047).do(pairs.register, [Application("é" * 120, "Rui")])
    with pytest.raises(Refusal, match="at most 2048 pairs"):
        tournament.do(pairs.register, applications(1))
    with pytest.raises(Refusal, match="longer than 120"):
        tournament.do(pairs.edit, 1, Application("é" * 121, "Rui"))


def test_the_demonstration_stops_in_the_quarter_finals_and_can_be_finished(path):
    with start_demo(path, WINDOW) as desk:
        assert len(desk.snapshot.due) == 3
        finish_demo(desk)
    assert len(check_file(path, EVENT_KINDS).ranking) == 16


def test_the_door_times_each_entry_and_each_table_given_and_the_file_keeps_that(tournament, path):
    tournament.desk.clock = lambda: dt.datetime(2027, 1, 8, 21, 30, tzinfo=dt.UTC)
    tournament.result(1, "15-3").result(2, "15-3")
    kept = read_snapshot(path)
    times = kept.match(2).entries[0].time, [*kept.ledger.all(Seating)][-1].time
    assert {*times, tournament.desk.history()[0].time} == {tournament.desk.clock()}
