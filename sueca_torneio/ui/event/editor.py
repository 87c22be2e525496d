"""The regulation editor: every setting on the left, and what the choices mean on the right."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QTabWidget, QWidget

from sueca_torneio.game.rules import Penalty, Rules
from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament import regulation_keys as keys
from sueca_torneio.tournament.operations import event
from sueca_torneio.tournament.regulation import Regulation, StagePlan
from sueca_torneio.tournament.regulation_file import check_regulation
from sueca_torneio.ui.event import drafting, sentences, settings
from sueca_torneio.ui.event.settings_form import Setting, SettingsForm
from sueca_torneio.ui.event.stages import StagesForm
from sueca_torneio.ui.event.tie_breaks import TieBreaks
from sueca_torneio.ui.event.unsaved import EditingDialog
from sueca_torneio.ui.kit.layout import STRETCH, Item, column, row, scrolling
from sueca_torneio.ui.kit.panels import Notice, card
from sueca_torneio.ui.kit.text import heading, literal
from sueca_torneio.ui.review import do_reviewed
from sueca_torneio.ui.session import Session

_MEANINGS = (
    sentences.of_format,
    sentences.of_match,
    sentences.of_penalties,
    sentences.of_standings,
    sentences.of_hall,
    sentences.of_words,
)


def adopt(parent: QWidget, session: Session, regulation: Regulation) -> bool:
    """False if the organiser, shown the results that it would change, thought better of it."""
    return do_reviewed(parent, session, lambda now: event.set_regulation(now, regulation))


class RegulationEditor(EditingDialog):
    def __init__(self, parent: QWidget, session: Session, draft: Regulation | None = None) -> None:
        super().__init__(parent, _("Regulation"), _("Save"), width=1120, height=680)
        self._session = session
        self.draft = draft or session.snapshot.regulation
        self._stages = StagesForm(session.snapshot, self._restage)
        self._order = TieBreaks(partial(self._edit, "standings", "order"))
        self._forms = forms = {
            name: SettingsForm(section, listed, partial(self._edit, name))
            for name, section, listed in (
                ("match", keys.MATCH, settings.match_settings()),
                ("renuncia", keys.RENUNCIA, settings.renuncia_settings()),
                ("conduct", keys.CONDUCT, settings.conduct_settings()),
                ("standings", keys.STANDINGS, settings.standings_settings()),
                ("venue", keys.VENUE, settings.venue_settings()),
                ("cards", keys.CARDS, settings.card_settings()),
                ("words", keys.WORDS, settings.word_settings()),
            )
        }
        name = Setting("name", _("Name of this regulation"), blank=_("optional"))
        self._name = SettingsForm(keys.REGULATION, [name], self._rename)
        self._tabs = QTabWidget()
        self._tabs.setAccessibleName(_("Regulation"))
        self._tabs.tabBar().setAccessibleName(_("Parts of the regulation"))
        self._add_tab(_("Format"), self._stages)
        self._add_tab(_("Match"), forms["match"])
        conduct = heading(_("Conduct at the table")), forms["conduct"]
        self._add_tab(_("Penalties"), heading(_("Renúncia")), forms["renuncia"], *conduct)
        ranked_by = heading(_("Ranked by, in this order")), self._order
        self._add_tab(_("Standings"), *ranked_by, forms["standings"])
        self._add_tab(_("Hall and cards"), forms["venue"], forms["cards"])
        self._add_tab(_("Words"), forms["words"], self._name)
        self._fit, self._meaning = Notice(), sentences.Sentences()
        meaning = card(heading(_("What this means")), self._meaning, STRETCH)
        self.add((row((self._tabs, 3), (scrolling(column(self._fit, (meaning, 1))), 2), gap=16), 1))
        self._tabs.currentChanged.connect(self._explain)
        self._show()
        self._tabs.setFocus()

    def edited(self) -> bool:
        return self.draft != self._session.snapshot.regulation

    def submit(self) -> None:
        if not adopt(self, self._session, self.draft):
            raise Refusal(_("Nothing was saved. Your changes are still here."))

    def _add_tab(self, title: str, *items: Item) -> None:
        self._tabs.addTab(scrolling(column(*items, STRETCH, margin=10)), literal(title))

    def _edit(self, section: str, key: str, value: Any) -> None:
        self._take(drafting.with_setting(self.draft, section, key, value))

    def _restage(self, stages: tuple[StagePlan, ...]) -> None:
        self._take(replace(self.draft, stages=stages))

    def _rename(self, _key: str, name: str) -> None:
        self._take(replace(self.draft, name=name))

    def _take(self, draft: Regulation) -> None:
        self.draft = draft
        self.notice.clear()
        self._show()

    def _show(self) -> None:
        draft, forms = self.draft, self._forms
        rules = Rules(draft.match, draft.renuncia, draft.conduct)
        moves_marks = draft.renuncia.penalty in (Penalty.ADD, Penalty.SUBTRACT)
        renuncia = replace(draft.renuncia, amount=rules.renuncia_amount)
        forms["match"].show_values(draft.match, settings.idle_in_match(draft.match))
        forms["renuncia"].show_values(renuncia, () if moves_marks else {"amount"})
        forms["conduct"].show_values(replace(draft.conduct, talk=rules.talk_amount))
        for name in ("standings", "venue", "cards", "words"):
            forms[name].show_values(getattr(draft, name))
        self._name.show_values(draft)
        self._stages.show_stages(draft)
        self._order.show_order(draft)
        self._explain()

    def _explain(self) -> None:
        try:
            regulation = check_regulation(self.draft)
        except Refusal as refusal:
            self._fit.warn(str(refusal))
            self._meaning.say([])
            return
        fits, sentence = drafting.fit(self._session.snapshot, regulation)
        meaning = _MEANINGS[self._tabs.currentIndex()]
        if fits:
            self._fit.say(sentence if meaning is sentences.of_format else "", "tick")
        else:
            self._fit.warn(sentence)
        self._meaning.say(meaning(regulation))
