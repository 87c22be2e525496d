"""The accounts of an event of pairs or of individuals, with all that a treasurer does to them."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QTabWidget, QWidget

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.money import money
from sueca_torneio.language.text import dotted
from sueca_torneio.ledger.records import Payment
from sueca_torneio.reports.print_request import Document
from sueca_torneio.tournament.books import Books
from sueca_torneio.tournament.operations import payments
from sueca_torneio.ui.accounts.fees import FeeDialog
from sueca_torneio.ui.accounts.other_money import OtherMoneyDialog
from sueca_torneio.ui.accounts.papers import show_paper
from sueca_torneio.ui.frame.session import BaseSession
from sueca_torneio.ui.kit.boxes import ask
from sueca_torneio.ui.kit.buttons import button, menu_button, shortcut
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.layout import STRETCH, boxed, column, row, scrolling
from sueca_torneio.ui.kit.table_view import DataTableView
from sueca_torneio.ui.kit.text import ElidedLabel, Style
from sueca_torneio.views.accounts import tables
from sueca_torneio.views.accounts.words import account_label, cash, describe_payment


class AccountsDialog(Dialog):
    """Shows the accounts by pair or player, every movement, and the summary."""

    def __init__(self, parent: QWidget, session: BaseSession[Any]) -> None:
        super().__init__(parent, _("Accounts"), width=980, height=660)
        self._session = session
        self._totals = ElidedLabel(style=Style.HEADING)
        whose = tables.by_account(self._books).title
        self.accounts, self.movements = DataTableView(whose), DataTableView(_("Movements"))
        self._summary = DataTableView(_("Summary"), whole=True)
        self._methods = DataTableView(_("By method"), whole=True)
        pay = button(_("Payment or refund…"), partial(self.attempt, self._pay), tip="Enter")
        delete = button(_("Delete the movement…"), partial(self.attempt, self._delete), tip="Del")
        self.tabs = QTabWidget()
        for view, action in ((self.accounts, pay), (self.movements, delete)):
            page = column((view, 1), row(action, STRETCH), margin=10)
            self.tabs.addTab(boxed(page), view.accessibleName())
        overview = column(self._summary, self._methods, STRETCH, margin=10)
        self.tabs.addTab(scrolling(overview), _("Summary"))
        papers = [
            (each.label, partial(self.attempt, partial(show_paper, self, session, each)))
            for each in Document
            if each.needs_accounts
        ]
        self.add(row((self._totals, 1), menu_button(_("Print"), *papers)), (self.tabs, 1))
        self.add_button(_("Expense, income or prize…"), self._note)
        self.accounts.opened.connect(pay.click)
        shortcut(self.movements, "Del", delete.click)
        shortcut(self, "Ctrl+Z", partial(self.attempt, self._undo))
        session.changed.connect(self._refresh)
        session.done.connect(self._confirm)
        self._refresh()
        self.accounts.select(*[n for n, each in self._books.accounts.items() if each.owed][:1])
        self.accounts.setFocus()

    @property
    def _books(self) -> Books:
        books: Books = self._session.snapshot.books
        return books

    def _refresh(self) -> None:
        books = self._books
        balance = _("Balance: {amount}").format(amount=money(books.balance))
        self._totals.setText(dotted(cash(books), balance))
        self.accounts.show_table(tables.by_account(books))
        self.movements.show_table(tables.movements(books))
        self._summary.show_table(tables.summary(books))
        self._methods.show_table(tables.by_method(books))

    def _confirm(self, sentence: str) -> None:
        # The window's own confirmation is behind the dialog.
        self.notice.say(sentence, "tick")

    def _pay(self) -> None:
        if (number := self.accounts.key()) is None:
            raise Refusal(_("Choose a line of the list first."))
        FeeDialog(self, self._session, number).run()

    def _note(self) -> None:
        if OtherMoneyDialog(self, self._session).run():
            self.tabs.setCurrentIndex(1)
            self.movements.select(self._books.payments[-1].id)

    def _delete(self) -> None:
        books = self._books
        if not (payment := books.ledger.by_id(Payment).get(self.movements.key() or 0)):
            raise Refusal(_("Choose a line of the list first."))
        whose = account_label(books.account(payment.account)) if payment.account else ""
        advice = _("Delete only what was recorded by mistake. Money given back is a refund.")
        text = f"{dotted(whose, describe_payment(payment))}\n\n{advice}"
        if ask(self, _("Delete the movement"), text, _("Delete"), danger=True):
            self._session.do(payments.take_back, payment.id)

    def _undo(self) -> None:
        """Takes back the last change only if it was of money, since no other is in sight here."""
        last = self._session.desk.undoable()
        if not last or not all(isinstance(edit.record, Payment) for edit in last.edits):
            raise Refusal(_("There is nothing to undo."))
        self._session.undo()
