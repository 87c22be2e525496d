"""The window while judges write on the same tournament."""

from functools import partial

import pytest

from sueca_torneio.game.plays import Claim, MarksHand, Ruling, Side, TypedScore
from sueca_torneio.language import NotSaved
from sueca_torneio.ledger.history import Author, AuthorKind
from sueca_torneio.tournament.operations import entries
from sueca_torneio.ui.session import Page
from tests.web.halls import LOOPBACK, visit

HAND = MarksHand(Side.FIRST, 1)


@pytest.fixture
def desk_at(start, saved):
    """Four seeded pairs with these results, and the judge's view of one match."""

    def desk_at(match, *results):
        tournament = saved(4, '[[stage]]\nseeding = "entry"').draw()
        for number, score in enumerate(results, 1):
            tournament.result(number, score)
        driver = start(tournament.close())
        driver.open_match(match)
        driver.settle()
        return driver

    return desk_at


def phone(driver, operation, match, **more):
    desk = driver.window.workspace.session.desk
    desk.do(partial(operation, match=match, **more), Author(AuthorKind.JUDGE, "Marta"))


def test_a_hand_that_a_judge_entered_while_the_desk_was_asked_counts_once(desk_at):
    driver = desk_at(1)

    def answer(_dialog):
        phone(driver, entries.record, 1, play=MarksHand(Side.FIRST, 4))
        driver.click("All ten tricks")

    driver.expect(answer)
    driver.type("120\n")
    assert "A judge has just changed this match" in driver.text()
    assert driver.snapshot.match(1).score.sets == ((4, 0),)


def test_clearing_a_match_spares_a_hand_that_came_while_the_reason_was_typed(desk_at):
    driver = desk_at(1)
    driver.type("61\n")

    def answer(_dialog):
        phone(driver, entries.record, 1, play=HAND)
        driver.type("Engano\n")
        assert "A judge has just changed this match" in driver.text()
        driver.click("Cancel")

    driver.expect(answer)
    driver.choose("Clear all its entries…")
    assert driver.snapshot.match(1).score.sets == ((2, 0),)


def test_a_score_typed_for_one_pair_is_never_given_to_the_pair_that_replaced_it(desk_at):
    driver = desk_at(3, "15-1", "15-2")

    def answer(_dialog):
        phone(driver, entries.record, 1, play=TypedScore(((1, 15),)), reason="Trocado")
        driver.type("15\n3\n")
        driver.click("Record")
        assert "start again" in driver.text()
        driver.click("Cancel")

    driver.expect(answer)
    driver.click("Type the result")
    assert not driver.snapshot.match(3).entries


def test_a_ruling_is_not_applied_to_a_claim_that_came_after_the_one_on_screen(desk_at):
    driver = desk_at(1)
    phone(driver, entries.record, 1, play=Claim(Side.FIRST, Ruling.PENDING))
    driver.qtbot.waitUntil(lambda: "Renúncia claim waiting" in driver.text())

    def answer(_dialog):
        phone(driver, entries.rule, 1, ruled=Claim(Side.FIRST, Ruling.FALSE))
        phone(driver, entries.record, 1, play=Claim(Side.SECOND, Ruling.PENDING))
        driver.click("There was a renúncia")
        driver.click("There was a renúncia")
        driver.click("Cancel")

    driver.expect(answer)
    driver.click("Rule on the claim")
    assert driver.snapshot.match(1).pending_claim.against is Side.SECOND


def test_a_reason_can_be_given_when_a_judge_finishes_the_match_first(desk_at):
    driver = desk_at(1)

    def answer(_dialog):
        phone(driver, entries.record, 1, play=TypedScore(((15, 2),)))
        driver.type("15\n3\n")
        driver.fill("Reason", "Mal lido")
        driver.click("Record")

    driver.expect(answer)
    driver.click("Type the result")
    assert driver.snapshot.match(1).score.sets == ((15, 3),)


def test_the_desk_is_told_when_a_judges_entry_cannot_be_saved(desk_at):
    driver = desk_at(1)
    driver.window.workspace.session.desk.path.unlink()
    with pytest.raises(NotSaved):
        phone(driver, entries.record, 1, play=HAND)
    driver.qtbot.waitUntil(lambda: "This change was not saved" in driver.text(), timeout=20_000)
    assert driver.find("Save elsewhere…").isEnabled()


def test_choosing_a_language_never_turns_the_phones_off_unasked(desk_at):
    driver = desk_at(1)
    server = driver.go(Page.HALL).server
    server.host, server.port = LOOPBACK, 0
    driver.click("Turn on")
    driver.choose("English")
    driver.expect_click("Cancel")
    driver.choose("Español")
    assert visit(int(server.link.strip("/").rpartition(":")[2]), "/").status == 200
