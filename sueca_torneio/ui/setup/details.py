"""The dialogs for what is said about the event: its name and day, its prizes, its own clauses."""

import datetime as dt

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from sueca_torneio.language import _
from sueca_torneio.tournament.limits import MAX_PAIRS
from sueca_torneio.tournament.operations import event
from sueca_torneio.tournament.records import LAST_PLACE
from sueca_torneio.ui.kit.buttons import button, checkbox
from sueca_torneio.ui.kit.fields import DateField, number_field, text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.layout import column, refill
from sueca_torneio.ui.kit.text import Style, paragraph
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.setup.tab_order import tab_through
from sueca_torneio.ui.setup.unsaved import EditingDialog
from sueca_torneio.views.prizes import podium_first, prize_caption, prizes_of

_PODIUM = (1, 2, 3)
_CAPTIONS = 110


class DetailsDialog(EditingDialog):
    """Edits the tournament's name, date, place and organiser."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, _("Name, date and venue"), _("Save"))
        self._session = session
        now = session.snapshot.event
        self._form = form = Form()
        self._name = form.add(_("Name"), text_field(now.name))
        self._undated = checkbox(_("No date yet"), now.date is None)
        self._date = form.add(_("Date"), DateField(now.date), self._undated)
        self._date.dateChanged.connect(lambda: self._undated.setChecked(False))
        self._place = form.add(_("Venue"), text_field(now.place))
        self._organiser = form.add(_("Organiser"), text_field(now.organiser))
        self.add(form)
        self._at_first = self._values()
        self._name.setFocus()

    def edited(self) -> bool:
        """Whether a field has changed since it opened."""
        return self._values() != self._at_first

    def submit(self) -> None:
        """Saves the details."""
        with self._form.errors_under(self._name):
            self._session.do(event.describe, *self._values())

    def _values(self) -> tuple[str, dt.date | None, str, str]:
        date = None if self._undated.isChecked() else self._date.value()
        return self._name.text(), date, self._place.text(), self._organiser.text()


class PrizesDialog(EditingDialog):
    """Edits the prizes, for the podium, the last place and any other."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, _("Prizes"), _("Save"))
        self._session = session
        self._prizes: dict[int, QLineEdit] = {}
        self._rows = column()
        further = Form(caption_width=_CAPTIONS)
        add = button(_("Add"), self._add_place)
        self._place = further.add(_("Another place"), number_field(4, 1, MAX_PAIRS), add)
        self.add(self._rows, further)
        self._lay_out(dict.fromkeys((*_PODIUM, LAST_PLACE), "") | prizes_of(session.snapshot), 1)

    def edited(self) -> bool:
        """Whether the prizes differ from those saved."""
        given = {place: text for place, text in self._values().items() if text}
        return given != prizes_of(self._session.snapshot)

    def submit(self) -> None:
        """Saves the prizes."""
        self._session.do(event.set_prizes, self._values())

    def _values(self) -> dict[int, str]:
        return {place: field.text() for place, field in self._prizes.items()}

    def _add_place(self) -> None:
        place = self._place.value()
        self._lay_out({place: ""} | self._values(), place)

    def _lay_out(self, prizes: dict[int, str], focused: int) -> None:
        form = Form(caption_width=_CAPTIONS)
        self._prizes = {
            place: form.add(prize_caption(place), text_field(prizes[place]))
            for place in podium_first(prizes)
        }
        refill(self._rows, form)
        form.show()
        tab_through(self.cancel_button, self.body)
        self._place.setValue(max(prizes) + 1)
        self._prizes[focused].setFocus()


class ClausesDialog(EditingDialog):
    """Edits the organiser's own clauses."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, _("Further clauses"), _("Save"), width=720, height=480)
        self._session = session
        self._text = QPlainTextEdit(tabChangesFocus=True)
        self._text.setAccessibleName(_("Further clauses"))
        self._text.setPlainText(session.snapshot.event.clauses)
        how = _("One clause to a line. They are printed at the end of the regulation.")
        self.add(paragraph(how, Style.MUTED), (self._text, 1))
        self._text.setFocus()

    def edited(self) -> bool:
        """Whether the text differs from that saved."""
        return self._text.toPlainText() != self._session.snapshot.event.clauses

    def submit(self) -> None:
        """Saves the clauses."""
        self._session.do(event.set_clauses, self._text.toPlainText())
