"""Enters one pair after another from the keyboard: Enter walks on, and then saves."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from sueca_torneio.language import Problem, _
from sueca_torneio.language.text import clean
from sueca_torneio.tournament.available import uses_check_in
from sueca_torneio.tournament.operations import pairs
from sueca_torneio.tournament.operations.late import NoFreePlace
from sueca_torneio.tournament.operations.re_entry import beaten_pair_of
from sueca_torneio.tournament.pair import Application
from sueca_torneio.ui.kit.buttons import Look, button
from sueca_torneio.ui.kit.fields import text_field
from sueca_torneio.ui.kit.layout import STRETCH, column, row
from sueca_torneio.ui.kit.panels import Notice, panel
from sueca_torneio.ui.kit.text import ElidedLabel
from sueca_torneio.ui.pairs.club_field import ClubField
from sueca_torneio.ui.pairs.late import offer_places
from sueca_torneio.ui.pairs.pair_dialog import PairDialog
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.tournament.re_entry import ask_re_entry
from sueca_torneio.views.regulation.words import club_caption


class RegistrationCard(QWidget):
    """The line of fields in which a new pair is typed."""

    list_pasted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.player1, self._player2 = text_field(), text_field()
        self._name = text_field(placeholder=_("optional"))
        self.club = ClubField(session.snapshot)
        self.club.setPlaceholderText(_("optional"))
        self._fields = {
            self.player1: _("Player 1"),
            self._player2: _("Player 2"),
            self._name: _("Pair's name"),
            self.club: club_caption(session.snapshot.regulation.words),
        }
        self._notice = Notice()
        enter = button(_("Enter the pair"), self._save, Look.PRIMARY)
        details = button(
            _("Details…"), self._ask_details, Look.QUIET, tip=_("Reserve, contacts and notes")
        )
        line = row(gap=8)
        self._captions = {field: ElidedLabel(caption) for field, caption in self._fields.items()}
        for field, caption in self._fields.items():
            field.setAccessibleName(caption)
            field.setAcceptDrops(False)
            line.addLayout(column(self._captions[field], field, gap=3), 1)
        line.addLayout(column(STRETCH, row(enter, details, gap=4)))
        self.setLayout(column(panel("card", column(line, self._notice, margin=12))))
        self.player1.returnPressed.connect(self._walk_on)
        self._player2.returnPressed.connect(self._walk_on)
        self._name.returnPressed.connect(self._save)
        self.club.returnPressed.connect(self._save)
        self.player1.installEventFilter(self)

    def refresh(self) -> None:
        """Takes up the clubs that have been entered, and the town's word for one."""
        caption = club_caption(self._session.snapshot.regulation.words)
        self._captions[self.club].setText(caption)
        self.club.setAccessibleName(caption)
        self.club.learn(self._session.snapshot)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Takes several lines pasted as a player's name for a list."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        pasting = event.matches(QKeySequence.StandardKey.Paste)
        if pasting and {"\n", "\t"} & set(QGuiApplication.clipboard().text().strip()):
            self.list_pasted.emit()
            return True
        return False

    def _walk_on(self) -> None:
        if not clean(self.player1.text()):
            self.player1.setFocus()
        elif self.player1.hasFocus():
            self._player2.setFocus()
        elif self._has_players():
            self._name.setFocus()

    def _has_players(self) -> bool:
        players: tuple[QLineEdit, ...] = self.player1, self._player2
        empty = next((field for field in players if not clean(field.text())), None)
        self._notice.warn(_("A pair needs the names of both its players.") if empty else "")
        if empty:
            empty.setFocus()
        return empty is None

    def _typed(self) -> Application:
        # While check-in is in use, whoever enters is standing at the desk.
        return Application(
            self.player1.text(),
            self._player2.text(),
            self._name.text(),
            self.club.value(),
            checked_in=uses_check_in(self._session.snapshot),
        )

    def _save(self) -> None:
        if self._has_players():
            try:
                self._enter(self._typed())
            except Problem as problem:
                self._notice.warn(str(problem))

    def _ask_details(self) -> None:
        snapshot = self._session.snapshot
        title, confirm = _("New pair"), _("Enter the pair")
        PairDialog(self, title, confirm, snapshot, self._typed(), self._enter).run()

    def _enter(self, application: Application) -> None:
        if beaten := beaten_pair_of(self._session.snapshot, application):
            if ask_re_entry(self, self._session, beaten):
                self._start_afresh()
            return
        register = partial(pairs.register, applications=[application])
        try:
            self._session.do(register)
        except NoFreePlace as refusal:
            offer_places(self, self._session, refusal, register, self._start_afresh)
        else:
            self._start_afresh()

    def _start_afresh(self) -> None:
        for field in self._fields:
            field.clear()
        self._notice.clear()
        self.player1.setFocus()
