"""An open tournament as the window has it: the desk, and what the screens tell one another."""

from collections.abc import Callable
from enum import StrEnum
from typing import Concatenate, ParamSpec, cast

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from sueca_torneio.desk.door import Receipt
from sueca_torneio.desk.kinds import PairsDesk
from sueca_torneio.language import NotSaved, _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.worker import run_job
from sueca_torneio.ui.tolerance import Tolerances
from sueca_torneio.views.history.lines import describe_change

P = ParamSpec("P")

_REST_MILLISECONDS = 400
_MANY_EDITS = 200


class Page(StrEnum):
    EVENT = "event"
    PAIRS = "pairs"
    DRAW = "draw"
    TABLES = "tables"
    STANDINGS = "standings"
    PRINTING = "printing"
    HALL = "hall"
    HISTORY = "history"


class Session(QObject):
    changed = Signal()  # on the window's thread, whoever made the change
    done = Signal(str, bool)  # a confirmation, and whether it can be undone
    warned = Signal(str)
    not_saved = Signal(str)
    drafting = Signal(bool)  # whether a draw is waiting to be published
    page_wanted = Signal(str)
    match_wanted = Signal(int)
    pair_wanted = Signal(int)
    round_papers_wanted = Signal()  # all that a new round needs, printed
    sheet_wanted = Signal(int)  # one match's scoresheet, printed

    _announced = Signal()

    def __init__(self, desk: PairsDesk) -> None:
        super().__init__()
        self.desk = desk
        self.tolerances = Tolerances(self)
        self._shown = desk.snapshot
        self._rest = QTimer(self, singleShot=True, interval=_REST_MILLISECONDS)
        self._rest.timeout.connect(self._hear)
        self._announced.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        desk.subscribe(self._announced.emit)

    @property
    def snapshot(self) -> Snapshot:
        return self.desk.snapshot

    @property
    def read_only(self) -> bool:
        return self.desk.holder is None

    def do(
        self, operation: Callable[Concatenate[Snapshot, P], Change], *args: P.args, **kw: P.kwargs
    ) -> Receipt[Snapshot]:
        """Raises a Problem, for the caller to show where it belongs."""
        self.desk.require_holder()
        seen = self.snapshot
        change = operation(seen, *args, **kw)

        def door() -> Receipt[Snapshot]:
            return self.desk.do(lambda now: change if now is seen else operation(now, *args, **kw))

        return self._through(door, change)

    def attempt(
        self,
        parent: QWidget,
        operation: Callable[Concatenate[Snapshot, P], Change],
        *args: P.args,
        **kw: P.kwargs,
    ) -> bool:
        """Like `do`, but a Problem is told in a box."""
        with showing_problems(parent):
            self.do(operation, *args, **kw)
            return True
        return False

    def undo(self) -> None:
        self._through(self.desk.undo, self.desk.undoable())

    def _through(
        self, door: Callable[[], Receipt[Snapshot]], expected: Change | None
    ) -> Receipt[Snapshot]:
        slow = expected and (expected.risky or len(expected.edits) > _MANY_EDITS)
        try:
            receipt = _on_a_worker(door) if slow else door()
        except NotSaved as trouble:
            self.not_saved.emit(str(trouble))
            raise
        self._catch_up()
        if change := receipt.change:
            undoable = self.desk.undoable() is change
            self.done.emit(describe_change(receipt.after, change), undoable)
        for warning in receipt.warnings:
            self.warned.emit(warning)
        return receipt

    def _hear(self) -> None:
        """A hall of phones writes many times a second, and the window need not draw each."""
        if not self._rest.isActive() and self._shown is not self.desk.snapshot:
            self._rest.start()
            self._catch_up()

    def _catch_up(self) -> None:
        """However many changes the phones have made, the screens are refreshed once."""
        if self._shown is not self.desk.snapshot:
            self._shown = self.desk.snapshot
            self.changed.emit()


def _on_a_worker(door: Callable[[], Receipt[Snapshot]]) -> Receipt[Snapshot]:
    """A write reports no progress, so it cannot be cancelled and always has its receipt."""
    window = QApplication.activeWindow()
    return cast(Receipt[Snapshot], run_job(window, _("Saving…"), lambda _tell: door()))
