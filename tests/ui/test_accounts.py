"""A treasurer's evening in the window."""

from sueca_torneio.desk.backup_restore import take_backup
from sueca_torneio.reports.print_request import Document
from sueca_torneio.tournament.operations import payments
from sueca_torneio.ui.history.backups import BackupsDialog
from sueca_torneio.ui.session import Page


def treasurers_papers(driver):
    documents = driver.go(Page.PRINTING).documents
    items = map(documents.item, range(documents.count()))
    return {item.text() for item in items if not item.isHidden()} & {Document.ACCOUNTS.label}


def test_fees_a_part_payment_a_refund_and_a_prize_add_up_in_the_accounts(start, saved):
    driver = start(saved(4).do(payments.set_paid, [4], True).close())
    assert not treasurers_papers(driver)
    screen = driver.go(Page.PAIRS)
    driver.expect(lambda _dialog: driver.fill("Fee (€)", "10\n"))
    driver.choose("Limit and fees…")
    assert "Received: €10.00 · Owed: €30.00" in driver.text()

    def part(_dialog):
        driver.type("-4\n")
        assert "cannot be negative" in driver.text()
        driver.click("MB Way")
        driver.fill("Amount (€)", "4\n")

    def refund(_dialog):
        driver.click("Give back")
        driver.fill("Amount (€)", "11\n")
        assert "has paid €10.00, so €11.00 cannot be given back" in driver.text()
        driver.fill("Amount (€)", "3\n")

    def prize(_dialog):
        driver.click("Cash prize")
        driver.fill("What for", "Best hand\t5\n")

    def accounts(dialog):
        dialog.accounts.select(4)
        driver.expect(refund, prize)
        driver.press("Return")
        driver.click("Expense, income or prize…")
        assert "Received: €11.00 · Owed: €29.00 · Balance: €6.00" in driver.text()
        driver.expect_click("Delete")
        driver.click("Delete the movement…")
        assert "Balance: €11.00" in driver.text()
        driver.press("Ctrl+Z")
        assert "Balance: €6.00" in driver.text()
        driver.click("Close")

    screen.table.select(1)
    screen.table.setFocus()
    driver.expect(part, accounts)
    driver.press("F5")
    driver.click("Accounts…")
    assert [each.method for each in driver.snapshot.books.payments] == [
        "",
        "MB Way",
        "cash",
        "cash",
    ]
    assert treasurers_papers(driver)


def test_a_backup_says_how_many_payments_it_lacks(start, saved):
    tournament = saved(4).do(payments.set_fees, 1000, None).do(payments.set_paid, [1], True)
    take_backup(tournament.desk)
    driver = start(tournament.do(payments.set_paid, [2, 3], True).close())

    def look(_dialog):
        assert "It lacks 2 later payments" in driver.text()
        driver.click("Cancel")

    driver.expect(look)
    BackupsDialog(driver.window, driver.window.workspace.session).run()
    driver.settle()
