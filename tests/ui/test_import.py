from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.records import Admission, Single
from sueca_torneio.ui.kit.files import usual_folder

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
    assert [each.settled for each in driver.snapshot.books.accounts.values()] == [True, True, False]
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


def test_a_clean_list_is_pasted_and_entered_with_two_keys(driver):
    paste(driver, "Ana e Rui\nEva e Ivo", lambda _dialog: driver.press("Return"))
    assert players(driver) == ["Ana / Rui", "Eva / Ivo"]


def test_a_pasted_line_that_splits_two_ways_is_settled_with_one_click(driver):
    def answer(_dialog):
        assert "more than one way" in driver.text()
        driver.click("Enter: Rui Sousa e Silva / Ana Reis")
        driver.click("Enter 2 pairs")

    paste(driver, (SAMPLES / "ambiguous.txt").read_text(encoding="utf-8"), answer)
    assert players(driver)[1] == "Rui Sousa e Silva / Ana Reis"


def test_a_double_click_answers_one_question_and_not_the_next(driver):
    def answer(_dialog):
        driver.click("Leave this line out")
        following, left = driver.find("Leave this line out"), Qt.MouseButton.LeftButton
        QTest.mouseDClick(following, left)
        QTest.mouseRelease(following, left)
        driver.click("With no partner: Gil")
        driver.click("Enter 1 pair")

    paste(driver, "1. Ana e Rui\n2. Eva\n3. Gil", answer)
    (single,) = driver.snapshot.ledger.all(Single)
    assert driver.snapshot.players[single.player].name == "Gil"


def test_with_nothing_copied_the_list_is_typed_into_the_box(driver):
    def write(dialog):
        driver.type("Ana e Rui\nEva e Ivo (pago)")
        dialog.accept()

    QApplication.clipboard().clear()
    driver.expect(write)
    driver.choose("Paste a list…")
    assert (driver.snapshot.pair(2).players, driver.snapshot.books.has_paid(2)) == (
        "Eva / Ivo",
        True,
    )


def test_an_answer_outlasts_an_edit_of_the_text_above_it(driver):
    def answer_and_edit(dialog):
        driver.click("On the waiting list")
        driver.find("The list's text").setFocus()
        driver.press("Ctrl+Home")
        driver.type("Gil e Abel\n")
        dialog.accept()

    paste(driver, "Ana e Rui\nEva e Ivo (talvez)", answer_and_edit)
    assert players(driver) == ["Gil / Abel", "Ana / Rui"]
    assert driver.snapshot.pairs[3].admission is Admission.WAITING


def test_a_whole_list_is_given_its_parish_under_the_towns_own_word(start, saved):
    driver = start(saved(0, '[words]\nclub = "freguesia"').close())

    def give_parish(_dialog):
        driver.fill("Freguesia for the whole list", "Quelfes")
        driver.click("Enter 2 pairs")

    paste(driver, "Jogador 1;Jogador 2;Freguesia\nAna;Rui;\nEva;Ivo;Pechão", give_parish)
    assert [pair.club for pair in driver.snapshot.playing] == ["Quelfes", "Pechão"]


def test_lines_that_cannot_be_answered_now_are_left_out(driver):
    def leave_out(_dialog):
        driver.click("Leave out every doubtful line")
        driver.click("Enter 2 pairs")

    bring(driver, SAMPLES / "typed" / "chat-talk.txt", leave_out)
    assert players(driver) == ["Rui Seixas / Nuno Paiva", "Lena Sá / Fátima Luz"]


def test_new_tournaments_are_not_offered_the_folder_that_a_list_came_from(driver):
    before = usual_folder()
    bring(driver, SAMPLES / "clean.csv", lambda _dialog: driver.click("Enter 3 pairs"))
    assert usual_folder() == before != SAMPLES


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
