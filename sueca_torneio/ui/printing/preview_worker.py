"""Makes previews on another thread, one at a time, so that choosing never has to wait."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor

from PySide6.QtCore import QObject, QTimer, Signal

from sueca_torneio.language import Problem
from sueca_torneio.ui.kit.worker import Progress

Work = Callable[[Progress], bytes]

_POLL_MILLISECONDS = 20


class PreviewWorker(QObject):
    """Runs the latest work that it was asked for, and signals its progress and its outcome."""

    made = Signal(object)  # the PDF's bytes
    refused = Signal(str)
    advanced = Signal(int, int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1, "preview")
        self._running: Future[bytes] | None = None
        self._next: Work | None = None
        self._abandoned = False
        self._progress = (0, 0)
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        """Whether a preview is being made, or is waiting to be."""
        return self._timer.isActive()

    def ask(self, work: Work, *, abandon: bool = True) -> None:
        """Makes `work` the next to run, in place of any that was waiting.

        What is under way is cancelled or, without `abandon`, finished and shown first.
        """
        self._next = work
        self._abandoned |= abandon
        if not self.busy:
            self._timer.start()

    def stop(self) -> None:
        """Cancels all work, and waits for the thread to end."""
        self._next, self._abandoned = None, True
        self._timer.blockSignals(True)
        self._thread.shutdown()

    def _report(self, done: int, total: int) -> None:
        if self._abandoned:
            raise CancelledError
        self._progress = (done, total)

    def _poll(self) -> None:
        ended = self._running
        if ended and not ended.done():
            self.advanced.emit(*self._progress)
            return
        wanted = not self._abandoned
        self._abandoned, self._progress = False, (0, 0)
        self._running = self._thread.submit(self._next, self._report) if self._next else None
        self._next = None
        if not self._running:
            self._timer.stop()
        if ended and wanted:
            try:
                self.made.emit(ended.result())
            except Problem as problem:
                self.refused.emit(str(problem))
