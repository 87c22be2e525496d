"""The regulation editor: every setting on the left, and what the choices mean on the right."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QLayout, QScrollArea, QTabWidget, QWidget

from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.operations import event
from sueca_torneio.tournament.regulation import keys
from sueca_torneio.tournament.regulation.settings import Regulation
from sueca_torneio.tournament.regulation.toml_file import check_regulation
from sueca_torneio.ui.event import drafting, sentences
from sueca_torneio.ui.event.consolation_form import ConsolationForm
from sueca_torneio.ui.event.settings_form import SettingsForm
from sueca_torneio.ui.event.stages import StagesForm
from sueca_torneio.ui.event.tab_order import tab_through
from sueca_torneio.ui.event.tie_breaks import TieBreaks
from sueca_torneio.ui.event.unsaved import EditingDialog
from sueca_torneio.ui.kit.layout import STRETCH, boxed, column, refill, row, scrolling
from sueca_torneio.ui.kit.panels import Notice, card
from sueca_torneio.ui.kit.text import heading, literal
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.tournament.review import do_reviewed
from sueca_torneio.views.format_words import Setting
from sueca_torneio.views.regulation import labels
from sueca_torneio.views.regulation.full_text import Section, Topic, describe_topics, describe_words


def adopt(parent: QWidget, session: Session, regulation: Regulation) -> bool:
    """Saves a regulation, first showing any results that it changes. False if called off."""
    return do_reviewed(parent, session, lambda now: event.set_regulation(now, regulation))


def _at_full_height(page: QLayout) -> QScrollArea:
    """Makes a page scroll rather than squeeze, which would cut the foot off its fields."""
    area, sheet = scrolling(column()), boxed(page)
    sheet.setObjectName("sheet")
    area.setWidget(sheet)
    return area


class _Tab(NamedTuple):
    title: str
    build: Callable[[], list[QWidget]]
    topics: tuple[Topic, ...]


class RegulationEditor(EditingDialog):
    """Edits a `draft` of the regulation, in tabs.

    A tab is built when it is first opened: all of them at once keep the organiser waiting.
    """

    def __init__(self, parent: QWidget, session: Session, draft: Regulation | None = None) -> None:
        super().__init__(parent, _("Regulation"), _("Save"), width=1120, height=680)
        self._session = session
        self.draft = draft or session.snapshot.regulation
        self._watchers: list[Callable[[Regulation], None]] = []
        self._parts = (
            _Tab(_("Format"), self._format, (Topic.FORMAT,)),
            _Tab(_("Match"), self._match, (Topic.MATCH,)),
            _Tab(_("Penalties"), self._penalties, (Topic.RENUNCIA, Topic.CONDUCT)),
            _Tab(_("Standings"), self._standings, (Topic.STANDINGS,)),
            _Tab(_("Hall and cards"), self._hall, (Topic.VENUE, Topic.CARDS)),
            _Tab(_("Words"), self._words, ()),
        )
        self._pages = [column(margin=10) for _part in self._parts]
        self._tabs = QTabWidget()
        self._tabs.setAccessibleName(_("Regulation"))
        self._tabs.setUsesScrollButtons(False)
        self._tabs.tabBar().setAccessibleName(_("Parts of the regulation"))
        for part, page in zip(self._parts, self._pages, strict=True):
            self._tabs.addTab(_at_full_height(page), literal(part.title))
        self._fit, self._meaning = Notice(), sentences.Sentences()
        meaning = card(heading(_("What this means")), self._meaning, STRETCH)
        self.add((row((self._tabs, 3), (scrolling(column(self._fit, (meaning, 1))), 2), gap=16), 1))
        self._tabs.currentChanged.connect(self._open_tab)
        self._open_tab(0)
        self._tabs.setFocus()

    def edited(self) -> bool:
        """Whether the draft differs from the saved regulation."""
        return self.draft != self._session.snapshot.regulation

    def submit(self) -> None:
        """Saves the draft, after listing any results that it changes."""
        adopt(self, self._session, self.draft)

    def _format(self) -> list[QWidget]:
        stages = StagesForm(self._session.snapshot, partial(self._replace, "stages"))
        self._watchers.append(stages.show_stages)
        drawn = self._session.snapshot.consolation is not None
        consolation = ConsolationForm(partial(self._replace, "consolation"), in_use=drawn)
        self._watchers.append(consolation.show_regulation)
        return [stages, *([heading(_("Consolation bracket"))] if drawn else []), consolation]

    def _match(self) -> list[QWidget]:
        return [self._form("match", keys.MATCH, labels.match_settings())]

    def _penalties(self) -> list[QWidget]:
        return [
            heading(_("Renúncia")),
            self._form("renuncia", keys.RENUNCIA, labels.renuncia_settings()),
            heading(_("Conduct at the table")),
            self._form("conduct", keys.CONDUCT, labels.conduct_settings()),
        ]

    def _standings(self) -> list[QWidget]:
        order = TieBreaks(partial(self._edit, "standings", "order"))
        self._watchers.append(order.show_order)
        form = self._form("standings", keys.STANDINGS, labels.standings_settings())
        return [heading(_("Ranked by, in this order")), order, form]

    def _hall(self) -> list[QWidget]:
        return [
            self._form("venue", keys.VENUE, labels.venue_settings()),
            heading(_("The cards and the deal")),
            self._form("cards", keys.CARDS, labels.card_settings()),
        ]

    def _words(self) -> list[QWidget]:
        setting = Setting("name", _("Name of this regulation"), blank=_("optional"))
        name = SettingsForm(keys.regulation_section(), [setting], self._replace)
        self._watchers.append(name.show_values)
        words = self._form("words", keys.WORDS, labels.word_settings())
        return [name, heading(_("Local words")), words]

    def _form(self, name: str, section: keys.Section, listed: list[Setting]) -> SettingsForm:
        form = SettingsForm(section, listed, partial(self._edit, name))
        self._watchers.append(lambda draft: form.show_values(*drafting.as_shown(draft, name)))
        return form

    def _open_tab(self, index: int) -> None:
        if not self._pages[index].count():
            refill(self._pages[index], *self._parts[index].build(), STRETCH)
            tab_through(self._tabs.tabBar(), self._tabs.widget(index))
        self._show()

    def _edit(self, section: str, key: str, value: Any) -> None:
        self._take(drafting.with_setting(self.draft, section, key, value))

    def _replace(self, key: str, value: Any) -> None:
        self._take(replace(self.draft, **{key: value}))

    def _take(self, draft: Regulation) -> None:
        self.draft = draft
        self.notice.clear()
        self._show()

    def _show(self) -> None:
        for watcher in self._watchers:
            watcher(self.draft)
        try:
            regulation = check_regulation(self.draft)
        except Refusal as refusal:
            self._fit.warn(str(refusal))
            self._meaning.say([])
            return
        fits, sentence = drafting.fit(self._session.snapshot, regulation)
        index = self._tabs.currentIndex()
        if fits:
            self._fit.say("" if index else sentence, "tick")
        else:
            self._fit.warn(sentence)
        self._meaning.say(_meaning(regulation, self._parts[index].topics))


def _meaning(regulation: Regulation, topics: tuple[Topic, ...]) -> list[Section]:
    if not topics:
        where = _("Your town's own words go on scoresheets and at the heads of columns.")
        return [Section(_("Local words"), [where, *describe_words(regulation.words)])]
    unused = _("A knockout has no table of standings, so these settings are not used.")
    return describe_topics(regulation, *topics) or [Section(_("Standings"), [unused])]
