"""The minutes that a missing pair is waited for. They only help the judge, and are not stored."""

import math
import time

from PySide6.QtCore import QObject, QTimer, Signal

from sueca_torneio.language import _


class Tolerances(QObject):
    """A countdown for each match that waits for a pair. It emits `ticked` every second."""

    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._deadlines: dict[int, float] = {}
        self._timer = QTimer(self, interval=1_000)
        self._timer.timeout.connect(self._tick)

    def start(self, match: int, minutes: int) -> None:
        """Starts a match's countdown."""
        self._deadlines[match] = time.monotonic() + 60 * minutes
        self._timer.start()
        self.ticked.emit()

    def stop(self, match: int) -> None:
        """Ends a match's countdown, if it has one."""
        self._deadlines.pop(match, None)
        self.ticked.emit()

    def text(self, match: int) -> str:
        """Says how long is left; empty unless a pair of this match is being waited for."""
        if match not in self._deadlines:
            return ""
        left = math.ceil(self._deadlines[match] - time.monotonic())
        if left <= 0:
            return _("Tolerance is over")
        return _("Tolerance: {time}").format(time=f"{left // 60}:{left % 60:02}")

    def _tick(self) -> None:
        if max(self._deadlines.values(), default=0) < time.monotonic():
            self._timer.stop()
        self.ticked.emit()
