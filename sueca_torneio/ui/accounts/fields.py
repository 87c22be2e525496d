"""The fields of a payment: its amount and its method."""

from PySide6.QtWidgets import QLineEdit

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.money import read_amount
from sueca_torneio.ledger.records import CASH, MB_WAY, TRANSFER
from sueca_torneio.tournament.books import Books
from sueca_torneio.tournament.limits import MAX_FEE_CENTS
from sueca_torneio.ui.kit.fields import Options, text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.views.accounts.words import method_name

_OTHER = ""


class MethodRows:
    """Adds the usual methods to a form, with those already used and a field for any other."""

    def __init__(self, form: Form, books: Books) -> None:
        used = (each.method for each in books.payments if each.method)
        methods = [
            (each, method_name(each)) for each in dict.fromkeys((CASH, MB_WAY, TRANSFER, *used))
        ]
        self._form = form
        self.options = form.add(_("Method"), Options([*methods, (_OTHER, _("Other"))]))
        self._other = form.add(_("Which method"), text_field())
        self.options.changed.connect(self._show_other)
        self._show_other()

    def value(self) -> str:
        """Returns the method, and refuses "Other" with no name."""
        with self._form.errors_under(self._other):
            if method := self.options.value() or self._other.text().strip():
                return method
            raise Refusal(_("Say how it was paid, such as by cheque."))

    def _show_other(self) -> None:
        self._form.show_row(self._other, self.options.value() == _OTHER)


def fee_in(form: Form, field: QLineEdit) -> int | None:
    """Reads a fee as cents, or None if it is blank. A refusal is shown under the field."""
    with form.errors_under(field):
        return read_amount(field.text(), MAX_FEE_CENTS)
