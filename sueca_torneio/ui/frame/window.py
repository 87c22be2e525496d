"""The main window. It holds the welcome or one open tournament, and nothing else."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QLocale, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow

from sueca_torneio.desk.kinds import PairsDesk
from sueca_torneio.language import _, current_language
from sueca_torneio.ledger.records import Judge
from sueca_torneio.ui.frame import opening
from sueca_torneio.ui.frame.menus import Commands, Menus
from sueca_torneio.ui.frame.workspace import Workspace
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.qt_words import speak
from sueca_torneio.ui.preferences import preferences, remember, remember_opened
from sueca_torneio.ui.session import Page, Session

_USUAL_SIZE = QSize(1366, 768)


class MainWindow(QMainWindow):
    workspace_shown = Signal()
    workspace_left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.workspace: Workspace | None = None
        self._commands = Commands(
            new=self._new,
            open=self._choose,
            open_path=self.open_path,
            demo=self._demo,
            close=self.close_tournament,
            change_language=self.change_language,
        )
        if not self.restoreGeometry(QByteArray.fromHex(preferences().geometry.encode())):
            room = self.screen().availableSize()
            self.resize(_USUAL_SIZE.boundedTo(room * 0.9))
            if room.height() < _USUAL_SIZE.height() / 0.9:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def start(self, path: Path | None) -> None:
        """With no `path`, it goes back to a tournament that was not closed."""
        left_open = preferences().left_open
        if path is None and left_open and Path(left_open).exists():
            path = Path(left_open)
        if path:
            self.open_path(path)
        if not self.workspace:
            self._show_welcome()

    def open_path(self, path: Path) -> None:
        session = self.workspace.session if self.workspace else None
        if session and not session.read_only and session.desk.path == path.resolve():
            return
        with showing_problems(self):
            self.take_up(opening.open_tournament(self, path))

    def take_up(self, desk: PairsDesk | None) -> None:
        if desk is None:
            return
        if not self._leave():
            desk.close()
            return
        resumed = preferences().left_open == str(desk.path)
        place = preferences().place if resumed else ""
        remember_opened(desk.path)
        session = Session(desk)
        self._show_workspace(session, place)
        if resumed and not session.read_only and any(session.snapshot.ledger.all(Judge)):
            session.warned.emit(_("The judges' phones were cut off. Turn them on again in Hall."))

    def close_tournament(self) -> None:
        if self._leave():
            self._show_welcome()

    def change_language(self, code: str) -> None:
        if code == current_language() or (self.workspace and not self.workspace.may_close()):
            self.setMenuBar(Menus(self._commands, self.workspace))  # as the click moved its ticks
            return
        speak(code)
        self.setLocale(QLocale())
        remember(language=code)
        if workspace := self.workspace:
            for screen in workspace.screens.values():
                screen.shut_down()
            self._show_workspace(workspace.session, workspace.page)
        else:
            self._show_welcome()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._leave():
            remember(geometry=bytes(self.saveGeometry().toHex().data()).decode())
        else:
            event.ignore()

    def _show_welcome(self) -> None:
        from sueca_torneio.ui.frame.welcome import Welcome

        self.setWindowTitle("Sueca Torneio")
        self.setCentralWidget(Welcome(self._commands))
        self.setMenuBar(Menus(self._commands, None))

    def _show_workspace(self, session: Session, place: str) -> None:
        self.workspace = workspace = Workspace(session, self._save_elsewhere)
        self.setCentralWidget(workspace)
        self.setMenuBar(Menus(self._commands, workspace))
        workspace.page_shown.connect(lambda page: remember(place=page))
        session.changed.connect(self._retitle)
        self._retitle()
        if place in list(Page):
            workspace.show_page(place)
        else:
            workspace.show_first_page()
        self.workspace_shown.emit()

    def _retitle(self) -> None:
        if self.workspace:
            # Qt takes [*] in a title for the place of an unsaved mark, unless it is doubled.
            self.setWindowTitle(self.workspace.session.snapshot.event.name.replace("[*]", "[*][*]"))

    def _leave(self) -> bool:
        if self.workspace:
            if not self.workspace.may_close():
                return False
            self.workspace.shut_down()
            self.workspace = None
            remember(left_open="")
            self.workspace_left.emit()
        return True

    def _new(self) -> None:
        from sueca_torneio.ui.frame.new_tournament import NewTournament

        dialog = NewTournament(self)
        if dialog.run():
            self.take_up(dialog.desk)

    def _choose(self) -> None:
        if path := opening.choose_tournament(self, _("Open a tournament")):
            self.open_path(path)

    def _demo(self) -> None:
        with showing_problems(self):
            self.take_up(opening.open_demo(self))

    def _save_elsewhere(self) -> None:
        if self.workspace:
            opening.save_elsewhere(self, self.workspace.session)
