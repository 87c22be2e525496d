"""The frame of a regulation's editor: settings on the left, and what they mean on the right."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtWidgets import QLayout, QScrollArea, QTabWidget, QWidget

from sueca_torneio.language import Refusal, _
from sueca_torneio.ui.kit.layout import STRETCH, boxed, column, refill, row, scrolling
from sueca_torneio.ui.kit.panels import Notice, card
from sueca_torneio.ui.kit.text import heading, literal
from sueca_torneio.ui.setup.sentences import Sentences
from sueca_torneio.ui.setup.tab_order import tab_through
from sueca_torneio.ui.setup.unsaved import EditingDialog
from sueca_torneio.views.regulation.full_text import Section

R = TypeVar("R")


class Tab(NamedTuple):
    """A tab's title, and what makes its forms."""

    title: str
    build: Callable[[], list[QWidget]]


class TabbedEditor(EditingDialog, Generic[R]):
    """Edits a `draft` of a regulation. Each of the `watchers` is shown every new draft.

    A tab is built when it is first opened: all of them at once keep the organiser waiting.
    """

    def __init__(self, parent: QWidget, draft: R) -> None:
        super().__init__(parent, _("Regulation"), _("Save"), width=1120, height=680)
        self.draft = draft
        self.watchers: list[Callable[[R], object]] = []
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(_("Regulation"))
        self.tabs.setUsesScrollButtons(False)
        self.tabs.tabBar().setAccessibleName(_("Parts of the regulation"))
        self.fit, self._meaning = Notice(), Sentences()
        meaning = card(heading(_("What this means")), self._meaning, STRETCH)
        self.add((row((self.tabs, 3), (scrolling(column(self.fit, (meaning, 1))), 2), gap=16), 1))

    def set_tabs(self, tabs: Sequence[Tab]) -> None:
        """Adds the tabs, and opens the first."""
        self._parts, self._pages = tabs, [column(margin=10) for _tab in tabs]
        for tab, page in zip(tabs, self._pages, strict=True):
            self.tabs.addTab(_at_full_height(page), literal(tab.title))
        self.tabs.currentChanged.connect(self._open_tab)
        self._open_tab(0)
        self.tabs.setFocus()

    @abstractmethod
    def explain(self, tab: int) -> Sequence[Section]:
        """Returns what one tab of the draft means. Refuses a draft that could not be saved."""

    def take(self, draft: R) -> None:
        """Shows a changed draft."""
        self.draft = draft
        self.notice.clear()
        self._show()

    def _open_tab(self, index: int) -> None:
        if not self._pages[index].count():
            refill(self._pages[index], *self._parts[index].build(), STRETCH)
            tab_through(self.tabs.tabBar(), self.tabs.widget(index))
        self._show()

    def _show(self) -> None:
        for watcher in self.watchers:
            watcher(self.draft)
        try:
            self._meaning.say(self.explain(self.tabs.currentIndex()))
        except Refusal as refusal:
            self.fit.warn(str(refusal))
            self._meaning.say([])


def _at_full_height(page: QLayout) -> QScrollArea:
    """Makes a page scroll rather than squeeze, which would cut the foot off its fields."""
    area, sheet = scrolling(column()), boxed(page)
    sheet.setObjectName("sheet")
    area.setWidget(sheet)
    return area
