"""The one door. Under one mutex it writes a change with its line of history, then announces it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from sueca_torneio.desk.undo import OwnActions, cannot_undo
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.ledger.history import Author, Commit, HistoryFilter, HistoryLine
from sueca_torneio.storage.backups.keeper import BackupKeeper
from sueca_torneio.storage.errors import BrokenReference, NotSaved, reading_from
from sueca_torneio.storage.file import TournamentFile
from sueca_torneio.system.crash_log import log_crash
from sueca_torneio.system.gc_pause import gc_paused
from sueca_torneio.tournament.advance import advance
from sueca_torneio.tournament.snapshot import Snapshot

Operation = Callable[[Snapshot], Change]


@dataclass(frozen=True, slots=True)
class Receipt:
    """Given only once the change is on the disk."""

    before: Snapshot
    after: Snapshot
    change: Change | None  # None: there was nothing to do, or this request was done before
    warnings: tuple[str, ...] = ()  # the holder's only: a phone must not carry them away


class Desk:
    """Its `holder` is whoever opened it; only the holder's own actions can be undone."""

    def __init__(self, file: TournamentFile, holder: Author | None) -> None:
        self.holder = holder
        self.mutex = threading.RLock()
        self._listeners: list[Callable[[], object]] = []
        try:
            self.take_up(file)
        except BaseException:
            file.close()
            raise

    @classmethod
    def create(cls, path: Path, first: Change, holder: Author) -> Self:
        return cls(TournamentFile.create(path, Commit(first, holder)), holder)

    @classmethod
    def open(cls, path: Path, holder: Author | None) -> Self:
        """With no holder it takes no lock, and refuses every change."""
        return cls(TournamentFile.open(path, holder), holder)

    def take_up(self, file: TournamentFile) -> None:
        """Goes on with `file`, and forgets what could be undone."""
        with self.mutex:
            with reading_from(file.path), gc_paused():
                self.snapshot = Snapshot(file.load()[0])
            self.file = file
            self.backups = BackupKeeper(file)
            self._own = OwnActions()
            self.unsaved = ""  # why the last write failed, whoever it was for

    def close(self) -> None:
        with self.mutex:
            self.backups.finish_sending()
            self.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    @property
    def path(self) -> Path:
        return self.file.path

    def subscribe(self, listener: Callable[[], object]) -> None:
        """It is called after each change, on whichever thread made it."""
        self._listeners.append(listener)

    def announce(self) -> None:
        for listener in self._listeners:
            try:
                listener()
            except Exception as error:
                # The change is saved, and whoever made it must not be told otherwise.
                log_crash(error)

    def do(self, operation: Operation, author: Author | None = None, request: str = "") -> Receipt:
        """A `request` id that the history already has is not done again."""
        with self.mutex:
            holder, before = self.writer(), self.snapshot
            if request and self.file.lines(HistoryFilter(request=request)):
                return Receipt(before, before, None)
            change = operation(before)
            if not change.edits and not change.noteworthy:
                return Receipt(before, before, None)
            line, commit = self._commit(change, author or holder, request)
            own = commit.author == holder
            self._own.note(line, commit, own=own)
            warnings = self.backups.collect_warnings() if own else ()
            receipt = Receipt(before, self.snapshot, change, warnings)
        self.announce()
        return receipt

    def undoable(self) -> Change | None:
        """What `undo` would take back. Only the holder changes that, so it waits for no phone."""
        return self._own.last()

    def undo(self) -> Receipt:
        with self.mutex:
            holder, before = self.writer(), self.snapshot
            line, change = self._own.reversal(before)
            try:
                self._commit(change, holder, undoes=line)
            except BrokenReference:
                raise cannot_undo() from None
            self._own.drop_last()
            receipt = Receipt(before, self.snapshot, change, self.backups.collect_warnings())
        self.announce()
        return receipt

    def forget_undo(self) -> None:
        with self.mutex:
            self._own = OwnActions()

    def history(self, search: HistoryFilter | None = None) -> list[HistoryLine]:
        """Newest first."""
        with self.mutex:
            return self.file.lines(search or HistoryFilter())

    def writer(self) -> Author:
        if self.holder is None:
            raise Refusal(_("This tournament is open only for reading; nothing can be changed."))
        return self.holder

    def _commit(
        self, change: Change, author: Author, request: str = "", undoes: int | None = None
    ) -> tuple[int, Commit]:
        after, follow_ons = advance(self.snapshot, change.edits)
        if change.risky:
            self.backups.take_or_warn(change.action)
        commit = Commit(change, author, follow_ons, request, undoes)
        try:
            line = self.file.write(commit)
        except NotSaved as trouble:
            self.unsaved = str(trouble)
            raise
        self.snapshot, self.unsaved = after, ""
        self.backups.take_if_due()
        return line, commit
