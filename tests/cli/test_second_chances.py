"""The consolation bracket and re-entry in the commands, on the papers and on the pages."""

import pytest
from python_calamine import CalamineWorkbook

from sueca_torneio.tournament.operations import consolation
from sueca_torneio.views.accounts.winners import winners
from sueca_torneio.web.public.pages import standalone_page
from tests.reports.reading import printed, text_of
from tests.tournament.test_consolation import FIRST_ROUND, SEEDED
from tests.tournament.test_re_entry import six
from tests.tournaments import Tournament

CUP = 'consolation = { planned = true, name = "Taça Azar", first_prize = "Um galo" }\n'


@pytest.fixture
def festival(tmp_path):
    tournament = Tournament(8, CUP + SEEDED, tmp_path / "festa.sueca").draw().results(FIRST_ROUND)
    yield tournament
    tournament.close()


def test_it_is_drawn_played_and_taken_back_from_the_command_line(run, festival):
    path = festival.close()
    assert "not out" in run("consolation", path, 1, 8, status=1).err
    assert "Taça Azar" in run("consolation", path, "--seed", 3).out
    run("undraw", path)
    assert run("show", path, "--json").json["consolation"] is None
    run("consolation", path, 7, 8)
    assert "no longer agrees with who is out" in run("swap", path, 1).err
    run("consolation", path, "--replace", 8, 1)
    match = run("show", path, "--json").json["matches"][-1]
    assert (match["bracket"], match["stage"], match["round"]) == ("consolation", 1, 1)
    run("result", path, match["id"], "15-3")
    assert "has begun" in run("consolation", path, "--take-back", status=1).err
    shown = run("show", path, "--json").json
    assert shown["consolation"]["ranking"][0] == {"place": 1, "pair": match["pairs"][0]}
    assert not shown["finished"]


def test_its_name_and_prizes_reach_every_paper_and_page(run, festival):
    festival.do(consolation.draw, 1)
    for document in ("round", "scoresheets", "bracket", "standings", "regulation", "report"):
        assert "Taça Azar" in text_of(printed(festival, document)), document
    festival.finish()
    (winner,) = winners(festival.snapshot)
    assert (winner.place, winner.prize) == ("Taça Azar · 1. place", "Um galo")
    assert winner.name.endswith(f"(no. {festival.snapshot.consolation.matches[-1].winner})")
    for document in ("ranking", "report", "regulation"):
        assert "Um galo" in text_of(printed(festival, document)), document
    assert text_of(printed(festival, "diplomas")).count("Taça Azar") == 8
    assert "Um galo" in standalone_page(festival.snapshot)
    run("export", festival.close(), "festa.xlsx")
    sheet = CalamineWorkbook.from_path("festa.xlsx").get_sheet_by_name("Taça Azar")
    assert any("Um galo" in row for row in sheet.to_python())


def test_a_beaten_pair_re_enters_and_pays(run, tmp_path):
    path = six(tmp_path / "festa.sueca").close()
    assert "cannot re-enter" in run("re-enter", path, 3, status=1).err
    run("re-enter", path, 6)
    shown = run("show", path, "--json").json
    assert shown["pairs"][5]["paid_cents"] == 500
    assert [1, 6] in [match["pairs"] for match in shown["matches"]]
