"""Finding pairs and matches from what people type."""

import pytest

from sueca_torneio.language import Refusal
from sueca_torneio.tournament.pair import Application
from sueca_torneio.views.search import By, find_matches, find_pairs
from tests.tournaments import LEAGUE, Tournament

PAIRS = [
    Application("Joana Sampaio", "Ivo Melo"),
    Application("Ana Santos", "Zé 7"),
    Application("Ana Reis", "Rui Sá"),
    Application("Ana Maria Sá", "Eva Luz"),
    Application("Ana Sá", "Tó Lima", club="São Brás"),
    Application("Luís D'Ávila", "Gil Vaz", reserve="Olga Pina"),
    Application("Nuno Paz", "Abel Cruz", "Os Ases"),
    Application("Rita Gomes", "Vera Dias", "24 Horas ♠"),
]


@pytest.fixture(scope="module")
def snapshot():
    return Tournament(PAIRS, LEAGUE).draw().snapshot


def found(snapshot, text):
    return [pair.id for pair in find_pairs(snapshot.pairs.values(), text)]


def test_the_player_whose_whole_name_was_typed_comes_first(snapshot):
    assert found(snapshot, "ana sa") == [5, 4, 3, 2, 1]


@pytest.mark.parametrize("text", ["7", " 07", "nº 7", "N.º7", "n° 007", "#7", "7.", "7 Os Ases"])
def test_a_number_however_it_is_written_finds_that_pair_alone(snapshot, text):
    assert found(snapshot, text) == [7]


@pytest.mark.parametrize("text", ["davila", "D’AVILA", "d´ávila", "d avila", "vaz / luis", "olga"])
def test_accents_case_and_apostrophes_do_not_hide_a_pair(snapshot, text):
    assert found(snapshot, text) == [6]


def test_a_club_a_symbol_or_a_number_that_no_pair_has_is_looked_for_as_text(snapshot):
    assert [found(snapshot, text) for text in ("sao bras", "♠", "24")] == [[5], [8], [8]]


def test_a_blank_search_keeps_everybody_and_a_stranger_finds_nobody(snapshot):
    assert found(snapshot, " ") == [*range(1, 9)]
    assert found(snapshot, "ana cruz") == found(snapshot, "9" * 5000) == []


def test_a_sheet_is_offered_to_the_best_fitting_pair_that_is_at_a_table(snapshot):
    best = find_matches(snapshot, By.PAIR, "ana sa")[0]
    assert 5 in best.pairs and best.table
    assert [state.table for state in find_matches(snapshot, By.TABLE, "nº 02")] == [2]


def test_a_sheet_with_a_wrong_pair_number_does_not_go_to_a_pair_of_that_name(snapshot):
    with pytest.raises(Refusal, match="No match has a pair that fits “24”"):
        find_matches(snapshot, By.PAIR, "24")
