"""The accounts as rows and columns, the same for the window, the paper and the workbook."""

from collections.abc import Iterable
from dataclasses import replace

from sueca_torneio.language import _
from sueca_torneio.language.money import Euros, money
from sueca_torneio.ledger.records import Payment, Purpose
from sueca_torneio.tournament.books import Account, Books, total
from sueca_torneio.views.accounts.words import (
    account_label,
    holder_heading,
    method_name,
    what_for,
)
from sueca_torneio.views.data_table import Align, Column, DataTable, Row, without_empty_columns


def summary(books: Books) -> DataTable:
    """Returns what came in and went out, by what it was for, down to the balance."""
    fees = [each for each in books.payments if each.purpose.is_fee]
    received = [each for each in fees if each.cents > 0]
    lines = {
        _("Fees received"): total(received, Purpose.FEE),
        _("Re-entry fees"): total(received, Purpose.RE_ENTRY),
        _("Refunds"): total(fees) - total(received),
        _("Income besides fees"): total(books.payments, Purpose.INCOME),
        _("Expenses"): total(books.payments, Purpose.EXPENSE),
        _("Cash prizes"): total(books.payments, Purpose.PRIZE),
    }
    rows = [Row((caption, Euros.of(cents))) for caption, cents in lines.items() if cents]
    rows.append(Row((_("Balance"), Euros.of(books.balance)), strong=True))
    if books.owed:
        rows.append(Row((_("Still to be received"), Euros.of(books.owed)), muted=True))
    columns = Column(_("What for"), grows=True), _amounts(_("Amount"))
    return DataTable(_("Summary"), columns, tuple(rows))


def by_method(books: Books) -> DataTable:
    """Returns what came in and went out by each method: the cash's balance is in the box."""

    def row(caption: str, payments: list[Payment], strong: bool = False) -> Row:
        came, left = sum(each.cents for each in payments if each.cents > 0), total(payments)
        return Row((caption, *map(Euros.of, (came, came - left, left))), strong=strong)

    moved = _moved(books)
    methods = dict.fromkeys(each.method for each in moved)
    rows = [row(method_name(way), [p for p in moved if p.method == way]) for way in methods]
    headings = _("Came in"), _("Went out"), _("Balance")
    amounts = (Column(heading, Align.RIGHT, grows=True) for heading in headings)
    columns = Column(_("Method"), grows=True), *amounts
    return DataTable(_("By method"), columns, (*rows, row(_("Total"), moved, strong=True)))


def by_account(books: Books) -> DataTable:
    """Returns what each pair or player is charged, has paid and owes, with the totals under it."""
    accounts = books.accounts.values()
    columns = (
        Column(_("No."), Align.RIGHT),
        Column(holder_heading(books), grows=True),
        *map(_amounts, (_("To pay"), _("Paid"), _("Owes"))),
        Column(_("Method")),
        Column(_("Note"), grows=True),
    )
    rows = [
        Row(
            (
                *(each.number, each.name, _if_any(_due(each)), _if_any(each.paid)),
                *(_if_any(each.owed), _methods(each), _remark(each)),
            ),
            each.number,
            muted=not each.plays,
        )
        for each in accounts
    ]
    totals = _if_any(sum(map(_due, accounts))), Euros.of(books.received), Euros.of(books.owed)
    rows.append(Row((None, _("Total"), *totals, "", ""), strong=True))
    title = _("By player") if books.of_players else _("By pair")
    return without_empty_columns(DataTable(title, columns, tuple(rows)))


def debtors(books: Books) -> DataTable:
    """Returns those who still owe, and how much."""
    owing = (each for each in books.accounts.values() if each.owed)
    rows = tuple(Row((each.number, each.name, Euros.of(each.owed)), each.number) for each in owing)
    columns = Column(_("No."), Align.RIGHT), Column(holder_heading(books), grows=True)
    return DataTable(_("Who still owes"), (*columns, _amounts(_("Owes"))), rows)


def movements(books: Books) -> DataTable:
    """Returns every payment in or out, the oldest first, keyed by its id."""
    return _payments(books, _("Movements"), _moved(books), named=True)


def other_money(books: Books) -> DataTable:
    """Returns the income and expenses that are not fees, with the cash prizes."""
    others = (each for each in books.payments if not each.purpose.is_fee)
    return _payments(books, _("Other income and expenses"), others, named=True)


def payments_of(books: Books, account: Account) -> DataTable:
    """Returns the fees that one pair or player has paid, and their refunds."""
    return _payments(books, "", (each for each in account.payments if each.cents), named=False)


def account_sheets(books: Books) -> list[DataTable]:
    """Returns the workbook's sheets of accounts; none for an event that has no fee."""
    if not books.in_use:
        return []
    # A row of totals would be sorted in with the pairs, and counted twice by a sum of the column.
    listed = by_account(books)
    sheets = summary(books), by_method(books), replace(listed, rows=listed.rows[:-1])
    return [
        replace(each, title=f"{_('Accounts')} - {each.title}")
        for each in (*sheets, movements(books))
    ]


def _payments(books: Books, title: str, payments: Iterable[Payment], *, named: bool) -> DataTable:
    columns = (
        Column(_("When")),
        Column(holder_heading(books), grows=True),
        Column(_("What for"), grows=True),
        Column(_("Method")),
        _amounts(_("Amount")),
    )
    rows = tuple(
        Row(
            (
                each.time and each.time.replace(tzinfo=None),
                account_label(books.account(each.account)) if named and each.account else "",
                *(what_for(each), method_name(each.method), Euros.of(each.cents)),
            ),
            each.id,
        )
        for each in payments
    )
    return without_empty_columns(DataTable(title, columns, rows))


def _moved(books: Books) -> list[Payment]:
    """Returns the payments in order of time, without the marks that name no amount."""
    moved = (each for each in books.payments if each.cents)
    return sorted(moved, key=lambda each: each.time.timestamp() if each.time else 0)


def _amounts(heading: str) -> Column:
    return Column(heading, Align.RIGHT)


def _if_any(cents: int) -> Euros | None:
    return Euros.of(cents) if cents else None


def _due(account: Account) -> int:
    return account.charged if account.plays else 0


def _methods(account: Account) -> str:
    used = dict.fromkeys(each.method for each in account.payments if each.cents > 0)
    return ", ".join(map(method_name, used))


def _remark(account: Account) -> str:
    if account.removed:
        return _("Removed from the list")
    if not account.plays:
        return _("Is not playing")
    if account.excess and account.charged:
        return _("Paid {amount} too much").format(amount=money(account.excess))
    return ""
