"""Runs Python's cycle collector on the window's thread, between events.

Left alone it runs on whichever thread allocates, such as a job's or the phones' server's, and
Qt crashes if a widget is destroyed there. What lasts is frozen, so that no collection is long.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_MILLISECONDS = 500
_TICKS_BETWEEN_FULL = 600
# So many new objects at once are a library or a tournament that was loaded, and not garbage.
_A_LOAD = 30_000


class Collector(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ticks = 0
        self._thawing = False
        gc.disable()
        self._timer = QTimer(self, interval=_MILLISECONDS)
        self._timer.timeout.connect(self._collect)
        self._timer.start()

    def thaw(self) -> None:
        """After a tournament is closed, what was frozen may be garbage after all."""
        self._thawing = True

    def _collect(self) -> None:
        self._ticks += 1
        if self._thawing:
            gc.unfreeze()
        if self._thawing or self._ticks % _TICKS_BETWEEN_FULL == 0:
            self._thawing = False
            gc.collect()
            gc.freeze()
        elif gc.get_count()[0] > _A_LOAD:
            gc.freeze()
        else:
            gc.collect(1)
