"""The event itself: its regulation in words, beside its details, prizes and logos."""

from sueca_torneio.individuals.toml_file import write_regulation
from sueca_torneio.language import _
from sueca_torneio.ui.individuals.editor import ProgrammeEditor
from sueca_torneio.ui.individuals.session import IndividualsScreen, IndividualsSession
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.buttons import Look, button, menu_button
from sueca_torneio.ui.kit.layout import STRETCH, Flow, page, row, scrolling
from sueca_torneio.ui.kit.panels import card
from sueca_torneio.ui.kit.text import heading
from sueca_torneio.ui.setup.about import About
from sueca_torneio.ui.setup.ready_made import choose_regulation, save_regulation
from sueca_torneio.ui.setup.sentences import Sentences
from sueca_torneio.views.individuals.presets import load_rules
from sueca_torneio.views.individuals.regulation_text import describe_regulation


class ProgrammeScreen(IndividualsScreen):
    """The screen with the regulation, the details, the prizes and the logos."""

    def __init__(self, session: IndividualsSession) -> None:
        super().__init__(session)
        self._change = button(
            _("Change the regulation…"), lambda: ProgrammeEditor(self, session).run(), Look.PRIMARY
        )
        files = (_("Load from a file…"), self._load), (_("Save to a file…"), self._save)
        buttons = Flow(self._change, menu_button(_("More"), *files))
        self._about, self._rules = About(session.as_pairs), Sentences()
        regulation = card(heading(_("Regulation")), buttons, self._rules, STRETCH)
        self.setLayout(row(scrolling(page(row((self._about, 2), (regulation, 3), gap=12)))))

    def take_focus(self) -> None:
        """Focuses the button that changes the regulation."""
        self._change.setFocus()

    def refresh(self) -> None:
        """Shows everything as it is saved now."""
        self._about.refresh()
        self._rules.say(describe_regulation(self.snapshot.regulation))

    def _load(self) -> None:
        if path := choose_regulation(self):
            with showing_problems(self):
                ProgrammeEditor(self, self.session, load_rules(path)).run()

    def _save(self) -> None:
        save_regulation(self, self.session.as_pairs, write_regulation(self.snapshot.regulation))
