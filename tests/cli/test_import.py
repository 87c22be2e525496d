from dataclasses import replace
from pathlib import Path

import pytest

from sueca_torneio.desk.kinds import read_snapshot
from sueca_torneio.tournament.operations.pairs import application_of
from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.records import Single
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


def write(text):
    Path("lista.txt").write_text(text, encoding="utf-8")
    return "lista.txt"


def test_every_doubtful_line_is_named_with_its_own_cause(run):
    told = run("import", "t.sueca", write("1. Ana e Rui ❌\n2. Eva\n3. Gil e Zé"), status=1).err
    assert "Line 1: it is not clear whether this pair will play" in told
    assert "Line 2 has only one player" in told


def test_those_who_wait_or_come_alone_go_to_their_own_lists(run, tmp_path):
    listed = "Ana e Rui\nEva sem parceiro\nAbel e Raul (desistiram)\n\nLista de espera:\nGil e Zé"
    told = run("import", "t.sueca", write(listed), "--club", "Faro").err
    snapshot = read_snapshot(tmp_path / "t.sueca")
    pairs = [(pair.players, pair.club, pair.admission) for pair in snapshot.pairs.values()]
    assert pairs == [("Ana / Rui", "Faro", "entered"), ("Gil / Zé", "Faro", "waiting")]
    assert [snapshot.players[each.player].name for each in snapshot.ledger.all(Single)] == ["Eva"]
    assert "1 pair goes on the waiting list" in told and "full" not in told
    assert "Nothing needed changing" in run("import", "t.sueca", "lista.txt").out


def test_a_later_list_adds_payments_and_details_but_undoes_nothing_of_the_desks(run, tmp_path):
    run("import", "t.sueca", write("Os Ases: Ana e Rui (pago)\nEva e Ivo\nGil e Zé\nAbel e Raul"))
    later = "Copas: Rui e Ana (não pago) 910000001\nIvo e Eva pago 910000002\nGil e Zé desistiram"
    assert "stays entered until you remove it" in run("import", "t.sueca", write(later)).err
    snapshot = read_snapshot(tmp_path / "t.sueca")
    assert [application_of(snapshot, number) for number in (1, 2, 3)] == [
        Application("Ana", "Rui", "Os Ases", phone="910000001", paid=True),
        Application("Eva", "Ivo", phone="910000002", paid=True),
        Application("Gil", "Zé"),
    ]


def test_a_waiting_list_is_taken_in_after_a_draw_that_has_no_place_left(run, tmp_path):
    run("import", "t.sueca", write("Ana e Rui\nEva e Ivo"))
    run("draw", "t.sueca")
    run("import", "t.sueca", write("Suplentes:\nGil e Zé"))
    assert read_snapshot(tmp_path / "t.sueca").pairs[3].admission == "waiting"
