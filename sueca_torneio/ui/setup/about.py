"""What is said about an event of any kind: its name and day, prizes, logos and clauses."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from sueca_torneio.language import _
from sueca_torneio.language.text import dotted
from sueca_torneio.ledger.records import PictureUse
from sueca_torneio.ui.kit.buttons import Look, button
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.layout import STRETCH, column, row
from sueca_torneio.ui.kit.panels import card
from sueca_torneio.ui.kit.text import Style, heading, paragraph
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.setup import details
from sueca_torneio.ui.setup.pictures import Pictures
from sueca_torneio.views.data_table import cell_text
from sueca_torneio.views.prizes import prize_lines

_CLAUSES_SHOWN = 300


class About(QWidget):
    """A column of cards, each with the button that edits it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._name = paragraph(style=Style.HEADING)
        self._about, self._prizes, self._clauses = paragraph(), paragraph(), paragraph()
        self._pictures = [Pictures(session, use) for use in PictureUse]
        about = self._card(
            self._name, self._about, details.DetailsDialog, _("Edit the name, date and venue")
        )
        prizes = self._card(
            heading(_("Prizes")), self._prizes, details.PrizesDialog, _("Edit the prizes")
        )
        clauses = self._card(
            heading(_("Further clauses")),
            self._clauses,
            details.ClausesDialog,
            _("Edit the clauses"),
        )
        self.setLayout(column(about, prizes, card(*self._pictures), clauses, STRETCH, gap=12))

    def refresh(self) -> None:
        """Shows everything as it is saved now."""
        snapshot, event = self._session.snapshot, self._session.snapshot.event
        self._name.setText(event.name)
        about = "\n".join(
            filter(None, (dotted(cell_text(event.date), event.place), event.organiser))
        )
        self._about.setText(about or _("No date, venue or organiser yet."))
        listed = "\n".join(prize_lines(snapshot))
        self._prizes.setText(listed or _("None yet. Any place can have one, the last too."))
        clauses = event.clauses[:_CLAUSES_SHOWN] + "…" * (len(event.clauses) > _CLAUSES_SHOWN)
        self._clauses.setText(clauses or _("Your own additions to the printed regulation."))
        for pictures in self._pictures:
            pictures.refresh()

    def _card(
        self, title: QWidget, text: QWidget, dialog: Callable[[QWidget, Session], Dialog], name: str
    ) -> QFrame:
        edit = button(_("Edit"), lambda: dialog(self, self._session).run(), Look.QUIET, icon="edit")
        edit.setAccessibleName(name)
        return card(row((title, 1), edit), text)
