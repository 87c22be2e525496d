"""The forecast, the adviser's estimates, and what can be changed to end sooner."""

from statistics import fmean

import pytest

from sueca_torneio.language import Refusal
from sueca_torneio.tournament.formats.adviser import estimate
from sueca_torneio.tournament.operations import shortening, tables
from sueca_torneio.tournament.pace.forecast import forecast
from sueca_torneio.tournament.pace.savings import Remedy, savings
from sueca_torneio.tournament.records import Bracket
from sueca_torneio.tournament.regulation.toml_file import read_regulation
from tests.evenings import MINUTE, START, Evening, groups
from tests.tournaments import SWISS, Tournament

KNOCKOUT = '[[stage]]\nkind = "knockout"\nthird_place = true'


def after(results, evening):
    evening.draw()
    for _result in range(results):
        evening.next_result()
    return evening


def test_flow_ends_near_the_bound_and_the_estimates_allow_for_each_pace():
    for pace, least, most in (("rounds", 1.3, 1.7), ("flow", 1, 1.1)):
        rules = groups(4, 8, pace)
        played = [Evening(23, rules, seed=seed).play_out() for seed in range(10)]
        assert least < fmean(each.minutes / each.bound for each in played) < most
        assert sum(abs(each.error) <= 0.1 for each in played) >= 9
        regulation = read_regulation(rules)
        advised = estimate(regulation.stages, 23, 8, 45, regulation.venue.pace).minutes
        assert advised == pytest.approx(fmean(each.minutes for each in played), rel=0.07)


@pytest.mark.parametrize("minutes", [25, 80])
def test_the_forecast_takes_its_pace_from_the_halls_own_matches(minutes):
    evening = after(24, Evening(24, groups(4, 12, "flow"), minutes=minutes))
    assert forecast(evening.clocks).match_minutes == pytest.approx(minutes, rel=0.12)


@pytest.mark.parametrize(
    "rules",
    [
        groups(2, 3, "flow", f"qualify = 2\n{KNOCKOUT}"),
        f"{KNOCKOUT}\nredraw = true",
        'venue.tables = 2\n[[stage]]\nkind = "double_knockout"',
        f"{SWISS}\nrounds = 3",
    ],
)
def test_every_format_has_a_forecast_from_the_draw_until_its_last_match(rules):
    evening = Evening(9, rules)
    assert forecast(evening.clocks) is None
    evening.draw()
    while not evening.snapshot.finished:
        if evening.snapshot.due:
            ahead = forecast(evening.clocks)
            assert evening.now < ahead.stage_ends <= ahead.ends
        evening.next_result()
    assert forecast(evening.clocks) is None


def test_a_league_over_weeks_foretells_only_tonight():
    evening = Evening(6, groups(1, 3, "flow"))
    for number in range(1, 6):
        starts = START.replace(hour=21, tzinfo=None) + (number - 1) * 7 * 24 * 60 * MINUTE
        evening.do(tables.schedule_round, 1, number, starts)
    assert forecast(evening.draw().clocks) is None
    tonight = forecast(evening.wait(6 * 60).clocks)
    assert (tonight.stage_ends, tonight.ends) == (None, None)
    assert 50 < (tonight.today_ends - evening.now) / MINUTE < 70


def test_there_is_no_forecast_without_times_or_while_the_hall_is_empty():
    evening = after(2, Evening(8, KNOCKOUT))
    assert forecast(evening.wait(12 * 60).clocks) is None
    evening._snapshot = Tournament(8, KNOCKOUT).draw().result(1, "15-3").snapshot
    assert forecast(evening.clocks) is None


def test_a_hall_that_closes_after_midnight_is_overrun_only_by_a_later_end():
    def overruns(hour):
        rules = f'venue.closes = "{hour}"\n{KNOCKOUT}'
        return forecast(Evening(8, rules, now=START.replace(hour=22)).draw().clocks).overruns

    assert [overruns(hour) for hour in ("21:30", "23:30", "00:15", "02:00")] == [1, 1, 1, 0]


def test_each_saving_is_what_the_forecast_gains_and_no_match_in_play_changes():
    rules = f"venue.tables = 4\n{SWISS}\nqualify = 4\n{KNOCKOUT}"
    evening = after(12, Evening(16, rules))
    offered = savings(evening.clocks)
    assert [each.remedy for each in offered] == [
        *(Remedy.SHORTER_MATCHES, Remedy.ROUND_FEWER, Remedy.NO_THIRD_PLACE)
    ]
    before = forecast(evening.clocks).ends
    shorter = forecast(evening.do(shortening.shorten_matches).clocks).ends
    assert (before - shorter) / MINUTE == pytest.approx(offered[0].minutes, abs=1)
    evening.do(shortening.drop_a_round).do(shortening.drop_third_place).play_out()
    targets = {
        (s.match.stage, s.match.round): s.rules.match.target for s in evening.snapshot.matches
    }
    assert targets == {(1, 1): 15, (1, 2): 15, (1, 3): 10, (1, 4): 10, (2, 1): 10, (2, 2): 10}
    assert len(evening.snapshot.stage(2).matches) == 3


def test_a_hall_that_plays_by_rounds_is_offered_flow():
    assert savings(after(3, Evening(23, groups(4, 8, "rounds"))).clocks)[0].minutes > 60


def test_a_drawn_match_for_third_place_can_be_dropped_until_it_is_called():
    evening = Evening(4, KNOCKOUT).draw().do(shortening.drop_third_place).finish()
    assert {state.match.bracket for state in evening.snapshot.matches} == {Bracket.MAIN}
    assert [place for place, _pair in evening.snapshot.ranking] == [1, 2, 3, 3]
    last = Evening(4, KNOCKOUT).draw().play_round()
    for operation in (
        shortening.drop_third_place,
        shortening.shorten_matches,
        shortening.drop_a_round,
    ):
        with pytest.raises(Refusal, match="is left"):
            last.do(operation)
