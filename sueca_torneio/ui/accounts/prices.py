"""Setting the fees, and what that means for those who were marked as paid before there was one."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _, ngettext
from sueca_torneio.language.money import decimal
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.books import Books
from sueca_torneio.tournament.operations import payments
from sueca_torneio.ui.accounts.fields import fee_in
from sueca_torneio.ui.frame.session import BaseSession
from sueca_torneio.ui.kit.buttons import checkbox
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import text_field
from sueca_torneio.ui.kit.form import Form


class FeeRows:
    """Adds the fee and the members' fee to a form."""

    def __init__(self, form: Form, books: Books, members_hint: str) -> None:
        self._form, terms = form, books.terms
        fee = decimal(terms.fee_cents) if terms.fee_cents else ""
        kept = _("A new fee changes what is owed, and never what was received.") * bool(
            books.received
        )
        self._fee = form.add(_("Fee (€)"), text_field(fee, _("no charge")), hint=kept)
        count = sum(each.only_ticked for each in books.accounts.values())
        ticked = ngettext(
            "The one marked as paid has paid this fee",
            "The {count} marked as paid have paid this fee",
            count,
        )
        # Taken for granted only of the first fee: later, a tick may be that of one who went free.
        self._ticks_paid = form.add("", checkbox(ticked.format(count=count), not books.in_use))
        form.show_row(self._ticks_paid, bool(count))
        for_members = "" if terms.member_fee_cents is None else decimal(terms.member_fee_cents)
        self._member_fee = form.add(
            _("Fee for members (€)"), text_field(for_members, _("the same")), hint=members_hint
        )

    def save(self, session: BaseSession[Any], operation: Callable[..., Change]) -> None:
        """Does `operation` with the two fees, as one change with any ticks that become payments."""
        fee, member_fee = fee_in(self._form, self._fee) or 0, fee_in(self._form, self._member_fee)
        ticks_paid = self._ticks_paid.isChecked()

        def with_ticks(now: Any) -> Change:
            change = operation(now, fee_cents=fee, member_fee_cents=member_fee)
            return (
                payments.with_ticks_paid(change, now.after(change.edits)) if ticks_paid else change
            )

        session.do(with_ticks)


class FeesDialog(Dialog):
    """Sets what each player pays, in an event for individuals."""

    def __init__(self, parent: QWidget, session: BaseSession[Any]) -> None:
        super().__init__(parent, _("Fees"), _("Save"), width=620)
        self._session, form = session, Form()
        hint = _("Edit a player to say that they are a member.")
        self._fees = FeeRows(form, session.snapshot.books, hint)
        self.add(form)

    def submit(self) -> None:
        """Saves the fees, unless an amount cannot be read."""
        self._fees.save(self._session, payments.set_fees)
