"""What cannot be read for certain is refused with its line and its cause."""

import io
import zipfile

import pytest

from sueca_torneio.language import Refusal
from sueca_torneio.lists import read_list
from sueca_torneio.lists.files.limits import MAX_BYTES, MAX_UNPACKED_BYTES, MEGABYTE
from sueca_torneio.tournament.limits import MAX_PAIRS
from tests.lists.reading import HEADER, SAMPLES, THREE, workbook_of

TOP = "Equipa,Jogador 1,Jogador 2"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ambiguous.txt", "Line 2: .* more than one way"),
        ("missing-partner.csv", "Line 3 has only one player"),
        ("far-corner.ods", "very far from the rest"),
        ("absent.csv", "was not found"),
    ],
)
def test_a_sample_that_is_not_clear_enters_nobody(name, cause):
    with pytest.raises(Refusal, match=cause):
        read_list(SAMPLES / name)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "has no pairs"),
        (f"{TOP}\n", "has no pairs"),
        (f"{TOP}\nOs Ases,Reis, Ana,Rui Mota", "Line 2 has more fields"),
        (f"{TOP}\nOs Ases,Jo?o,Rui", "Line 2: a letter"),
        (f"{TOP}\nOs Ases,Ana,a definir", "Line 2 has only one player"),
        (f"{TOP}\nOs Ases,A/C Silva,", "Line 2: it is not clear"),
        ("Jogadores;Clube\nAna e Rui;Faro\nEva;Faro", "Line 3 has only one player"),
        (f"{TOP}\nOs Ases,,", "Line 2 has no players"),
        (f"{TOP}\nOs Ases,Ana,910000001", "Line 2: .* not a player's name"),
        (f"{TOP}\nOs Ases,Ana,#REF!", "Line 2: .* spreadsheet's error"),
        (f"{TOP}\nOs Ases,Ana,{'R' * 121}", "Line 2: .* longer than 120"),
        ("Equipa,Jogador\nAses,Ana\nAses,Rui\nAses,Eva", "Line 4: .* third player"),
        (f"{TOP},{TOP}\nAses,Ana,Rui,Copas,Eva,Ivo", "side by side"),
        ("Ana Reis e Rui Mota\nRui Sousa e Silva", "Line 2: it is not clear"),
        ("<html><table>", "not a spreadsheet"),
        (b"\x89PNG\r\n", "not a spreadsheet"),
    ],
)
def test_nothing_doubtful_is_guessed(file_of, content, cause):
    with pytest.raises(Refusal, match=cause):
        read_list(file_of(content))


def test_two_sheets_that_each_hold_a_list_are_both_named(file_of):
    path = file_of(workbook_of(Antiga=[HEADER, THREE[0]], Nova=[HEADER, *THREE]))
    with pytest.raises(Refusal, match="“Antiga” and “Nova”"):
        read_list(path)
    assert len(read_list(path, "Nova").applications) == 3


def test_a_formula_saved_without_its_result_is_not_taken_for_an_empty_cell(file_of):
    with pytest.raises(Refusal, match="Line 2: the formula"):
        read_list(file_of(workbook_of(Folha1=[HEADER, ["=Z1", "Ana", "Rui"]])))


def test_a_list_past_the_limit_of_pairs_is_refused_and_one_at_it_is_not(file_of):
    full = TOP + "".join(f"\nAses,Ana {number},Rui" for number in range(MAX_PAIRS))
    assert len(read_list(file_of(full)).applications) == MAX_PAIRS
    with pytest.raises(Refusal, match="at most 2048 pairs"):
        read_list(file_of(full + "\nAses,Ana,Rui"))


def test_a_file_above_ten_megabytes_is_refused(file_of):
    with pytest.raises(Refusal, match="more than 10 MB"):
        read_list(file_of(b"a" * (MAX_BYTES + 1)))


def test_a_workbook_that_unpacks_to_more_than_a_hundred_megabytes_is_refused(file_of):
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/worksheets/sheet1.xml", "w") as sheet,
    ):
        for _megabyte in range(MAX_UNPACKED_BYTES // MEGABYTE + 1):
            sheet.write(b" " * MEGABYTE)
    with pytest.raises(Refusal, match="more than 100 MB"):
        read_list(file_of(packed.getvalue()))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param("J1;J2\n" + 'x";"b\n' * 3000, "which columns", id="unclosed quotation marks"),
        pytest.param("Equipa;Nome\n" + "Ases;Ana\n" * 3000, "third player", id="one endless pair"),
        pytest.param("1. Ana e Rui" + " e Eva" * 10_000, "longer than", id="one endless line"),
    ],
)
def test_a_list_that_goes_on_and_on_is_refused(file_of, content, cause):
    with pytest.raises(Refusal, match=cause):
        read_list(file_of(content))
