"""The papers that are pinned up, and those that a league dates."""

import datetime as dt
import re
from contextlib import closing

import pypdfium2
import pytest

from sueca_torneio.tournament.operations import tables
from tests.reports.reading import pages_of, printed, text_of
from tests.tournaments import LEAGUE, Tournament


@pytest.fixture(scope="module")
def league():
    """Eight pairs, on Fridays from 8 January, after two rounds."""
    league = Tournament(8, LEAGUE).draw()
    for week in range(7):
        league.do(
            tables.schedule_round, 1, week + 1, dt.datetime(2027, 1, 8, 21) + dt.timedelta(7 * week)
        )
    return league.play_round().play_round()


@pytest.mark.parametrize("document", ["standings", "tables"])
def test_a_small_leagues_names_are_large_and_reach_the_foot_of_the_page(league, document):
    with closing(pypdfium2.PdfDocument(printed(league, document))) as pdf:
        (page,) = pdf
        text, height = page.get_textpage(), page.get_height()
        rows = re.finditer(r"^[\d ]+(E)quipa", text.get_text_range(), re.M)
        initials = [text.get_charbox(row.start(1)) for row in rows]
    assert len(initials) >= 8
    assert min(top - bottom for _left, bottom, _right, top in initials) > 4.3 / 25.4 * 72  # 4.3 mm
    assert min(bottom for _left, bottom, _right, _top in initials) < height / 4


def test_a_leagues_papers_carry_its_own_dates(league, portuguese):
    standings = text_of(printed(league, "standings"))
    assert "08/01/2027 – 19/02/2027" in standings
    assert "Após a 2.ª jornada (15/01/2027)" in standings
    assert text_of(printed(league, "scoresheets")).count("3.ª jornada · 22/01/2027 21:00") == 4
    assert "7.ª jornada 19/02 21:00" in text_of(printed(league, "pair-cards", pair=1))


def test_standings_printed_in_the_middle_of_a_round_say_so():
    assert "During Round 1" in text_of(
        printed(Tournament(4, LEAGUE).draw().result(1, "15-3"), "standings")
    )


def test_a_pair_that_had_a_bye_and_is_at_a_table_is_listed_once_at_that_table():
    cup = Tournament(23, "[venue]\ntables = 8").draw()
    (seated,) = (state for state in cup.snapshot.due if state.table and state.match.round == 2)
    by_name = " ".join(pages_of(printed(cup, "tables"))).partition("alphabetical order")[2]
    for pair in seated.pairs:
        assert f"{pair} Equipa {pair} {seated.table} " in by_name
    assert "Bye" not in by_name


def test_the_list_of_a_chosen_round_names_each_of_its_byes_once():
    by_name = text_of(printed(Tournament(5).draw(), "tables", round=1)).partition("alphabetical")[2]
    assert by_name.count("Bye") == 3
