"""Noting money that is not a fee: an expense, other income or a cash prize."""

from typing import Any

from PySide6.QtWidgets import QComboBox, QWidget

from sueca_torneio.language import _
from sueca_torneio.language.money import required_amount
from sueca_torneio.language.text import dotted
from sueca_torneio.ledger.records import Purpose
from sueca_torneio.tournament.limits import MAX_AMOUNT_CENTS
from sueca_torneio.tournament.operations import payments
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.accounts.fields import MethodRows
from sueca_torneio.ui.accounts.papers import shared_snapshot
from sueca_torneio.ui.frame.session import BaseSession
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import Choice, Options, text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.views.accounts.winners import placed
from sueca_torneio.views.accounts.words import account_label, purpose_name
from sueca_torneio.views.prizes import prize_caption


class OtherMoneyDialog(Dialog):
    """Asks what the money was for, how much it was and how it was paid."""

    def __init__(self, parent: QWidget, session: BaseSession[Any]) -> None:
        super().__init__(parent, _("Expense, income or prize"), _("Record"), width=680)
        self._session, snapshot = session, shared_snapshot(session)
        self._form = form = Form()
        purposes = Purpose.EXPENSE, Purpose.INCOME, Purpose.PRIZE
        self._purpose = form.add(_("Movement"), Options((p, purpose_name(p)) for p in purposes))
        self._winner = form.add(_("Given to"), Choice(_candidates(snapshot)))
        self._winner.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._description = form.add(_("What for"), text_field())
        self._amount = form.add(_("Amount (€)"), text_field())
        self._method = MethodRows(form, snapshot.books)
        self.add(form)
        self._purpose.changed.connect(self._show_winner)
        self._show_winner()
        self._description.setFocus()

    def submit(self) -> None:
        """Records it, unless the amount is unreadable or nothing says what it was for."""
        purpose, description = self._purpose.value(), self._description.text()
        winner = self._winner.value() if purpose is Purpose.PRIZE else None
        with self._form.errors_under(self._amount):
            cents = payments.checked_amount(required_amount(self._amount.text(), MAX_AMOUNT_CENTS))
        with self._form.errors_under(self._description):
            method = self._method.value()
            self._session.do(payments.note, purpose, cents, description, method, winner)

    def _show_winner(self) -> None:
        self._form.show_row(self._winner, self._purpose.value() is Purpose.PRIZE)


def _candidates(snapshot: Snapshot) -> list[tuple[int | None, str]]:
    """Lists those who may be given a prize: the best placed first, of those who have none yet."""
    books, ranked = snapshot.books, placed(snapshot)
    listed = (number for number, each in books.accounts.items() if not each.removed)
    has_one = {each.account for each in books.payments if each.purpose is Purpose.PRIZE}
    options: list[tuple[int | None, str]] = []
    for number in sorted(dict.fromkeys((*ranked, *listed)), key=has_one.__contains__):
        place = prize_caption(ranked[number][0]) if number in ranked else ""
        options.append((number, dotted(place, account_label(books.account(number)))))
    options.insert(len(options) if ranked else 0, (None, _("Not stated")))
    return options
