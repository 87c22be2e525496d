"""In Portuguese a league has "jornadas" and every other format "rondas", wherever they show."""

from io import BytesIO

import pytest
from openpyxl import load_workbook

from sueca_torneio.reports.excel.sheets import make_workbook
from sueca_torneio.views.situation.overview import Overviews
from sueca_torneio.views.situation.waits import Waits
from sueca_torneio.web.public.pages import results_page
from tests.tournaments import LEAGUE, Tournament

ROUNDS = '[[stage]]\nkind = "rounds"\nrounds = 3\n'


@pytest.mark.parametrize(
    ("regulation", "word", "other"), [(LEAGUE, "jornada", "ronda"), (ROUNDS, "ronda", "jornada")]
)
def test_a_round_has_one_name_on_the_cards_the_page_and_the_workbook(
    portuguese, regulation, word, other
):
    now = Tournament(6, regulation).draw().play_round().snapshot
    assert Overviews(now).of(1).table().columns[0].heading == word.capitalize()
    assert other not in results_page(now).lower()
    book = load_workbook(BytesIO(make_workbook(now)))
    cells = {str(cell) for sheet in book for row in sheet.values for cell in row}
    assert word.capitalize() in cells
    assert [cell for cell in cells if other in cell.lower()] == []


def test_a_leagues_pairs_rest_and_wait_by_the_jornada(portuguese):
    now = Tournament(5, LEAGUE).draw().snapshot
    details = {Overviews(now).of(pair).situation.detail for pair in now.pairs}
    assert "Não joga nesta jornada." in details
    later = next(each for each in now.matches if each.match.round == 2 and len(each.pairs) == 2)
    assert Waits(now).in_brief(later) == "Espera pela jornada anterior"
    assert "Escolher outra jornada" in results_page(now)
