"""A league over weeks from the command line, and its calendar read back by the library."""

import datetime as dt
import shutil
from pathlib import Path

import pytest
from icalendar import Calendar
from openpyxl import load_workbook

from tests.reports.reading import pages_of
from tests.tournaments import LEAGUE, Tournament

SPRING = "--from 2027-03-19T21:00 --every 7 --skip 2027-03-26"
NAME = "Liga de inverno; São João, Pé & Cª — décima segunda edição do campeonato concelhio"


@pytest.fixture
def do(run, tmp_path):
    rules = LEAGUE + '\nseeding = "entry"'
    Tournament(4, rules, path=tmp_path / "liga.sueca", name=NAME).draw().close()

    def do(line, status=0, file="liga.sueca"):
        command, *rest = line.split()
        return run(command, file, *rest, status=status)

    return do


def events(do, flags="", **where):
    do(f"calendar out.ics {flags}", **where)
    return Calendar.from_ical(Path("out.ics").read_bytes()).walk("VEVENT")


def test_the_json_has_each_matchs_date_and_players(do):
    assert {match["starts"] for match in do("show --json").json["matches"]} == {None}
    assert "Good Friday" in do("schedule --from 2027-03-19T21:00").out
    do(f"schedule {SPRING}")
    assert "would play twice at once" in do("postpone 2 --to 2027-04-02T21:30").err
    assert not do("postpone 2 --to 2027-03-24T21:00").err
    do("lose-night 2027-04-09")
    do("result 1 15-9")
    do("substitute 1 1 Eva")
    do("substitute 1 2 Gil --match 4")
    matches = do("show --json").json["matches"]
    assert [match["starts"] for match in matches] == [
        *("2027-03-19T21:00", "2027-03-24T21:00"),
        *("2027-04-02T21:00", "2027-04-02T21:00", "2027-04-16T21:00", "2027-04-16T21:00"),
    ]
    own = [match["players"][match["pairs"].index(1)] for match in matches if 1 in match["pairs"]]
    assert own == [["Ana 1", "Rui 1"], ["Eva", "Gil"], ["Eva", "Rui 1"]]
    do("export out.xlsx")
    rows = list(load_workbook("out.xlsx")["Matches"].values)
    assert dt.datetime(2027, 3, 24, 21) in rows[2] and "Eva / Gil" in rows[4]


def test_a_phones_calendar_keeps_the_hour_and_moves_a_match_without_repeating_it(do):
    assert "make the calendar first" in do("calendar out.ics", status=1).err
    do(f"schedule {SPRING}")
    whole, own = events(do), events(do, "--pair 1")
    assert len({each.uid for each in whole}) == 6
    nights = [dt.datetime(2027, *day, 21) for day in ((3, 19), (4, 2), (4, 9))]
    assert [each.start for each in own] == nights
    assert {each.end - each.start for each in own} == {dt.timedelta(hours=1)}
    assert own[0]["description"].startswith(NAME) and "Equipa 1" in own[0]["summary"]
    do("postpone 1 --to 2027-03-29T20:30")
    Path("liga.sueca").rename("outra.sueca")
    moved = events(do, file="outra.sueca")
    assert [each.uid for each in moved] == [each.uid for each in whole]
    assert moved[0].start == dt.datetime(2027, 3, 29, 20, 30)
    assert moved[0].sequence > whole[0].sequence
    Tournament(4, LEAGUE, path=Path("liga.sueca"), name=NAME).draw().close()
    do(f"schedule {SPRING}")
    assert {each.uid for each in events(do)}.isdisjoint(each.uid for each in whole)


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("schedule --from 2027-02-30T21:00", 2, "is not a date such as 2027-01-08T21:00"),
        ("schedule --from 9999-12-31T21:00", 1, "The year 9999 cannot be right"),
        (f"schedule {SPRING} --every 0", 1, "0 is out of range"),
        (f"schedule {SPRING} --every 3 --weekday fri", 1, "repeat every 7 days"),
        ("postpone 1 --to 0027-01-20T21:00", 1, "The year 27 cannot be right"),
        ("calendar out.ics --pair 9", 1, "no pair number 9"),
    ],
)
def test_a_date_that_cannot_be_right_is_refused(do, line, status, said):
    assert said in do(line, status).err


def test_the_standings_are_printed_as_they_were_after_a_round(do):
    do(f"schedule {SPRING}")
    for match in range(1, 7):
        do(f"result {match} 15-{match}")
    do("print standings --round 2 -o out.pdf")
    (page,) = pages_of(Path("out.pdf").read_bytes())
    assert "After Round 2 (02/04/2027)" in page


def test_in_a_version_1_file_the_history_says_who_played_each_match(do):
    shutil.copy(Path(__file__).parents[1] / "storage" / "version-1-players.sueca", "old.sueca")
    matches = do("show --json", file="old.sueca").json["matches"]
    own = {
        pair: [m["players"][m["pairs"].index(pair)] for m in matches if pair in m["pairs"]]
        for pair in (1, 2)
    }
    assert own == {
        1: [["Ana Reis", "Rui Mota"]] * 3,
        2: [["João Leal", "João Leal"], *[["João Leal", "Tomás Vaz"]] * 2],
    }
