"""The terms of registration: how many pairs there is room for, and what they pay."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.language.money import decimal
from sueca_torneio.tournament.limits import MAX_PAIRS
from sueca_torneio.tournament.operations import registration
from sueca_torneio.tournament.records import FeeBasis
from sueca_torneio.ui.accounts.fields import fee_in
from sueca_torneio.ui.accounts.prices import FeeRows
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
        members = _("Edit a pair to say how many of its players are members.")
        self._fees = FeeRows(form, session.snapshot.books, members)
        bases = [(FeeBasis.PAIR, _("Each pair")), (FeeBasis.PLAYER, _("Each player"))]
        self._basis = form.add(_("Paid by"), Options(bases, terms.fee_basis))
        again = decimal(terms.re_entry_fee_cents) if terms.re_entry_fee_cents else ""
        self._re_entry = form.add(
            _("Re-entry fee (€)"),
            text_field(again, _("no charge")),
            hint=_("What a beaten pair pays to enter again."),
        )
        possible = any(plan.can_put_back for plan in session.snapshot.regulation.stages)
        form.show_row(self._re_entry, possible or bool(again))
        self.add(form)
        self._cap.setFocus()

    def submit(self) -> None:
        """Saves the terms, unless an amount cannot be read."""
        set_terms = partial(
            registration.set_terms,
            cap=self._cap.value(),
            fee_basis=self._basis.value(),
            re_entry_fee_cents=fee_in(self._form, self._re_entry) or 0,
        )
        self._fees.save(self._session, set_terms)
