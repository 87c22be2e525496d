"""The window in Portuguese: a league has "jornadas", and a town has its own word for a club."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QTableView

from sueca_torneio.ui.season.calendar import CalendarDialog
from tests.tournaments import LEAGUE

each_format = pytest.mark.parametrize(
    ("regulation", "word", "other"), [(LEAGUE, "jornada", "ronda"), ("", "ronda", "jornada")]
)


@each_format
def test_the_file_menu_prints_a_round_by_its_own_name(
    portuguese, start, saved, regulation, word, other
):
    driver = start(saved(4, regulation).draw().close())
    items = [each.text() for each in driver.window.menuBar().actions()[0].menu().actions()]
    assert f"Imprimir esta {word}" in items
    assert other not in " ".join(items)


@each_format
def test_the_calendar_has_one_word_for_a_round(portuguese, start, saved, regulation, word, other):
    driver = start(saved(4, regulation).draw().close())

    def look(dialog):
        assert f"{word.capitalize()}s por noite" in driver.text()
        assert other not in driver.text().lower()
        dialog.reject()

    driver.expect(look)
    CalendarDialog(driver.window, driver.window.workspace.session).run()


def test_an_imported_lists_clubs_are_shown_as_the_towns_parishes(
    portuguese, start, saved, tmp_path
):
    driver = start(saved(0, '[words]\nclub = "freguesia"').close())
    path = tmp_path / "lista.csv"
    path.write_text("Jogador 1;Jogador 2;Clube\nRui Lopes;Ana Reis;Vilar\n", encoding="utf-8")

    def look(dialog):
        model = dialog.findChild(QTableView).model()
        assert model.headerData(model.columnCount() - 1, Qt.Orientation.Horizontal) == "Freguesia"
        assert all(each.findText("Clube") < 0 for each in dialog.findChildren(QComboBox))
        driver.click("Inscrever 1 equipa")

    driver.expect_file(path)
    driver.expect(look)
    driver.choose("De um ficheiro…")
    assert [pair.club for pair in driver.snapshot.playing] == ["Vilar"]
