"""An open tournament in the window: the sidebar, the header, and the screen that is chosen."""

from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QListWidget, QListWidgetItem, QStackedWidget, QWidget

from sueca_torneio.language import _
from sueca_torneio.tournament.progress import Task, progress
from sueca_torneio.ui.frame import pages
from sueca_torneio.ui.frame.header import PAGE_OF_TASK, Header
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.buttons import Callback
from sueca_torneio.ui.kit.icons import icon
from sueca_torneio.ui.kit.layout import column, row
from sueca_torneio.ui.kit.theme import Colour, px
from sueca_torneio.ui.kit.toast import Toast
from sueca_torneio.ui.screen import Screen
from sueca_torneio.ui.session import Page, Session

if TYPE_CHECKING:
    from sueca_torneio.ui.match.screen import MatchScreen
    from sueca_torneio.ui.printing.screen import PrintingScreen

_WARNING_POLL_MILLISECONDS = 3_000
_ROOM_FOR_WORDS = 1_050
_LEAST_SCREEN = QSize(640, 240)


class Workspace(QWidget):
    page_shown = Signal(str)

    def __init__(self, session: Session, save_elsewhere: Callback) -> None:
        super().__init__()
        self.session = session
        self.screens: dict[Page, Screen] = {}
        self._match_screen: MatchScreen | None = None
        self.page = Page.TABLES
        self.sidebar = QListWidget()
        self.sidebar.setObjectName("sidebar")
        self.sidebar.setAccessibleName(_("Screens"))
        self.sidebar.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for number, page in enumerate(Page, 1):
            item = QListWidgetItem(icon(page, Colour.CARD, Colour.DEEP), "", self.sidebar)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, _(pages.TITLES[page]))
            item.setToolTip(f"{_(pages.TITLES[page])} (Ctrl+{number})")
            QShortcut(QKeySequence(f"Ctrl+{number}"), self, partial(self._go_to, page))
        self.header = Header(session, save_elsewhere)
        self._stack = QStackedWidget()
        # Or the tallest screen, even a hidden one, would push the window off a small display.
        self._stack.setMinimumSize(_LEAST_SCREEN)
        self.toast = Toast(self._stack, self.undo)
        self.setLayout(row(self.sidebar, (column(self.header, (self._stack, 1), gap=0), 1), gap=0))
        self.sidebar.currentRowChanged.connect(self._row_chosen)
        self.sidebar.itemClicked.connect(self._clicked)
        session.done.connect(self.toast.say)
        session.page_wanted.connect(self.show_page)
        session.match_wanted.connect(self.show_match)
        session.pair_wanted.connect(self._show_pair)
        session.round_papers_wanted.connect(self._print_round)
        session.sheet_wanted.connect(self._print_sheet)
        # A backup on its way to the second folder, or a phone's entry, fails on another thread.
        self._timer = QTimer(self, interval=_WARNING_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._pass_on_warnings)
        self._timer.start()
        self._fit_sidebar()

    def show_first_page(self) -> None:
        task = progress(self.session.snapshot).task
        unstarted = not self.session.snapshot.stages
        page = Page.STANDINGS if task is Task.FINISHED else PAGE_OF_TASK[task]
        self.show_page(Page.PAIRS if unstarted else page)

    def screen_of(self, page: Page) -> Screen:
        if page not in self.screens:
            self.screens[page] = pages.screen_class(page)(self.session)
            self._stack.addWidget(self.screens[page])
        return self.screens[page]

    def printing(self) -> "PrintingScreen":
        return cast("PrintingScreen", self.screen_of(Page.PRINTING))

    def current(self) -> Screen:
        return cast(Screen, self._stack.currentWidget())

    def show_page(self, page: str, *, focus: bool = True) -> None:
        self.page = Page(page)
        self.sidebar.blockSignals(True)
        self.sidebar.setCurrentRow(list(Page).index(self.page))
        self.sidebar.blockSignals(False)
        self.header.note_page(self.page)
        self._show(self.screen_of(self.page), focus)
        self.page_shown.emit(self.page)

    def match_screen(self) -> "MatchScreen":
        from sueca_torneio.ui.match.screen import MatchScreen

        if self._match_screen is None:
            self._match_screen = MatchScreen(self.session, lambda: self.show_page(self.page))
            self._stack.addWidget(self._match_screen)
        return self._match_screen

    def show_match(self, match: int) -> None:
        self.match_screen().show_match(match)
        self._show(self.match_screen(), True)

    def undo(self) -> None:
        with showing_problems(self):
            self.session.undo()

    def may_close(self) -> bool:
        return all(screen.may_close() for screen in self.screens.values())

    def shut_down(self) -> None:
        self._timer.stop()
        for screen in self.screens.values():
            screen.shut_down()
        self.session.desk.close()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self._fit_sidebar()
        return super().event(event)

    def _fit_sidebar(self) -> None:
        """On a small screen, or at a large zoom, it keeps only its icons."""
        worded = self.width() >= px(_ROOM_FOR_WORDS)
        for number, page in enumerate(Page):
            self.sidebar.item(number).setText(_(pages.TITLES[page]) if worded else "")
        self.sidebar.setIconSize(QSize(px(22), px(22)))
        self.sidebar.setFixedWidth(px(178 if worded else 60))

    def _show(self, screen: Screen, focus: bool) -> None:
        self._stack.setCurrentWidget(screen)
        self.toast.raise_()
        if focus:
            screen.take_focus()

    def _go_to(self, page: Page, *, focus: bool = True) -> None:
        """The last confirmation is put away, or its Undo would lie over the new buttons."""
        self.toast.hide()
        self.show_page(page, focus=focus)

    def _row_chosen(self, number: int) -> None:
        self._go_to(list(Page)[number], focus=False)
        if QApplication.mouseButtons() == Qt.MouseButton.NoButton:
            self.sidebar.setFocus()

    def _clicked(self) -> None:
        self.show_page(self.page)

    def _show_pair(self, pair: int) -> None:
        from sueca_torneio.ui.history.pair_page import PairPage

        PairPage(self, self.session, pair).run()

    def _print_round(self) -> None:
        self.printing().print_round()

    def _print_sheet(self, match: int) -> None:
        self.printing().print_sheet(match)

    def _pass_on_warnings(self) -> None:
        for warning in self.session.desk.backups.collect_warnings():
            self.session.warned.emit(warning)
        if unsaved := self.session.desk.unsaved:
            self.session.not_saved.emit(unsaved)
