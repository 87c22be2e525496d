from dataclasses import replace
from pathlib import Path

import pytest

from sueca_torneio.desk.kinds import read_snapshot
from sueca_torneio.tournament.operations.pairs import application_of
from sueca_torneio.tournament.pair import Application
from tests.lists.reading import SAMPLES, THREE
from tests.tournaments import Tournament


@pytest.fixture(autouse=True)
def empty(run):
    run("new", "t.sueca", "--name", "Festas")


def entered(run):
    return [(p["name"], *p["players"]) for p in run("show", "t.sueca", "--json").json["pairs"]]


def test_a_list_is_entered_in_its_order_and_what_was_passed_over_is_told(run):
    assert "Line 1 was passed over" in run("import", "t.sueca", SAMPLES / "excel-windows.csv").err
    assert entered(run) == THREE


@pytest.mark.parametrize(("name", "line"), [("ambiguous.txt", 2), ("missing-partner.csv", 3)])
def test_one_unclear_line_enters_nobody(run, name, line):
    assert f"Line {line}" in run("import", "t.sueca", SAMPLES / name, status=1).err
    assert entered(run) == []


def test_a_longer_version_of_the_list_adds_only_the_new_pairs(run):
    run("import", "t.sueca", SAMPLES / "one-player-a-row.xlsx")
    assert "2 pairs of the list" in run("import", "t.sueca", SAMPLES / "message.txt").err
    run("import", "t.sueca", SAMPLES / "clean.csv")
    assert entered(run) == THREE


def test_the_same_player_in_two_pairs_is_only_a_warning(run):
    Path("lista.txt").write_text("Ana Reis e Rui Mota\nAna Reis e Ivo Luz", encoding="utf-8")
    assert "Ana Reis is in pairs 1 and 2" in run("import", "t.sueca", "lista.txt").err
    assert len(entered(run)) == 2


@pytest.mark.parametrize("language", ["pt", "en", "es"])
def test_the_programs_own_workbook_imports_back_whole(run, tmp_path, language):
    contacts = "+351 910000001", "ana@example.org", "Chega tarde\nTraz o baralho"
    first = Application("Ana", "Rui", "=Ases=", "Faro", "Zeca", *contacts, True, 1, 2, True)
    listed = [
        first,
        Application("Rui Sousa e Silva", "Eva", members=2, seed=1),
        replace(first, player1="Ivo", name="007", seed=0, paid=False),
        Application("Zé", "Tó", "Total"),
    ]
    Tournament(listed, path=tmp_path / "old.sueca").draw().finish().close()
    run("export", "old.sueca", "old.xlsx", "--contacts", language=("--lang", language))
    run("import", "t.sueca", "old.xlsx")
    snapshot = read_snapshot(tmp_path / "t.sueca")
    assert [application_of(snapshot, number) for number in snapshot.pairs] == listed
