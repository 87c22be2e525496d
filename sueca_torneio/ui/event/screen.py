"""The tournament itself: its regulation in words, its name and day, its prizes and its logos."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from sueca_torneio.language import _
from sueca_torneio.language.text import dotted
from sueca_torneio.ledger.records import PictureUse
from sueca_torneio.ui.event import details, drafting, ready_made, sentences
from sueca_torneio.ui.event.adviser import advise
from sueca_torneio.ui.event.editor import RegulationEditor
from sueca_torneio.ui.event.pictures import Pictures
from sueca_torneio.ui.heats.onward import onward_items
from sueca_torneio.ui.kit.buttons import Look, button, menu_button
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.layout import STRETCH, Flow, column, page, row, scrolling
from sueca_torneio.ui.kit.panels import Notice, card
from sueca_torneio.ui.kit.text import Style, heading, paragraph
from sueca_torneio.ui.session import Screen, Session
from sueca_torneio.views.data_table import cell_text
from sueca_torneio.views.prizes import prize_lines
from sueca_torneio.views.regulation.full_text import describe_topics

_CLAUSES_SHOWN = 300


class EventScreen(Screen):
    """The screen with the regulation, the details, the prizes and the logos."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._change = button(_("Change the regulation…"), self._edit_regulation, Look.PRIMARY)
        self._advise = button(_("Which format fits?"), lambda: advise(self, session))
        presets = button(_("Ready-made…"), lambda: ready_made.PresetsDialog(self, session).run())
        others = menu_button(
            _("More"),
            (_("Load from a file…"), lambda: ready_made.load_file(self, session)),
            (_("Save to a file…"), lambda: ready_made.save_file(self, session)),
            *onward_items(self, session),
        )
        self._fit, self._rules = Notice(), sentences.Sentences()
        self._name = paragraph(style=Style.HEADING)
        self._about, self._prizes, self._clauses = paragraph(), paragraph(), paragraph()
        self._pictures = [Pictures(session, use) for use in PictureUse]
        buttons = Flow(self._change, presets, self._advise, others)
        regulation = card(heading(_("Regulation")), buttons, self._fit, self._rules, STRETCH)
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
        side = column(about, prizes, card(*self._pictures), clauses, STRETCH, gap=12)
        self.setLayout(row(scrolling(page(row((side, 2), (regulation, 3), gap=12)))))

    def take_focus(self) -> None:
        """Focuses the button that changes the regulation."""
        self._change.setFocus()

    def refresh(self) -> None:
        """Shows everything as it is saved now."""
        snapshot, event = self.snapshot, self.snapshot.event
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
        self._advise.setVisible(not snapshot.stages)
        fits, sentence = drafting.fit(snapshot, event.regulation)
        self._fit.warn("" if fits else sentence)
        self._rules.say(describe_topics(event.regulation, *sentences.IN_BRIEF))

    def _card(
        self, title: QWidget, text: QWidget, dialog: Callable[[QWidget, Session], Dialog], name: str
    ) -> QFrame:
        edit = button(_("Edit"), lambda: dialog(self, self.session).run(), Look.QUIET, icon="edit")
        edit.setAccessibleName(name)
        return card(row((title, 1), edit), text)

    def _edit_regulation(self) -> None:
        RegulationEditor(self, self.session).run()
