"""How payments, their methods and a pair's or a player's account are spoken of."""

from collections.abc import Iterable

from sueca_torneio.language import _
from sueca_torneio.language.money import money
from sueca_torneio.language.text import dotted
from sueca_torneio.ledger.changes import Edit
from sueca_torneio.ledger.records import CASH, TRANSFER, Payment, Purpose
from sueca_torneio.tournament.books import Account, Books, total
from sueca_torneio.views.names import pair_number


def method_name(method: str) -> str:
    """Names a method of payment."""
    return {CASH: _("Cash"), TRANSFER: _("Bank transfer"), "": _("Not stated")}.get(method, method)


def purpose_name(purpose: Purpose) -> str:
    """Names what money is for."""
    return {
        Purpose.FEE: _("Fee"),
        Purpose.RE_ENTRY: _("Re-entry fee"),
        Purpose.INCOME: _("Other income"),
        Purpose.EXPENSE: _("Expense"),
        Purpose.PRIZE: _("Cash prize"),
    }[purpose]


def what_for(payment: Payment) -> str:
    """Says what a payment was for, and whether it is a refund."""
    refund = _("Refund") if payment.purpose.is_fee and payment.cents < 0 else ""
    return dotted(refund, purpose_name(payment.purpose), payment.description)


def describe_payment(payment: Payment) -> str:
    """Says how much a payment was, how it was made and what for."""
    if not payment.cents:
        return _("Paid")
    method = payment.method and method_name(payment.method)
    return dotted(money(abs(payment.cents)), method, what_for(payment))


def money_moved(edits: Iterable[Edit]) -> str:
    """Says how much money a change is about, for its confirmation; empty if none."""
    paid = [(edit, edit.record) for edit in edits if isinstance(edit.record, Payment)]
    if kept := total(payment for edit, payment in paid if edit.before and edit.after):
        if any(payment.name for _edit, payment in paid):
            return _("The {amount} paid stays in the accounts").format(amount=money(kept))
        return ""
    moved = total(payment for _edit, payment in paid)
    return money(abs(moved)) if moved else ""


def account_label(account: Account) -> str:
    """Returns a label such as "Os Ases (no. 7)"."""
    return f"{account.name} ({pair_number(account.number)})"


def holder_heading(books: Books) -> str:
    """Returns the heading for whose the accounts are."""
    return _("Player") if books.of_players else _("Pair")


def standing(account: Account) -> str:
    """Says whether an account is paid, or what it owes."""
    if account.excess and account.charged:
        return _("Paid {amount} too much").format(amount=money(account.excess))
    if account.settled:
        return _("Paid")
    if account.owed:
        return _("Owes {amount}").format(amount=money(account.owed))
    return _("Paid {amount}").format(amount=money(account.paid)) if account.paid else "–"


def cash(books: Books) -> str:
    """Says how much of the fees has been received and is owed; empty with no accounts."""
    sentence = _("Received: {received} · Owed: {owed}")
    return sentence.format(received=money(books.received), owed=money(books.owed)) * books.in_use
