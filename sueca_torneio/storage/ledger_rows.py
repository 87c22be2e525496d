"""Records as rows: loading a whole ledger, and writing the edits of a change."""

from collections.abc import Iterable
from itertools import groupby

from sqlalchemy import bindparam
from sqlmodel import delete, insert, select, update

from sueca_torneio.ledger.changes import Edit, Ledger, Record, add
from sueca_torneio.storage.database import Database
from sueca_torneio.storage.schema import ROW_NAMED, ROW_OF
from sueca_torneio.storage.schema.base import RecordRow


def load_ledger(database: Database) -> Ledger:
    """Reads every record, and the highest id that each kind has had."""
    records = {kind: _load(database, row) for kind, row in ROW_OF.items()}
    sequences = database.sql("SELECT name, seq FROM sqlite_sequence")
    last_ids = {ROW_NAMED[name].record: last for name, last in sequences if name in ROW_NAMED}
    return Ledger(records, last_ids)


def write_edits(database: Database, edits: Iterable[Edit]) -> None:
    """Inserts, updates and deletes rows, with one statement for each run of like edits."""
    by_kind = sorted(edits, key=lambda edit: type(edit.record).__name__)
    for (kind, adds, removes), run in groupby(
        by_kind, lambda edit: (type(edit.record), not edit.before, not edit.after)
    ):
        row, records = ROW_OF[kind], [edit.record for edit in run]
        table = row.table_()
        own = table.c.id == bindparam("row_id")
        if adds:
            database.execute(insert(table), [row.to_cells(each) for each in records])
        elif removes:
            database.execute(delete(table).where(own), [{"row_id": each.id} for each in records])
        else:
            rows = [{**row.to_cells(each), "row_id": each.id} for each in records]
            database.execute(update(table).where(own), rows)


def write_ledger(database: Database, ledger: Ledger) -> None:
    """Fills an empty file, and keeps the ids of removed records from being used again."""
    write_edits(database, (add(record) for kind in ledger.records for record in ledger.all(kind)))
    for kind, last in ledger.last_ids.items():
        database.sql("DELETE FROM sqlite_sequence WHERE name = ?", ROW_OF[kind].table_().name)
        database.sql("INSERT INTO sqlite_sequence VALUES (?, ?)", ROW_OF[kind].table_().name, last)


def _load(database: Database, row: type[RecordRow]) -> dict[int, Record]:
    # Columns and not the class: building an ORM object for each hand would be far slower.
    table = row.table_()
    names, found = table.columns.keys(), database.fetch(select(*table.columns).order_by(table.c.id))
    records = (row.to_record(dict(zip(names, cells, strict=True))) for cells in found)
    return {record.id: record for record in records}
