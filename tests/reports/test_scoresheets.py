import re

import pytest

from sueca_torneio.game.plays import Claim, PointsHand, Ruling, Side
from sueca_torneio.language import Refusal
from sueca_torneio.reports.documents.scoresheets import make_blank_sheets
from sueca_torneio.reports.print_request import Document, PrintRequest, SheetStyle
from sueca_torneio.tournament.operations import entries
from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.regulation.settings import Regulation
from tests.reports.reading import ODD_NAMES, festival, misplaced, pages_of, printed, text_of
from tests.tournaments import LEAGUE, SWISS, Tournament

REGULATIONS = [
    "[match]\ntarget = 1",
    "[match]\ntarget = 99",
    "[match]\ntarget = 4\nsets_to_win = 3",
    "[match]\nhands = 20",
    '[match]\nscoring = "points"\nhands = 4',
]


def tables_on(page):
    return [int(table) for table in re.findall(r"Round \d Table (\d+) Match \d+ ", page)]


def test_a_scoresheet_names_the_match_and_says_how_it_is_scored():
    text = text_of(printed(Tournament(2).draw(), "scoresheets"))
    for expected in ("Festas de São João", "Final", "Equipa 1", "Ana 2 / Rui 2", "The judge"):
        assert expected in text
    assert "To 15 marks · 61–90: 1 · 91–120: 2 · Bandeira: 4" in text
    assert "Renúncia: +4 marks for the rivals" in text


def test_the_cut_stacks_are_in_table_order():
    pages = pages_of(printed(Tournament(20, SWISS).draw(), "scoresheets", per_page=4))
    assert [tables_on(page) for page in pages] == [[1, 4, 7, 10], [2, 5, 8], [3, 6, 9]]


def test_only_the_open_round_is_printed_unless_another_is_asked_for():
    league = Tournament(6, LEAGUE).draw().result(1, "15-3")
    assert len(pages_of(printed(league, "scoresheets", per_page=1))) == 2
    later = pages_of(printed(league, "scoresheets", per_page=1, round=4, copies=2))
    assert ["Round 4" in page for page in later] == [True] * 6
    assert len(pages_of(printed(league, "scoresheets", per_page=1, match=1))) == 1


def test_any_name_prints_as_it_was_typed():
    listed = [Application(f"Ana {n}", f"Rui {n}", name) for n, name in enumerate(ODD_NAMES)]
    tournament = Tournament(listed).draw()
    for document in ("scoresheets", "tables", "bracket", "standings", "entries", "report"):
        text = text_of(printed(tournament, document))
        assert [name for name in ODD_NAMES if name not in text] == []


@pytest.mark.parametrize("rules", REGULATIONS)
def test_every_style_and_size_of_sheet_fits_any_regulation(rules, portuguese):
    tournament = festival(2, rules).draw()
    for style in SheetStyle:
        for per_page in (1, 2, 4):
            pdf = printed(tournament, "scoresheets", style=style, per_page=per_page)
            assert misplaced(pdf) == []


def test_a_filled_in_sheet_shows_the_penalty_and_the_debt():
    tournament = Tournament(2, '[renuncia]\npenalty = "subtract"').draw()
    for play in (PointsHand(70), Claim(Side.FIRST, Ruling.UPHELD), PointsHand(10)):
        tournament.do(entries.record, 1, play)
    text = text_of(printed(tournament, "played", style=SheetStyle.ROWS))
    assert "1 70 1 50 2 −4 3 10 110 2" in text
    assert "Renúncia claim: upheld · −4 marks" in text
    assert "−3" in text


def test_sheets_use_the_towns_own_words():
    rules = '[words]\nmark = "moca"\nbandeira = "chita"\nmatch = "jogo"'
    text = text_of(printed(Tournament(2, rules).draw(), "scoresheets"))
    assert "To 15 mocas" in text
    assert "Chita: 4" in text
    assert "Jogo" in text


def test_blank_sheets_need_no_tournament(portuguese):
    pages = pages_of(make_blank_sheets(Regulation(), PrintRequest(Document.BLANK, copies=6)))
    assert [(page.count("Nós"), page.count("Eles")) for page in pages] == [(2, 2)] * 3


@pytest.mark.parametrize("copies", [0, -1, 10**9])
def test_an_absurd_number_of_copies_is_refused(copies):
    with pytest.raises(Refusal, match="ask for 1 to 500"):
        printed(Tournament(2), "blank", copies=copies)
