"""The terms of registration: how many pairs there is room for, and what they pay."""

from PySide6.QtWidgets import QLineEdit, QWidget

from sueca_torneio.language import _
from sueca_torneio.language.money import decimal, read_amount
from sueca_torneio.tournament.limits import MAX_FEE_CENTS, MAX_PAIRS
from sueca_torneio.tournament.operations import registration
from sueca_torneio.tournament.records import FeeBasis
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import Options, number_field, text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.session import Session


class TermsDialog(Dialog):
    """Sets the limit on pairs, and the fees."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, _("Limit and fees"), _("Save"), width=620)
        self._session = session
        terms = session.snapshot.registration
        self._form = form = Form()
        self._cap = form.add(
            _("Most pairs"),
            number_field(terms.cap, 0, MAX_PAIRS, least_means=_("no limit")),
            hint=_("Later pairs wait, and are let in by order of entry as places fall free."),
        )
        fee = decimal(terms.fee_cents) if terms.fee_cents else ""
        self._fee = form.add(_("Fee (€)"), text_field(fee, _("no charge")))
        for_members = "" if terms.member_fee_cents is None else decimal(terms.member_fee_cents)
        self._member_fee = form.add(
            _("Fee for members (€)"),
            text_field(for_members, _("the same")),
            hint=_("Edit a pair to say how many of its players are members."),
        )
        bases = [(FeeBasis.PAIR, _("Each pair")), (FeeBasis.PLAYER, _("Each player"))]
        self._basis = form.add(_("Paid by"), Options(bases, terms.fee_basis))
        self.add(form)
        self._cap.setFocus()

    def submit(self) -> None:
        """Saves the terms, unless an amount cannot be read."""
        fees = self._cents(self._fee) or 0, self._cents(self._member_fee)
        self._session.do(registration.set_terms, self._cap.value(), *fees, self._basis.value())

    def _cents(self, field: QLineEdit) -> int | None:
        with self._form.errors_under(field):
            return read_amount(field.text(), MAX_FEE_CENTS)
