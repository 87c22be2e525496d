"""Looks at what a file says it is, in a way that cannot write to it or beside it."""

import hashlib
import sqlite3
from contextlib import closing
from pathlib import Path

from sueca_torneio.storage.database import connect

APPLICATION_ID = 0x53554543  # "SUEC"
_LOOK_ONLY = "mode=ro&immutable=1"


def marks_of(path: Path) -> tuple[int, int]:
    """Returns the file's application id and format version. Raises sqlite3's errors."""
    with closing(connect(path, _LOOK_ONLY)) as probe:
        (application,) = probe.execute("PRAGMA application_id").fetchone()
        return application, probe.execute("PRAGMA user_version").fetchone()[0]


def identity_of(path: Path) -> str | None:
    """Returns the identity of the event in a file of any version, or None if it cannot be read."""
    try:
        with closing(connect(path, _LOOK_ONLY)) as probe:
            if probe.execute("PRAGMA user_version").fetchone()[0] == 1:
                return version_1_identity(probe.execute(FIRST_LINE).fetchall())
            return str(probe.execute("SELECT identity FROM about").fetchall()[0][0])
    except (sqlite3.Error, IndexError, ValueError):
        return None


def kind_in(path: Path) -> str | None:
    """Returns the code of the kind of event in a file, or None if it cannot be read."""
    try:
        with closing(connect(path, _LOOK_ONLY)) as probe:
            if probe.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                return None
            return str(probe.execute("SELECT kind_of_event FROM about").fetchall()[0][0])
    except (sqlite3.Error, IndexError, ValueError):
        return None


FIRST_LINE = "SELECT time, author_kind, action, edits FROM history ORDER BY id LIMIT 1"


def version_1_identity(first_line: list[tuple[str, ...]]) -> str:
    """Derives an identity from FIRST_LINE, which a version 1 file shares with all its backups."""
    text = "\n".join(str(cell) for row in first_line for cell in row)
    return hashlib.sha256(text.encode()).hexdigest()[:32]
