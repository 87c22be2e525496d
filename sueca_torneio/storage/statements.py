"""Everything that is done through the tables' models: making them, writing, and searching.

Importing sqlmodel takes as long as starting Qt. Loading a tournament does not need it, so this
module is imported only when it is first used, and the window has it imported in the background.
"""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from sqlalchemy import ColumnElement, NullPool, bindparam
from sqlalchemy.exc import StatementError
from sqlmodel import SQLModel, create_engine

from sueca_torneio.ledger.history import HistoryFilter
from sueca_torneio.storage.tables import table_named

Rows = Sequence[Mapping[str, Any]]


class Statements:
    """They take part in whatever transaction `driver` has begun."""

    def __init__(self, driver: sqlite3.Connection) -> None:
        engine = create_engine("sqlite://", creator=lambda: driver, poolclass=NullPool)
        self._connection = engine.connect()

    def close(self) -> None:
        with suppress(sqlite3.Error, StatementError):
            self._connection.close()

    def create_tables(self) -> None:
        with _driver_errors():
            SQLModel.metadata.create_all(self._connection, checkfirst=False)

    def insert(self, name: str, rows: Rows) -> int:
        """Of a single row, it returns the id."""
        with _driver_errors():
            return self._connection.execute(table_named(name).insert(), rows).lastrowid

    def update(self, name: str, rows: Rows) -> None:
        table = table_named(name)
        statement = table.update().where(table.c.id == bindparam("row_id"))
        with _driver_errors():
            self._connection.execute(statement, [{**row, "row_id": row["id"]} for row in rows])

    def delete(self, name: str, ids: Sequence[int]) -> None:
        table = table_named(name)
        statement = table.delete().where(table.c.id == bindparam("row_id"))
        with _driver_errors():
            self._connection.execute(statement, [{"row_id": each} for each in ids])

    def history(self, search: HistoryFilter) -> Sequence[Any]:
        """Newest first."""
        history, mention = table_named("history"), table_named("mention")
        line = history.c
        wanted: list[ColumnElement[bool]] = []
        if search.match is not None:
            wanted.append(line.match == search.match)
        if search.pair is not None:
            mentioning = mention.select().with_only_columns(mention.c.line)
            wanted.append(line.id.in_(mentioning.where(mention.c.pair == search.pair)))
        if search.author is not None:
            wanted.append(line.author_kind == search.author.kind.value)
            if search.author.name:
                wanted.append(line.author_name == search.author.name)
        if search.before is not None:
            wanted.append(line.id < search.before)
        if search.request is not None:
            wanted.append(line.request == search.request)
        query = history.select().where(*wanted).order_by(line.id.desc()).limit(search.limit)
        with _driver_errors():
            return self._connection.execute(query).all()


@contextmanager
def _driver_errors() -> Iterator[None]:
    """SQLAlchemy's wrapper quotes the values, which would put contacts in the log."""
    try:
        yield
    except StatementError as error:
        raise (error.orig or error) from None
