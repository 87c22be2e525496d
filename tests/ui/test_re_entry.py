"""Typing a beaten pair's players again."""

from sueca_torneio.ui.session import Page
from tests.tournament.test_re_entry import six


def test_typing_its_players_again_offers_the_re_entry_and_one_undo_takes_it_all_back(
    start, tmp_path
):
    driver = start(six(tmp_path / "festa.sueca").close())
    driver.go(Page.PAIRS)

    def accept(_dialog):
        assert "already entered as Equipa 6 (no. 6)" in driver.text()
        driver.click("Put it back")

    driver.expect(accept)
    driver.fill("Player 1", "rui 6")
    driver.fill("Player 2", "ana 6")
    driver.click("Enter the pair")
    assert len(driver.snapshot.pairs) == 6
    assert (len(driver.snapshot.matches_of(6)), driver.snapshot.books.received) == (2, 500)
    assert not driver.find("Player 1").text()
    driver.expect_click("Undo")
    driver.press("Ctrl+Z")
    assert (len(driver.snapshot.matches_of(6)), driver.snapshot.books.received) == (1, 0)
