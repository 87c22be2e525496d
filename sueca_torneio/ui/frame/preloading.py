"""Once the window is up, gets ready what its first change and its other screens will need."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

from sueca_torneio.ui.frame import pages
from sueca_torneio.ui.frame.window import MainWindow
from sueca_torneio.ui.session import Page

_STEP_MILLISECONDS = 120


class Preloader(QObject):
    """What uses Qt is done on the window's own thread, a short step at a time."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._timer = QTimer(self, interval=_STEP_MILLISECONDS)
        self._timer.timeout.connect(self._step)
        window.workspace_shown.connect(self._begin)
        self._begin()

    def _begin(self) -> None:
        self._steps = self._work()
        self._timer.start()

    def _step(self) -> None:
        if not next(self._steps, False):
            self._timer.stop()

    def _work(self) -> Iterator[bool]:
        import sueca_torneio.ui.match.screen  # noqa: F401

        yield True
        if self._window.workspace:
            self._window.workspace.match_screen()
        for page in Page:
            yield True
            pages.screen_class(page)
            yield True
            if self._window.workspace:
                self._window.workspace.screen_of(page)
