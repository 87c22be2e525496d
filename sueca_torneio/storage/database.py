"""One connection to one SQLite file, set up so that a commit survives a power cut."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

if TYPE_CHECKING:
    from sueca_torneio.storage.statements import Statements

BUSY_SECONDS = 5


def connect(path: Path, options: str) -> sqlite3.Connection:
    # Path.as_uri would make a network share's server the authority, which SQLite refuses.
    name = quote(os.fsencode(path.absolute().as_posix()), safe="/:")
    return sqlite3.connect(
        f"file://{'' if name.startswith('/') else '/'}{name}?{options}",
        uri=True,
        timeout=BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )


class Database:
    """Whoever owns it lets in one thread at a time. Its errors are sqlite3's own."""

    def __init__(self, path: Path, *, create: bool = False, read_only: bool = False) -> None:
        # A reader opens for writing too, or it could not roll back what a killed writer left.
        self._driver = connect(path, "mode=rwc" if create else "mode=rw")
        try:
            self.sql("PRAGMA foreign_keys = ON")
            self.sql("PRAGMA synchronous = EXTRA")
            # As it is on Windows, so that erasing never comes to rely on it.
            self.sql("PRAGMA secure_delete = OFF")
            self.sql("PRAGMA trusted_schema = OFF")
            self.sql(f"PRAGMA query_only = {int(read_only)}")
        except BaseException:
            self._driver.close()
            raise
        self._statements: Statements | None = None

    @property
    def statements(self) -> "Statements":
        return self._connect_statements()

    def _connect_statements(self) -> "Statements":
        if self._statements is None:
            from sueca_torneio.storage.statements import Statements

            self._statements = Statements(self._driver)
        return self._statements

    def close(self) -> None:
        if self._statements:
            self._statements.close()
        self._driver.close()

    def sql(self, text: str, *values: object) -> list[Any]:
        return self._driver.execute(text, values).fetchall()

    def pragma(self, name: str) -> Any:
        return self.sql(f"PRAGMA {name}")[0][0]

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[None]:
        if writing:
            # Before the transaction, since SQLAlchemy rolls back when it first connects.
            self._connect_statements()
        self.sql("BEGIN IMMEDIATE" if writing else "BEGIN")
        try:
            yield
            self.sql("COMMIT")
        except BaseException:
            # Where even this fails, the journal is left for the next reader to roll back.
            with suppress(sqlite3.Error):
                self._driver.rollback()
            raise

    def copy_to(self, path: Path) -> None:
        target = connect(path, "mode=rwc")
        try:
            # The target is a scratch file until it is whole, so it needs no journal.
            target.execute("PRAGMA journal_mode = OFF")
            self._driver.backup(target, progress=_give_up_when_busy)
        finally:
            target.close()


def _give_up_when_busy(status: int, _remaining: int, _total: int) -> None:
    """Python would otherwise try again for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        error = sqlite3.OperationalError("database is locked")
        error.sqlite_errorcode = status
        raise error
