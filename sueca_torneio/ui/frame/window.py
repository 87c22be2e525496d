"""The main window. It is painted before the rest is loaded, so it imports nothing slow."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from sueca_torneio.language import _
from sueca_torneio.system.preferences import preferences, remember
from sueca_torneio.ui.kit.icons import IconWidget
from sueca_torneio.ui.kit.layout import STRETCH, column, row
from sueca_torneio.ui.kit.panels import panel
from sueca_torneio.ui.kit.text import Style, label, paragraph
from sueca_torneio.ui.kit.theme import Colour

if TYPE_CHECKING:
    from sueca_torneio.ui.frame.workspace import Workspace

_USUAL_SIZE = QSize(1366, 768)


class MainWindow(QMainWindow):
    """Shows the program's banner, until a `Controller` puts the welcome or an event in it."""

    def __init__(self) -> None:
        super().__init__()
        self.workspace: Workspace[Any] | None = None
        self.setWindowTitle("Sueca Torneio")
        self.setCentralWidget(banner(_("Opening…")))
        if not self.restoreGeometry(QByteArray.fromHex(preferences().geometry.encode())):
            room = self.screen().availableSize()
            self.resize(_USUAL_SIZE.boundedTo(room * 0.9))
            if room.height() < _USUAL_SIZE.height() / 0.9:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def release_event(self) -> bool:
        """Closes the open event, if any. Returns False if the person chose to keep it open."""
        if self.workspace:
            if not self.workspace.may_close():
                return False
            self.workspace.shut_down()
            self.workspace.session.close()
            self.workspace = None
            remember(left_open="")
        return True

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.release_event():
            remember(geometry=bytes(self.saveGeometry().toHex().data()).decode())
        else:
            event.ignore()


def banner(text: str) -> QWidget:
    """Makes the program's emblem and name on green baize, with `text` under them."""
    name, words = label("Sueca Torneio", Style.FIGURE), paragraph(text)
    for each in (name, words):
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    emblem = row(STRETCH, IconWidget("program", 132, Colour.CARD), STRETCH)
    return panel("baize", column(STRETCH, emblem, 8, name, words, STRETCH, margin=32))
