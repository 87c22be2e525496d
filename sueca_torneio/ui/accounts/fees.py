"""One pair's or player's payment: a part of the fee, by another method, or a refund."""

from typing import Any

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.language.money import decimal, money, required_amount
from sueca_torneio.language.text import dotted
from sueca_torneio.ledger.records import CASH
from sueca_torneio.reports.print_request import Document
from sueca_torneio.tournament.books import Books
from sueca_torneio.tournament.limits import MAX_AMOUNT_CENTS
from sueca_torneio.tournament.operations import payments
from sueca_torneio.ui.accounts.fields import MethodRows
from sueca_torneio.ui.accounts.papers import show_paper
from sueca_torneio.ui.frame.session import BaseSession
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.buttons import checkbox
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import Options, text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.table_view import DataTableView
from sueca_torneio.ui.kit.text import ElidedLabel, Style, paragraph
from sueca_torneio.views.accounts.tables import payments_of
from sueca_torneio.views.accounts.words import account_label, standing


class FeeDialog(Dialog):
    """Shows what one account has paid, and takes or gives back an amount."""

    def __init__(self, parent: QWidget, session: BaseSession[Any], number: int) -> None:
        super().__init__(parent, _("Payment or refund"), _("Record"), width=680)
        books: Books = session.snapshot.books
        self._session, self._account = session, (account := books.account(number))
        self._form = form = Form()
        ways = Options([(False, _("Receive")), (True, _("Give back"))])
        self._refund = form.add(_("Movement"), ways)
        form.show_row(ways, account.paid > 0)
        self._amount = form.add(_("Amount (€)"), text_field())
        self._method = MethodRows(form, books)
        self._with_proof = form.add("", checkbox(_("Then print a proof of payment")))
        charged = _("To pay: {amount}").format(amount=money(account.charged))
        state = standing(account) if account.paid else ""
        self.add(ElidedLabel(account_label(account), Style.HEADING))
        self.add(paragraph(dotted(charged, state), Style.STRONG))
        if (earlier := payments_of(books, account)).rows:
            self.add(view := DataTableView(_("Movements"), whole=True))
            view.show_table(earlier)
            self.add_button(_("Proof of payment…"), lambda: self._show_proof(self))
        self.add(form)
        ways.changed.connect(self._suggest)
        self._suggest()
        self._amount.setFocus()

    def submit(self) -> None:
        """Records the amount, unless it is unreadable or more than can be given back."""
        operation = payments.refund if self._refund.value() else payments.pay
        with self._form.errors_under(self._amount):
            cents = required_amount(self._amount.text(), MAX_AMOUNT_CENTS)
            self._session.do(operation, self._account.number, cents, self._method.value())

    def run(self) -> bool:
        """Waits until it is closed, and then offers the proof if that was asked for."""
        recorded = super().run()
        if recorded and self._with_proof.isChecked():
            with showing_problems(parent := self.parentWidget() or self):
                self._show_proof(parent)
        return recorded

    def _suggest(self) -> None:
        """Fills in what is most likely: what is missing, or what was paid and how."""
        account, refund = self._account, self._refund.value()
        cents = (account.excess or account.paid) if refund else account.unpaid
        self._amount.setText(decimal(cents) if cents else "")
        self._amount.selectAll()
        self._method.options.set_value((refund and account.payments[-1].method) or CASH)

    def _show_proof(self, parent: QWidget) -> None:
        show_paper(parent, self._session, Document.PAYMENT_PROOFS, self._account.number)
