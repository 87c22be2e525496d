"""A result from a paper sheet, in a few keys: the table, the two totals, Enter."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QListWidget

from sueca_torneio.game.plays import SIDES, SetScore, TypedScore
from sueca_torneio.game.rules import MatchRules
from sueca_torneio.language import Problem, Refusal, _
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.operations import entries
from sueca_torneio.tournament.operations.repeats import new_entry
from sueca_torneio.ui.kit.buttons import Look, button, shortcut
from sueca_torneio.ui.kit.fields import Choice, text_field
from sueca_torneio.ui.kit.layout import column, row
from sueca_torneio.ui.kit.panels import announce
from sueca_torneio.ui.kit.text import Style, paragraph
from sueca_torneio.ui.kit.theme import px, restyle
from sueca_torneio.ui.match.repeats import do_unless_repeated
from sueca_torneio.ui.match.score_fields import ScoreFields
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.tables.second_sheet import is_another_sheet, offer_correction
from sueca_torneio.views import names
from sueca_torneio.views.match.description import describe_match
from sueca_torneio.views.search import By, find_matches, match_meant, sheet_repeated

_MOST_OFFERED = 40


class QuickResult(QFrame):
    """The strip in which a match is found and its result typed.

    The keys are the same whatever state the match is in, so those typed ahead never go astray.
    """

    def __init__(self, session: Session, ways: Iterable[By] = By) -> None:
        super().__init__()
        self.setObjectName("card")
        self._session = session
        self._state: MatchState | None = None
        self._found: list[MatchState] = []
        captions = {By.TABLE: _("Table"), By.SHEET: _("Match"), By.PAIR: _("Pair")}
        self.by = Choice((by, captions[by]) for by in ways)
        self.by.setAccessibleName(_("Find the match by"))
        self.finder = text_field(large=True)
        self.finder.setAccessibleName(_("Table, match or pair"))
        self.finder.setFixedWidth(px(130))
        self.scores = ScoreFields()
        self.save = button(_("Record"), self._save, Look.PRIMARY, large=True)
        self._open = button(_("Open the match"), self._open_match, Look.QUIET)
        self.message = paragraph()
        self.which = _MatchChooser(self)
        find = column(row(self.by, self.finder, self._open, None), self.message, gap=4)
        self.setLayout(row((find, 3), (self.scores, 4), self.save, gap=14, margin=10))
        self.finder.textEdited.connect(self._look)
        self.finder.returnPressed.connect(self._entered)
        self.by.changed.connect(self.reset)
        self.which.itemActivated.connect(self._chosen)
        self.which.itemClicked.connect(self._chosen)
        self.scores.completed.connect(self._save)
        shortcut(self, "Esc", self.reset)
        shortcut(self.finder, "Down", self._offer)
        self.setTabOrder(self.save, self._open)
        self._show(None, "")

    def reset(self) -> None:
        """Clears the strip, ready for the next sheet."""
        self.which.hide()
        self.finder.clear()
        self._found = []
        self._show(None, "")
        self.finder.setFocus()

    def _show(self, state: MatchState | None, message: str, wrong: bool = False) -> None:
        snapshot, self._state = self._session.snapshot, state
        titles = [names.side_label(snapshot, state, side) if state else "" for side in SIDES]
        self.scores.prepare(titles, state.rules.match if state else MatchRules())
        self.scores.show_sets(())
        self.scores.setEnabled(state is not None)
        self.save.setEnabled(state is not None)
        self._open.setVisible(state is not None)
        self._say(message or _("Type the number, then Enter, then the two totals."), wrong)

    def _say(self, message: str, wrong: bool) -> None:
        self.message.setText(message)
        restyle(self.message, "voice", (Style.ERROR if wrong else Style.MUTED).value)
        if wrong:
            announce(self, message)

    def _look(self) -> None:
        """Shows the names as soon as there is no doubt about the match."""
        self._found, text = [], self.finder.text()
        if not text.strip():
            self._show(None, "")
            return
        try:
            self._found = find_matches(self._session.snapshot, self.by.value(), text)
        except Refusal as refusal:
            self._show(None, str(refusal), wrong=True)
            return
        if state := match_meant(self._found):
            others = _("For an earlier match, press ↓.") if len(self._found) > 1 else ""
            self._show(state, f"{self._caption(state)}\n{others}".strip())
        else:
            self._show(None, _("Press Enter, and choose which match it is."))

    def _entered(self) -> None:
        self._look()
        if self._state:
            self.scores.take_focus()
        elif self._found:
            self._offer()
        else:
            self.finder.selectAll()

    def _offer(self) -> None:
        snapshot, offered = self._session.snapshot, self._found[:_MOST_OFFERED]
        if lines := [f"{names.versus(snapshot, s)}\n{self._caption(s)}" for s in offered]:
            self.which.offer(lines, self.finder.mapToGlobal(QPoint(0, self.finder.height())))

    def _chosen(self) -> None:
        if self.which.isVisible() and self.which.currentRow() >= 0:
            self.which.hide()
            state = self._found[self.which.currentRow()]
            self._found = [state]
            self._show(state, self._caption(state))
            self.scores.take_focus()

    def _open_match(self) -> None:
        if state := self._state:
            self.reset()
            self._session.match_wanted.emit(state.id)

    def _caption(self, state: MatchState) -> str:
        match = describe_match(self._session.snapshot, state)
        return names.dotted(names.match_label(state.id), match.in_stage, match.standing)

    def _save(self) -> None:
        if self._state is None:
            return
        try:
            said = self._take_sheet(self._state, self.scores.sets())
        except Problem as problem:
            self._say(str(problem), wrong=True)
            if self.scores.is_whole():
                self.scores.take_focus()
        else:
            self.reset()
            self._show(None, said)

    def _take_sheet(self, seen: MatchState, sets: tuple[SetScore, ...]) -> str:
        """Records a sheet or asks about it, and returns anything that there is to say."""
        session = self._session
        state = entries.writable(session.snapshot, seen.id)
        if state.sides != seen.sides:
            raise Refusal(_("The pairs of this match have just changed; find it again."))
        if state.status is Status.FINISHED:
            if sets == state.score.sets:
                return _("Match {match} already has that result.").format(match=state.id)
            offer_correction(self, session, state, sets)
            return ""
        record = partial(entries.record, match=state.id, play=TypedScore(sets))
        record_once = entries.if_unchanged(state, record)
        typed = new_entry(record(session.snapshot))
        earlier = typed and sheet_repeated(
            session.snapshot, self._found, typed, session.desk.clock()
        )
        if not earlier:
            do_unless_repeated(self, session, record_once, session.do)
        elif is_another_sheet(self, session, state, earlier, sets):
            session.do(record_once)
        return ""


class _MatchChooser(QListWidget):
    """Asks which match. A digit drops the choice, so a score typed from habit lands nowhere."""

    def __init__(self, parent: QFrame) -> None:
        super().__init__(parent)
        self.setWindowFlags(Qt.WindowType.Popup)
        self.setAccessibleName(_("Which match?"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def offer(self, lines: list[str], corner: QPoint) -> None:
        self.clear()
        self.addItems(lines)
        self.setCurrentRow(0)
        room = self.screen().availableGeometry().right() - corner.x()
        width = max(min(self.sizeHintForColumn(0) + px(30), room), px(360))
        self.resize(width, min(len(lines), 5) * self.sizeHintForRow(0) + 4)
        self.move(corner)
        self.show()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.hide()
        elif event.text() and event.text().isprintable():
            self.setCurrentRow(-1)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        """Closes at a click outside, which a list would otherwise ignore."""
        if event.type() is QEvent.Type.MouseButtonPress:  # those inside go to the viewport
            self.hide()
        return super().event(event)
