"""Above every screen: where the tournament stands, what to do next, and what needs attention."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QPushButton, QWidget

from sueca_torneio.language import _
from sueca_torneio.ledger.records import Call
from sueca_torneio.tournament.consequences import requalified
from sueca_torneio.tournament.operations import judges
from sueca_torneio.tournament.progress import Task, progress
from sueca_torneio.ui.kit.buttons import Callback, Look, button
from sueca_torneio.ui.kit.layout import MARGIN, column, row
from sueca_torneio.ui.kit.panels import Notice, panel
from sueca_torneio.ui.kit.text import ElidedLabel, Style
from sueca_torneio.ui.kit.theme import font, px
from sueca_torneio.ui.session import Page, Session
from sueca_torneio.views import names
from sueca_torneio.views.history.consequences import describe_requalified
from sueca_torneio.views.progress import next_step, pending_claims, situation, whereabouts

PAGE_OF_TASK = {
    Task.ENTER_PAIRS: Page.PAIRS,
    Task.DRAW: Page.DRAW,
    Task.PLAY: Page.TABLES,
    Task.SETTLE: Page.STANDINGS,
    Task.FINISHED: Page.PRINTING,
}
# A long name must not push out where the tournament stands.
_ROOM_FOR_NAME = 400


class Header(QWidget):
    def __init__(self, session: Session, save_elsewhere: Callback) -> None:
        super().__init__()
        self._session = session
        self._page = Page.TABLES
        self._drafting = False
        self.situation = ElidedLabel(style=Style.STRONG)
        self.next_step = ElidedLabel()
        self.next_button = button(_("Open"), self._go_on, icon="right")
        self.claim = Notice(button(_("Rule on it"), self._open_claim))
        self.call = Notice(button(_("Answered"), self._answer_call))
        self.trouble = Notice(button(_("Save elsewhere…"), save_elsewhere, Look.DANGER))
        self.warning = Notice(button(_("Close"), self._dismiss, Look.QUIET))
        self._dismissed = ""
        line = row((column(self.situation, self.next_step, gap=1), 1), self.next_button)
        line.setContentsMargins(MARGIN, 7, MARGIN, 7)
        notices = self.trouble, self.warning, self.claim, self.call
        self.setLayout(column(panel("header", line), *notices, gap=0))
        for each in self.findChildren(QPushButton):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the typing where it was
        session.changed.connect(self.refresh)
        session.drafting.connect(self._note_draft)
        session.changed.connect(self.trouble.clear)
        session.warned.connect(self.warning.warn)
        session.not_saved.connect(self.trouble.warn)
        self.refresh()

    def note_page(self, page: Page) -> None:
        self._page = page
        self.next_button.setVisible(self._destination() is not page)

    def refresh(self) -> None:
        snapshot = self._session.snapshot
        reading = _("Open only for reading") if self._session.read_only else ""
        metrics, elide = QFontMetrics(font(bold=True)), Qt.TextElideMode.ElideRight
        name = metrics.elidedText(snapshot.event.name, elide, px(_ROOM_FOR_NAME))
        self.situation.setText(names.dotted(name, situation(snapshot), reading))
        publish = _("Next step: check the draft, and publish the draw")
        self.next_step.setText(publish if self._drafting else next_step(snapshot))
        self.note_page(self._page)
        claims = ", ".join(map(whereabouts, pending_claims(snapshot)))
        self.claim.warn(claims and _("Renúncia claim waiting: {where}").format(where=claims))
        self.call.warn("; ".join(map(self._describe_call, snapshot.ledger.all(Call))))
        changes = " ".join(describe_requalified(snapshot, each) for each in requalified(snapshot))
        if changes != self._dismissed:
            self._dismissed = changes
            self.warning.warn(changes)

    def _describe_call(self, call: Call) -> str:
        judge = judges.judge_numbered(self._session.snapshot, call.judge)
        calling = _("{judge} is calling the organiser").format(judge=judge.name)
        return names.dotted(calling, names.table_label(call.table))

    def _note_draft(self, drafting: bool) -> None:
        if drafting != self._drafting:
            self._drafting = drafting
            self.refresh()

    def _destination(self) -> Page:
        return Page.DRAW if self._drafting else PAGE_OF_TASK[progress(self._session.snapshot).task]

    def _go_on(self) -> None:
        self._session.page_wanted.emit(self._destination())

    def _open_claim(self) -> None:
        for state in pending_claims(self._session.snapshot)[:1]:
            self._session.match_wanted.emit(state.id)

    def _answer_call(self) -> None:
        for call in list(self._session.snapshot.ledger.all(Call))[:1]:
            self._session.attempt(self, judges.answer_call, call.id)

    def _dismiss(self) -> None:
        self.warning.clear()
