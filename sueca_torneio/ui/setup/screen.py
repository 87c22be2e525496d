"""The tournament itself: its regulation in words, its name and day, its prizes and its logos."""

from sueca_torneio.language import _
from sueca_torneio.ui.heats.onward import onward_items
from sueca_torneio.ui.kit.buttons import Look, button, menu_button
from sueca_torneio.ui.kit.layout import STRETCH, Flow, page, row, scrolling
from sueca_torneio.ui.kit.panels import Notice, card
from sueca_torneio.ui.kit.text import heading
from sueca_torneio.ui.session import Screen, Session
from sueca_torneio.ui.setup import drafting, ready_made, sentences
from sueca_torneio.ui.setup.about import About
from sueca_torneio.ui.setup.adviser import advise
from sueca_torneio.ui.setup.editor import RegulationEditor
from sueca_torneio.views.regulation.full_text import describe_topics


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
        self._about = About(session)
        buttons = Flow(self._change, presets, self._advise, others)
        regulation = card(heading(_("Regulation")), buttons, self._fit, self._rules, STRETCH)
        self.setLayout(row(scrolling(page(row((self._about, 2), (regulation, 3), gap=12)))))

    def take_focus(self) -> None:
        """Focuses the button that changes the regulation."""
        self._change.setFocus()

    def refresh(self) -> None:
        """Shows everything as it is saved now."""
        snapshot, event = self.snapshot, self.snapshot.event
        self._about.refresh()
        self._advise.setVisible(not snapshot.stages)
        fits, sentence = drafting.fit(snapshot, event.regulation)
        self._fit.warn("" if fits else sentence)
        self._rules.say(describe_topics(event.regulation, *sentences.IN_BRIEF))

    def _edit_regulation(self) -> None:
        RegulationEditor(self, self.session).run()
