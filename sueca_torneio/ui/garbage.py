"""Runs Python's cycle collector on the window's thread, between events.

Left alone it runs on whichever thread allocates, such as a job's or the phones' server's, and
Qt crashes if a widget is destroyed there.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_MILLISECONDS = 1_000
_TICKS_BETWEEN_FULL = 600


class Collector(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ticks = 0
        gc.disable()
        self._timer = QTimer(self, interval=_MILLISECONDS)
        self._timer.timeout.connect(self._collect)
        self._timer.start()

    def _collect(self) -> None:
        self._ticks += 1
        gc.collect(1 if self._ticks % _TICKS_BETWEEN_FULL else 2)
