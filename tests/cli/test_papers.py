from pathlib import Path

import pytest
from openpyxl import load_workbook

from sueca_torneio.reports.print_request import Document
from sueca_torneio.tournament.pair import Application
from tests.reports.reading import pages_of, text_of
from tests.tournaments import Tournament

GROUPS = '[[stage]]\nkind = "groups"\ngroups = 2'


@pytest.fixture
def file(tmp_path):
    return Tournament(8, GROUPS, path=tmp_path / "t.sueca").draw().close()


def test_print_takes_a_group_a_round_and_a_kind_of_sheet(run, file):
    choices = ("--group", "b", "--round", 2, "--style", "comb", "--per-page", 1)
    run("print", file, "scoresheets", "-o", "out.pdf", *choices)
    pages = pages_of(Path("out.pdf").read_bytes())
    assert ["Group B · Round 2" in page for page in pages] == [True, True]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("bracket",), "no bracket"),
        (("ranking",), "not finished"),
        (("scoresheets", "--match", 99), "no match number 99"),
        (("scoresheets", "--round", 9), "Round 9 has not been drawn"),
        (("standings", "--group", "Z"), "choose A or B"),
        (("standings", "--stage", 0), "no stage 0"),
        (("regulation", "--per-page", 4), "--per-page does not apply"),
    ],
)
def test_what_cannot_be_printed_is_refused_and_leaves_no_file(run, file, arguments, cause):
    assert cause in run("print", file, *arguments, "-o", "out.pdf", status=1).err
    assert not Path("out.pdf").exists()


def test_an_output_that_cannot_be_written_is_named(run, file):
    assert "no folder" in run("export", file, "missing/out.xlsx", status=1).err
    assert "not a file" in run("export", file, ".", status=1).err
    assert "is a tournament" in run("print", file, "blank", "-o", file, status=1).err
    run("check", file)


def test_papers_can_be_made_while_the_window_has_the_file(run, tmp_path):
    listed = [Application("Ana", "Rui", phone="912345678"), Application("Eva", "Ivo")]
    tournament = Tournament(listed, path=tmp_path / "open.sueca").draw()
    run("print", "open.sueca", "tables", "-o", "out.pdf")
    run("export", "open.sueca", "plain.xlsx")
    run("export", "open.sueca", "private.xlsx", "--contacts")
    tournament.close()
    assert "Ana / Rui" in text_of(Path("out.pdf").read_bytes())
    assert "912345678" not in [cell.value for cell in load_workbook("plain.xlsx")["Pairs"][2]]
    assert "912345678" in [cell.value for cell in load_workbook("private.xlsx")["Pairs"][2]]


def test_the_demo_leaves_every_document_and_overwrites_no_tournament(run, tmp_path):
    (tmp_path / "out").mkdir()
    mine = Tournament(2, path=tmp_path / "out" / "demo.sueca").close()
    before = mine.read_bytes()
    run("demo", "out")
    assert mine.read_bytes() == before
    assert run("show", "out/demo2.sueca", "--json").json["finished"]
    assert {path.stem for path in Path("out").glob("*.pdf")} == {f"demo2-{d}" for d in Document}
    assert len(run("show", "out/demo2-italiana/italiana.sueca", "--json").json["ranking"]) == 14
    assert "Hélder Luz" in text_of(Path("out/demo2-italiana/standings.pdf").read_bytes())
    assert "Quarter-finals" in text_of(Path("out/demo2-scoresheets.pdf").read_bytes())
    assert load_workbook("out/demo2.xlsx")["Final ranking"].max_row == 17
