"""The championship's own screen: its name, its points and its logos."""

from sueca_torneio.championship import operations
from sueca_torneio.championship.snapshot import ChampionshipSnapshot
from sueca_torneio.language import _
from sueca_torneio.language.text import dotted
from sueca_torneio.ledger.records import PictureUse
from sueca_torneio.tournament.regulation.settings import Regulation
from sueca_torneio.ui.championship.points import PointsDialog
from sueca_torneio.ui.championship.session import ChampionshipSession
from sueca_torneio.ui.frame.screen import BaseScreen
from sueca_torneio.ui.kit.boxes import Question
from sueca_torneio.ui.kit.buttons import Look, button
from sueca_torneio.ui.kit.fields import text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.layout import STRETCH, column, page, row, scrolling
from sueca_torneio.ui.kit.panels import card
from sueca_torneio.ui.kit.text import Style, heading, paragraph
from sueca_torneio.ui.setup.pictures import Pictures
from sueca_torneio.views.championship.rankings import describe_rules


class AboutScreen(BaseScreen[ChampionshipSnapshot]):
    """Shows the details and the rules, each with the button that changes them."""

    def __init__(self, session: ChampionshipSession) -> None:
        super().__init__(session)
        self._name, self._about = paragraph(style=Style.HEADING), paragraph()
        edit = button(_("Edit"), self._edit_details, Look.QUIET, icon="edit")
        self._change = button(_("Change the points…"), self._edit_points, Look.PRIMARY)
        self._rules = paragraph()
        self._pictures = [Pictures(session, use) for use in PictureUse]
        about = card(row((self._name, 1), edit), self._about)
        side = column(about, card(*self._pictures), STRETCH, gap=12)
        rules = card(heading(_("Points")), row(self._change, STRETCH), self._rules, STRETCH)
        self.setLayout(row(scrolling(page(row((side, 2), (rules, 3), gap=12)))))

    def take_focus(self) -> None:
        """Focuses the button that changes the points."""
        self._change.setFocus()

    def refresh(self) -> None:
        """Shows everything as it is saved now."""
        snapshot, event = self.snapshot, self.snapshot.event
        self._name.setText(event.name)
        self._about.setText(dotted(event.place, event.organiser))
        self._rules.setText("\n\n".join(describe_rules(snapshot.rules, snapshot.words)))
        for pictures in self._pictures:
            pictures.refresh()

    def _edit_points(self) -> None:
        def save(regulation: Regulation) -> None:
            self.session.do(operations.set_regulation, regulation)

        PointsDialog(self, self.snapshot.event.regulation, save).run()

    def _edit_details(self) -> None:
        form, event = Form(), self.snapshot.event
        name = form.add(_("Name"), text_field(event.name))
        place = form.add(_("Venue"), text_field(event.place))
        organiser = form.add(_("Organiser"), text_field(event.organiser))

        def save() -> None:
            self.session.do(operations.describe, name.text(), place.text(), organiser.text())

        Question(self, _("Championship"), _("Save"), form, name, save).run()
