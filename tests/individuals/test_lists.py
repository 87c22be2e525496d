"""Lists of names, as people bring them."""

from pathlib import Path

import openpyxl
import pytest

from sueca_torneio.individuals.operations.players import PlayerApplication
from sueca_torneio.lists import grid_from_text, read_players

ANA_AND_RUI = ["Ana Reis", "Rui Mota"]


def read(text):
    return read_players(grid_from_text(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ana Reis\nBacalhau\nRui Mota\nZé\n", ["Ana Reis", "Bacalhau", "Rui Mota", "Zé"]),
        ("Ana Reis\nRui Mota\n\nEva Lobo\nGil Vaz", [*ANA_AND_RUI, "Eva Lobo", "Gil Vaz"]),
        ("Nome\nAna Reis\nRui Mota", ANA_AND_RUI),
        ("Inscrições:\n1. Ana Reis\n2. Rui Mota\n3. Eva Lobo (desistiu)\n4.", ANA_AND_RUI),
        ("Ana Reis, Rui Mota, Eva Lobo, Zé Pires", [*ANA_AND_RUI, "Eva Lobo", "Zé Pires"]),
        ("Ana Reis e Rui Mota\nGil Sousa e Silva", [*ANA_AND_RUI, "Gil Sousa e Silva"]),
        ("1;Ana Reis\n2;Rui Mota", ANA_AND_RUI),
        ("Ana Reis;912345678\nRui Mota;913456789", ANA_AND_RUI),
        ("Nome,Apelido\nAna,Reis\nRui,Mota", ANA_AND_RUI),
        ("Reis, Ana\nMota, Rui", ANA_AND_RUI),
        ("Equipa;Jogador 1;Jogador 2\nOs Ases;Ana Reis;Rui Mota", ANA_AND_RUI),
        ("Jogador 1\nJogador 2\nJogador 3\nP4", ["Jogador 1", "Jogador 2", "Jogador 3", "P4"]),
        ("name,club\nP1,\nP2,Lar", ["P1", "P2"]),
        ("Maria\nMaria\nA\nB", ["Maria", "Maria", "A", "B"]),
    ],
)
def test_a_list_gives_each_of_its_players_once_and_in_order(text, expected):
    parsed = read(text)
    assert ([each.name for each in parsed.applications], parsed.problems) == (expected, ())


def test_columns_and_asides_give_a_players_details():
    headed = read("Jogador;Freguesia;Telefone;Pago;Sócio\nAna Reis;Sé;912345678;sim;x")
    assert headed.applications == [
        PlayerApplication("Ana Reis", "Sé", "912345678", paid=True, member=True)
    ]
    assert read("- Ana Reis 912345678 (pago)\n- Rui Mota").applications == [
        PlayerApplication("Ana Reis", phone="912345678", paid=True),
        PlayerApplication("Rui Mota"),
    ]
    bare = read("Ana Reis,Lar\nRui Mota,Café Central\nEva Lobo,Lar")
    assert [each.club for each in bare.applications] == ["Lar", "Café Central", "Lar"]


def test_what_is_passed_over_is_told_and_a_damaged_name_or_an_empty_list_is_a_problem():
    (warning,) = read("Ana Reis\nRui Mota\nnão se esqueçam de trazer as cartas").warnings
    assert warning.text.startswith("Line 3 was passed over")
    (problem,) = read("Nome;Clube\nAna Reis;Lar\nJo\ufffdo Mota;Lar").problems
    assert "Line 3: a letter of" in problem.text
    assert "no players" in read("").problems[0].text


def test_a_workbook_of_names_is_imported_once_however_often_it_is_given(run):
    book = openpyxl.Workbook()
    for name in ("Nome", "Ana Reis", "Bacalhau", "Rui Mota", "Eva Lobo"):
        book.active.append([name])
    book.save("nomes.xlsx")
    Path("mais.txt").write_text("ANA REIS\nGil Vaz\n", encoding="utf-8")
    run("new", "a.sueca", "--rules", "italiana")
    run("import", "a.sueca", "nomes.xlsx", "--club", "Lar")
    assert "1 player of the list was already entered" in run("import", "a.sueca", "mais.txt").err
    assert [(p["name"], p["club"]) for p in run("show", "a.sueca", "--json").json["players"]] == [
        *((name, "Lar") for name in ("Ana Reis", "Bacalhau", "Rui Mota", "Eva Lobo")),
        ("Gil Vaz", ""),
    ]
