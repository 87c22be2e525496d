"""Brings a file of an older format up to date, one numbered step at a time.

A step is plain SQL, and uses nothing of the present schema, so that it never changes once released.
It covers the tables, the rows that the history holds as JSON, and the stored regulation.
"""

import sqlite3

from sueca_torneio.storage.database import Database
from sueca_torneio.storage.migrations import version_2

_STEPS = (version_2.upgrade,)  # the first takes version 1 to 2
FORMAT_VERSION = len(_STEPS) + 1


def upgrade(database: Database) -> None:
    """Runs every step that the database lacks, in one transaction."""
    # With foreign keys on, rebuilding a table would delete or orphan the rows that refer to it.
    database.sql("PRAGMA foreign_keys = OFF")
    try:
        with database.transaction(writing=True):
            for step in _STEPS[database.pragma("user_version") - 1 :]:
                step(database)
            if database.sql("PRAGMA foreign_key_check"):
                raise sqlite3.IntegrityError("a row refers to one that is missing")
            database.sql(f"PRAGMA user_version = {FORMAT_VERSION}")
    finally:
        database.sql("PRAGMA foreign_keys = ON")
