"""Making a tournament's database, and making sure of one before it is used."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sueca_torneio.language import Refusal
from sueca_torneio.ledger.changes import Ledger
from sueca_torneio.storage import errors
from sueca_torneio.storage.database import Database, connect
from sueca_torneio.storage.errors import reading_from, sqlite_code, unusable
from sueca_torneio.storage.format import APPLICATION_ID, FORMAT_VERSION, KIND_OF_EVENT
from sueca_torneio.storage.history_rows import last_line_id
from sueca_torneio.storage.ledger_rows import load_ledger
from sueca_torneio.tournament.records import ONLY, Draw, Entrant, Event, Match, RegistrationTerms


@contextmanager
def new_database(path: Path) -> Iterator[Database]:
    """Gives an empty tournament, inside the transaction that makes it."""
    with closing(Database(path, create=True)) as database, database.transaction(writing=True):
        database.sql(f"PRAGMA application_id = {APPLICATION_ID}")
        database.sql(f"PRAGMA user_version = {FORMAT_VERSION}")
        database.statements.create_tables()
        database.sql("INSERT INTO about (kind_of_event) VALUES (?)", KIND_OF_EVENT)
        yield database


def recognise(path: Path) -> None:
    """Refuses what is plainly not ours, in a way that cannot write to it or beside it."""
    with reading_from(path):
        if not path.exists():
            raise unusable(errors.MISSING, path)
        if not path.is_file():
            raise unusable(errors.FOREIGN, path)
        if path.stat().st_size == 0:
            raise unusable(errors.EMPTY, path)
        try:
            with closing(connect(path, "mode=ro&immutable=1")) as probe:
                (application,) = probe.execute("PRAGMA application_id").fetchone()
                (version,) = probe.execute("PRAGMA user_version").fetchone()
        except sqlite3.DatabaseError as error:
            if sqlite_code(error) == sqlite3.SQLITE_NOTADB:
                raise unusable(errors.FOREIGN, path) from error
            # A file caught in the middle of a write looks damaged until its journal is read.
            return
    if application != APPLICATION_ID:
        raise unusable(errors.FOREIGN, path)
    if version > FORMAT_VERSION:
        raise unusable(errors.NEWER, path)


def load(database: Database, path: Path, check: str = "quick_check") -> tuple[Ledger, int]:
    """The records and the id of the last line of history, both as they were at one instant."""
    with reading_from(path), database.transaction(writing=False):
        if database.pragma("application_id") != APPLICATION_ID:
            raise unusable(errors.FOREIGN, path)
        version = database.pragma("user_version")
        if version > FORMAT_VERSION:
            raise unusable(errors.NEWER, path)
        if version < FORMAT_VERSION or database.pragma(f"{check}(1)") != "ok":
            raise unusable(errors.DAMAGED, path)
        if database.sql("SELECT kind_of_event FROM about")[0][0] != KIND_OF_EVENT:
            raise unusable(errors.NEWER, path)
        try:
            ledger = load_ledger(database)
        except Refusal as error:
            raise unusable(errors.DAMAGED, path) from error
        if not _is_whole(ledger) or database.sql("PRAGMA foreign_key_check"):
            raise unusable(errors.DAMAGED, path)
        return ledger, last_line_id(database)


def _is_whole(ledger: Ledger) -> bool:
    """What a tournament cannot be without, and no foreign key can ask for."""
    if ONLY not in ledger.by_id(Event) or ONLY not in ledger.by_id(RegistrationTerms):
        return False
    drawn = sorted({draw.stage for draw in ledger.all(Draw)})
    planned = range(1, len(ledger.by_id(Event)[ONLY].regulation.stages) + 1)
    entrants = {(entrant.stage, entrant.pair) for entrant in ledger.all(Entrant)}
    return drawn == list(planned[: len(drawn)]) and all(
        (match.stage, side) in entrants
        for match in ledger.all(Match)
        for side in (match.first, match.second)
        if isinstance(side, int)
    )
