"""The full-screen window. If its monitor is unplugged it steps aside, and comes back with it."""

from typing import cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent, QScreen

from sueca_torneio.language import _
from sueca_torneio.ui.hall.projector.slide_view import SlideView
from sueca_torneio.ui.hall.projector.slideshow import Slideshow


class Projector(SlideView):
    """The full-screen window. It is `wanted` until closed, even while it has no monitor."""

    changed = Signal()

    def __init__(self, slideshow: Slideshow) -> None:
        super().__init__(slideshow)
        self.wanted = False
        self._monitor: QScreen | None = None
        self.setWindowTitle(_("Projector"))
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        application = cast(QGuiApplication, QGuiApplication.instance())
        application.screenRemoved.connect(self._unplugged)
        application.screenAdded.connect(self._plugged)

    def open_on(self, monitor: QScreen, *, take_keyboard: bool = False) -> None:
        """Fills a monitor, and leaves the keyboard with the desk unless told to take it."""
        self.hide()
        self.wanted, self._monitor = True, monitor
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, not take_keyboard)
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus, not take_keyboard)
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setScreen(monitor)
        self.setGeometry(monitor.geometry())
        self.showFullScreen()
        self.changed.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.wanted, self._monitor = False, None
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key():
            case Qt.Key.Key_Escape:
                self.close()
            case Qt.Key.Key_Right | Qt.Key.Key_PageDown | Qt.Key.Key_Space:
                self._slideshow.turn()
            case Qt.Key.Key_Left | Qt.Key.Key_PageUp:
                self._slideshow.turn(-1)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.close()

    def _unplugged(self, monitor: QScreen) -> None:
        # Left alone, the system would put it over the organiser's own screen.
        if monitor is self._monitor:
            self._monitor = None
            self.hide()
            self.changed.emit()

    def _plugged(self, monitor: QScreen) -> None:
        if self.wanted and self._monitor is None:
            self.open_on(monitor)
