from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from sueca_torneio.tournament.pair import Application

SAMPLES = Path(__file__).parents[1] / "lists" / "samples"


@pytest.fixture
def driver(start, saved):
    return start(saved(0).close())


def bring(driver, path, answer):
    driver.expect_file(path)
    driver.expect(answer)
    driver.choose("From a file…")


def paste(driver, text, *answers):
    QApplication.clipboard().setText(text)
    driver.expect(*answers)
    driver.press("Ctrl+V")


def players(driver):
    return [pair.players for pair in driver.snapshot.playing]


def test_a_file_is_previewed_entered_and_undone_as_one_step(driver):
    def look(_dialog):
        assert not driver.snapshot.pairs
        driver.click("Enter 3 pairs")

    bring(driver, SAMPLES / "excel-windows.csv", look)
    assert [pair.paid for pair in driver.snapshot.playing] == [True, True, False]
    driver.choose(driver.window.menuBar().undo_action.text())
    assert not driver.snapshot.pairs


def test_a_longer_version_of_the_list_adds_only_the_new_pairs(start, saved):
    driver = start(saved([Application("Rui Guimarães", "António Magalhães")]).close())

    def look(_dialog):
        assert "1 pair of the list was already entered" in driver.text()
        driver.click("Enter 2 pairs")

    bring(driver, SAMPLES / "clean.csv", look)
    assert len(driver.snapshot.pairs) == 3


def test_a_missing_partner_is_typed_into_the_preview(driver):
    def mend(dialog):
        driver.click("Enter 1 pair")
        assert "Line 3 has only one player" in driver.text()
        driver.type("Eva Lima\n")
        assert dialog.isVisible()
        driver.click("Enter 2 pairs")

    bring(driver, SAMPLES / "missing-partner.csv", mend)
    assert players(driver)[1] == "Rui Guimarães / Eva Lima"


def test_a_pasted_line_that_splits_two_ways_is_mended_with_a_stroke(driver):
    def mend(_dialog):
        driver.type("Rui Sousa e Silva / Ana Reis\n")
        driver.click("Enter 2 pairs")

    paste(driver, (SAMPLES / "ambiguous.txt").read_text(encoding="utf-8"), mend)
    assert players(driver)[1] == "Rui Sousa e Silva / Ana Reis"


def test_lines_that_cannot_be_mended_now_are_left_out(driver):
    def leave_out(_dialog):
        driver.click("Leave out the lines to be mended")
        driver.click("Enter 1 pair")

    bring(driver, SAMPLES / "missing-partner.csv", leave_out)
    assert players(driver) == ["João Conceição / Maria Simões"]


def test_a_column_is_reassigned_and_a_line_unticked_from_the_keyboard(driver):
    def reassign(_dialog):
        driver.find("What this column holds").setFocus()
        driver.type("Club")
        driver.find("The list as it was read").setFocus()
        for key in ("Down", "Home", "Space"):
            driver.press(key)
        driver.click("Enter 1 pair")

    paste(driver, "Sítio\tJogador 1\tJogador 2\nFaro\tAna\tRui\nBeja\tEva\tIvo", reassign)
    assert [(pair.club, pair.player1) for pair in driver.snapshot.playing] == [("Beja", "Eva")]


def test_mending_is_not_thrown_away_without_asking(driver):
    def mend_and_leave(_dialog):
        driver.type("Eva\n")
        driver.click("Cancel")

    paste(driver, "Jogador 1;Jogador 2\nAna;", mend_and_leave, lambda _box: driver.click("Leave"))
    assert not driver.snapshot.pairs


def test_the_organiser_chooses_between_two_sheets(driver, tmp_path):
    workbook = Workbook()
    for title, names in (("2026", ["Ana", "Rui"]), ("2027", ["Eva", "Ivo"])):
        sheet = workbook.create_sheet(title)
        sheet.append(["Jogador 1", "Jogador 2"])
        sheet.append(names)
    workbook.save(tmp_path / "anos.xlsx")

    def choose(_dialog):
        assert "Several sheets hold a list" in driver.text()
        driver.find("Sheet").setFocus()
        driver.press("Down")
        driver.click("Enter 1 pair")

    bring(driver, tmp_path / "anos.xlsx", choose)
    assert players(driver) == ["Eva / Ivo"]


def test_a_file_dropped_on_the_screen_is_imported(driver):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(SAMPLES / "message.txt")])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    driver.expect_click("Enter 3 pairs")
    for event in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(driver.screen, event(QPointF(300, 300), *how))
    driver.qtbot.waitUntil(lambda: len(driver.snapshot.pairs) == 3)


def test_a_file_that_is_no_list_is_refused_in_a_sentence(driver, tmp_path):
    (tmp_path / "cartaz.pdf").write_bytes(b"%PDF-1.4")

    def refused(_box):
        assert "not a spreadsheet or a text list" in driver.text()
        driver.click("Close")

    bring(driver, tmp_path / "cartaz.pdf", refused)


def test_a_blank_list_is_saved_to_hand_round(driver, tmp_path):
    driver.expect_file(tmp_path / "lista.xlsx")
    driver.choose("Save a blank list…")
    assert load_workbook(tmp_path / "lista.xlsx").active["B1"].value == "Player 1"
