import pytest
from PySide6.QtGui import QImage

from sueca_torneio.ledger.records import Picture
from sueca_torneio.tournament.records import LAST_PLACE, Prize
from sueca_torneio.ui.session import Page


@pytest.fixture
def driver(start, saved):
    driver = start(saved(4).close())
    driver.go(Page.EVENT)
    return driver


def test_the_name_cannot_be_empty_and_becomes_the_windows_title(driver):
    def rename(_dialog):
        driver.fill("Venue", "Casa do Povo")
        driver.fill("Name", "\n")
        assert "Give the tournament a name" in driver.text()
        driver.type("Festas de Verão\n")

    driver.expect(rename)
    driver.click("Edit the name, date and venue")
    assert driver.window.windowTitle() == "Festas de Verão"
    assert driver.snapshot.event.date is None
    assert "Casa do Povo" in driver.text()


def test_any_place_can_have_a_prize_and_so_can_the_last(driver):
    def give(_dialog):
        driver.type("Um borrego\t\t\tUma colher de pau")
        driver.fill("Another place", "10")
        driver.click("Add")
        driver.type("Um presunto\n")

    driver.expect(give)
    driver.click("Edit the prizes")
    prizes = {prize.place: prize.text for prize in driver.snapshot.ledger.all(Prize)}
    assert prizes == {1: "Um borrego", 10: "Um presunto", LAST_PLACE: "Uma colher de pau"}


@pytest.mark.parametrize(("answer", "clauses"), [("Save", "Não se fuma."), ("Discard", "")])
def test_closing_over_unsaved_clauses_asks_what_to_do_with_them(driver, answer, clauses):
    def write(_dialog):
        driver.type("Não se fuma.")
        driver.press("Esc")

    driver.expect(write)
    driver.expect_click(answer)
    driver.click("Edit the clauses")
    assert driver.snapshot.event.clauses == clauses


def test_a_large_photograph_is_kept_as_a_small_png_and_can_be_removed(driver, tmp_path):
    photograph = QImage(3000, 1500, QImage.Format.Format_RGB32)
    photograph.fill("red")
    photograph.save(str(tmp_path / "talho.jpg"))
    driver.expect_file(tmp_path / "talho.jpg")
    driver.click("Add a sponsor…")
    (picture,) = driver.snapshot.ledger.all(Picture)
    assert picture.png.startswith(b"\x89PNG")
    assert QImage.fromData(picture.png).size().toTuple() == (900, 450)
    driver.click("Remove sponsor 1")
    assert not driver.snapshot.ledger.by_id(Picture)


def test_a_file_that_is_no_picture_is_refused(driver, tmp_path):
    (tmp_path / "logo.png").write_text("not a picture")
    driver.expect_file(tmp_path / "logo.png")
    driver.expect_click("Close")
    driver.click("Choose the logo…")
    assert not driver.snapshot.ledger.by_id(Picture)
