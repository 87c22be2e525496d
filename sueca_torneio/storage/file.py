"""An open .sueca file: reading it, and for the one who holds its lock, writing to it."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Self

from sueca_torneio.language import Problem, Refusal, _
from sueca_torneio.ledger.changes import Ledger
from sueca_torneio.ledger.history import Author, Commit, HistoryFilter, HistoryLine
from sueca_torneio.storage import errors
from sueca_torneio.storage.database import Database
from sueca_torneio.storage.errors import BrokenReference, not_saved, reading_from, writing_to
from sueca_torneio.storage.history_rows import add_line, find_lines
from sueca_torneio.storage.ledger_rows import write_edits, write_ledger
from sueca_torneio.storage.lock import WriterLock
from sueca_torneio.storage.opening import load, new_database, recognise
from sueca_torneio.system.atomic_write import atomic_write, refuse_existing

_LINES_AT_A_TIME = 1000


class TournamentFile:
    """Whoever owns it lets in one thread at a time."""

    def __init__(self, path: Path, lock: WriterLock | None) -> None:
        self.path = path
        self.read_only = lock is None
        with ExitStack() as opened, reading_from(path):
            if lock:
                opened.callback(lock.close)
            self._identity = path.stat()
            self._database = Database(path, read_only=self.read_only)
            opened.callback(self._database.close)
            self._version = self._database.pragma("data_version")
            self._open = opened.pop_all()

    @classmethod
    def open(cls, path: Path, holder: Author | None = None) -> Self:
        """With no holder it takes no lock, and can only be read."""
        path = real_path(path)
        recognise(path)
        return cls(path, WriterLock(path, holder) if holder else None)

    @classmethod
    def make(
        cls, path: Path, holder: Author, fill: Callable[[Path], None], *, overwrite: bool = False
    ) -> Self:
        """Opens the file that `fill` writes. If that fails, nothing is left."""
        path = real_path(path)
        if not overwrite:
            refuse_existing(path)
        lock = WriterLock(path, holder)
        try:
            with writing_to(path), atomic_write(path, overwrite=overwrite) as scratch:
                fill(scratch)
        except BaseException:
            lock.close()
            raise
        return cls(path, lock)

    @classmethod
    def create(cls, path: Path, commit: Commit) -> Self:
        def fill(scratch: Path) -> None:
            with new_database(scratch) as database:
                _write(database, commit)

        return cls.make(path, commit.author, fill)

    def close(self) -> None:
        self._open.close()

    def load(self) -> tuple[Ledger, int]:
        return load(self._database, self.path)

    def verify(self) -> Ledger:
        """Loads it after the slow checks as well: every index, and every line of history."""
        ledger, last = load(self._database, self.path, "integrity_check")
        before = last + 1
        while lines := self.lines(HistoryFilter(before=before, limit=_LINES_AT_A_TIME)):
            before = lines[-1].id
        return ledger

    def lines(self, search: HistoryFilter) -> list[HistoryLine]:
        with reading_from(self.path):
            return find_lines(self._database, search)

    def is_as_opened(self) -> bool:
        """Whether the name still leads to this very file, and nobody else has written to it."""
        try:
            same = os.path.samestat(self.path.stat(), self._identity)
        except OSError:
            return False
        return same and bool(self._database.pragma("data_version") == self._version)

    def write(self, commit: Commit) -> int:
        """Commits the edits with their line of history, and returns the line's id."""
        try:
            self._require_in_place()
            with self._database.transaction(writing=True):
                line = _write(self._database, commit)
                self._require_in_place()
        except sqlite3.IntegrityError as error:
            raise BrokenReference(f"{commit.change.action}: {error}") from error
        except sqlite3.Error as error:
            if (cause := errors.cause_of(error)) is None:
                raise
            raise not_saved(self.path, cause) from error
        return line

    def compact(self) -> None:
        """Rewrites the file, so that nothing deleted is left in its free space."""
        with writing_to(self.path):
            self._database.sql("VACUUM")

    def copy_to(self, scratch: Path) -> None:
        self._database.copy_to(scratch)

    def rescue_to(self, scratch: Path, ledger: Ledger) -> None:
        """Writes out `ledger`, with the history too if this file can still give it."""
        with suppress(sqlite3.Error, Problem):
            self.copy_to(scratch)
            with closing(Database(scratch, read_only=True)) as copy:
                if load(copy, scratch)[0] == ledger:
                    return
        scratch.unlink(missing_ok=True)
        with new_database(scratch) as database:
            write_ledger(database, ledger)

    def _require_in_place(self) -> None:
        if not self.is_as_opened():
            raise not_saved(self.path, _(errors.MOVED))


def real_path(path: Path) -> Path:
    """Two names for one file must lead to one lock."""
    return Path(os.path.realpath(path))


def _write(database: Database, commit: Commit) -> int:
    try:
        write_edits(database, commit.edits)
        return add_line(database, commit)
    except (OverflowError, UnicodeEncodeError) as error:
        sentence = _("A number is too large or a text has an invalid character; type it again.")
        raise Refusal(sentence) from error
