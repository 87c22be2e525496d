"""The countdowns for missing pairs. The file keeps when each began, so they outlast a restart."""

import datetime as dt
import math

from PySide6.QtCore import QObject, QTimer, Signal

from sueca_torneio.desk.kinds import PairsDesk
from sueca_torneio.language import _
from sueca_torneio.tournament.pace.calls import tolerance_deadlines
from sueca_torneio.tournament.snapshot import Snapshot


class Tolerances(QObject):
    """Says how long each match still waits, and emits `ticked` every second while any does."""

    ticked = Signal()

    def __init__(self, parent: QObject, desk: PairsDesk) -> None:
        super().__init__(parent)
        self._desk = desk
        self._read_from: Snapshot | None = None
        self._deadlines: dict[int, dt.datetime] = {}
        self._timer = QTimer(self, interval=1_000)
        self._timer.timeout.connect(self._tick)

    def text(self, match: int) -> str:
        """Says how long is left; empty unless a pair of this match is being waited for."""
        if self._read_from is not self._desk.snapshot:
            self._read_from = self._desk.snapshot
            self._deadlines = tolerance_deadlines(self._read_from)
        if match not in self._deadlines:
            return ""
        left = math.ceil((self._deadlines[match] - self._desk.clock()).total_seconds())
        if left <= 0:
            return _("Tolerance is over")
        if not self._timer.isActive():
            self._timer.start()
        return _("Tolerance: {time}").format(time=f"{left // 60}:{left % 60:02}")

    def _tick(self) -> None:
        now = self._desk.clock()
        if all(deadline <= now for deadline in self._deadlines.values()):
            self._timer.stop()
        self.ticked.emit()
