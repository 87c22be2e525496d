"""Once the window is up, imports what its first change and its other screens will need."""

import sys
import threading
from functools import partial

from PySide6.QtCore import QObject, QTimer

from sueca_torneio.ui.frame import pages
from sueca_torneio.ui.kit.buttons import Callback
from sueca_torneio.ui.session import Page

_FIRST_MILLISECONDS = 150
_STEP_MILLISECONDS = 60
# The window needs the interpreter for every cell that it paints, and by default would wait 5 ms
# for it each time while another thread is at work.
_SWITCH_SECONDS = 0.0005


class Preloader(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._storage = threading.Thread(target=_import_storage, name="preloading", daemon=True)
        # What uses Qt is imported on the window's own thread, a little at a time.
        self._steps: list[Callback] = [_import_judges_view]
        self._steps += [partial(pages.screen_class, page) for page in Page]
        self._timer = QTimer(self, interval=_FIRST_MILLISECONDS)
        self._timer.timeout.connect(self._step)
        self._timer.start()

    def _step(self) -> None:
        self._timer.setInterval(_STEP_MILLISECONDS)
        if self._storage.ident is None:
            self._storage.start()
        elif not self._steps:
            self._timer.stop()
        elif not self._storage.is_alive():
            self._steps.pop(0)()


def _import_storage() -> None:
    import sueca_torneio.storage.statements  # noqa: F401


def _import_judges_view() -> None:
    import sueca_torneio.ui.match.screen  # noqa: F401
