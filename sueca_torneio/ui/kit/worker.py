"""Slow work on another thread, with progress and Cancel. The work must touch no widget."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from sueca_torneio.language import _
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.text import Style, paragraph

T = TypeVar("T")

# Called by the work with how much is done, and of how much. After Cancel it does not return.
Progress = Callable[[int, int], None]

_SHORT_SECONDS = 0.3
_POLL_MILLISECONDS = 25


class _Cancelled(BaseException):
    """Ends cancelled work. It is no Exception, so it passes the work's own handlers."""


def run_job(parent: QWidget | None, title: str, work: Callable[[Progress], T]) -> T | None:
    """Waits for `work`, and returns its result, or None if it was cancelled.

    What the work raises is raised here. It has always ended by then, so work that finishes in
    spite of Cancel still returns its result, and nothing is written behind the person's back.
    """
    job = _Job()
    outcome: Future[T | None] = Future()

    def perform() -> None:
        try:
            outcome.set_result(work(job.report))
        except _Cancelled:
            outcome.set_result(None)
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=perform, name="job", daemon=True)
    thread.start()
    if not _ends_soon(thread):
        _ProgressDialog(parent, title, job, thread).run()
    return outcome.result()


def _ends_soon(thread: threading.Thread) -> bool:
    """Waits a moment behind a busy cursor, keeping any keys pressed for afterwards."""
    deadline = time.monotonic() + _SHORT_SECONDS
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        thread.join(_POLL_MILLISECONDS / 1000)
        while thread.is_alive() and time.monotonic() < deadline:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            thread.join(_POLL_MILLISECONDS / 1000)
    finally:
        QApplication.restoreOverrideCursor()
    return not thread.is_alive()


class _Job:
    def __init__(self) -> None:
        self.cancelled = False
        self.progress = (0, 0)

    def report(self, done: int, total: int) -> None:
        if self.cancelled:
            raise _Cancelled
        self.progress = (done, total)


class _ProgressDialog(Dialog):
    def __init__(
        self, parent: QWidget | None, title: str, job: _Job, thread: threading.Thread
    ) -> None:
        super().__init__(parent, title, width=420)
        self._job, self._thread = job, thread
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self._bar.setAccessibleName(title)
        self.add(paragraph(title, Style.STRONG), self._bar)
        self.cancel_button.setText(_("Cancel"))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._poll)
        self._timer.start(_POLL_MILLISECONDS)

    def reject(self) -> None:
        self._job.cancelled = True
        self.cancel_button.setText(_("Cancelling…"))
        self.cancel_button.setEnabled(False)

    def _poll(self) -> None:
        done, total = self._job.progress
        self._bar.setMaximum(total)
        self._bar.setValue(done)
        if not self._thread.is_alive():
            self._timer.stop()
            self.accept()
