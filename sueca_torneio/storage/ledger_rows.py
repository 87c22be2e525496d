"""Records as rows: loading a whole ledger, and writing the edits of a change."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import groupby, islice
from typing import Any, cast

from sueca_torneio.ledger.changes import Edit, Ledger, Record
from sueca_torneio.ledger.records import Call, Judge, Picture
from sueca_torneio.storage.columns import Columns, columns_of
from sueca_torneio.storage.database import Database
from sueca_torneio.tournament import records


@dataclass(frozen=True)
class Layout:
    """Where one kind of record is kept."""

    name: str
    kind: type[Record]

    @cached_property
    def columns(self) -> list[str]:
        return [name for columns in columns_of(self.kind).values() for name in columns.names]

    @cached_property
    def blanks(self) -> dict[str, Any]:
        """An empty value for each private column."""
        private = (each for each in fields(self.kind) if each.metadata.get("private"))
        return {each.name: b"" if each.type is bytes else "" for each in private}

    def row(self, record: Record) -> dict[str, Any]:
        cells: list[Any] = []
        for name, columns in columns_of(self.kind).items():
            cells += columns.spread(getattr(record, name))
        return dict(zip(self.columns, cells, strict=True))

    def record(self, row: Mapping[str, Any]) -> Record:
        values = [
            columns.gather(*map(row.get, columns.names)) if columns.gather else row.get(name)
            for name, columns in columns_of(self.kind).items()
        ]
        return self.kind(*cast(list[Any], values))

    def load(self, database: Database) -> dict[int, Record]:
        """Works down the columns and not along the rows, which keeps the loops out of Python."""
        own = columns_of(self.kind).values()
        # Compiling 22 statements, and wrapping each row, would double the time that this takes.
        selected = ", ".join(map(_selected, own))
        rows = database.sql(f"SELECT {selected} FROM [{self.name}] ORDER BY id")
        if not rows:
            return {}
        cells = zip(*rows, strict=True)
        ids, *values = (_gathered(columns, cells) for columns in own)
        return dict(zip(ids, map(self.kind, ids, *values), strict=True))


def _selected(columns: Columns) -> str:
    # The brackets matter: a missing column in double quotes would be read as text.
    names = ", ".join(f"[{name}]" for name in columns.names)
    return f"json_array({names})" if columns.unpack else names


def _gathered(columns: Columns, cells: Iterator[Sequence[Any]]) -> Iterable[Any]:
    if columns.unpack:
        return map(columns.unpack, next(cells))
    if columns.gather:
        return map(columns.gather, *islice(cells, len(columns.names)))
    return next(cells)


LAYOUTS = (
    Layout("event", records.Event),
    Layout("registration", records.RegistrationTerms),
    Layout("pair", records.Pair),
    Layout("contact", records.Contact),
    Layout("single", records.Single),
    Layout("substitution", records.Substitution),
    Layout("withdrawal", records.Withdrawal),
    Layout("draw", records.Draw),
    Layout("entrant", records.Entrant),
    Layout("match", records.Match),
    Layout("lineup", records.Lineup),
    Layout("entry", records.Entry),
    Layout("seating", records.Seating),
    Layout("closed_table", records.ClosedTable),
    Layout("round_note", records.RoundNote),
    Layout("early_end", records.EarlyEnd),
    Layout("adjustment", records.Adjustment),
    Layout("settlement", records.Settlement),
    Layout("prize", records.Prize),
    Layout("picture", Picture),
    Layout("judge", Judge),
    Layout("call", Call),
)
BY_KIND = {layout.kind: layout for layout in LAYOUTS}
BY_NAME = {layout.name: layout for layout in LAYOUTS}


def load_ledger(database: Database) -> Ledger:
    tables = {layout.kind: layout.load(database) for layout in LAYOUTS}
    sequences = database.sql("SELECT name, seq FROM sqlite_sequence")
    return Ledger(tables, {BY_NAME[name].kind: last for name, last in sequences if name in BY_NAME})


def write_edits(database: Database, edits: Iterable[Edit]) -> None:
    by_kind: dict[type[Record], list[Edit]] = defaultdict(list)
    for edit in edits:
        by_kind[type(edit.record)].append(edit)
    for kind, own in by_kind.items():
        layout, statements = BY_KIND[kind], database.statements
        for (adds, removes), run in groupby(own, lambda edit: (not edit.before, not edit.after)):
            changed = [edit.record for edit in run]
            if removes:
                statements.delete(layout.name, [record.id for record in changed])
            else:
                write = statements.insert if adds else statements.update
                write(layout.name, [layout.row(record) for record in changed])


def write_ledger(database: Database, ledger: Ledger) -> None:
    """Fills an empty file, and keeps the ids of removed records from being used again."""
    write_edits(database, (Edit(None, r) for kind in ledger.tables for r in ledger.all(kind)))
    for kind, last in ledger.last_ids.items():
        database.sql("DELETE FROM sqlite_sequence WHERE name = ?", BY_KIND[kind].name)
        database.sql("INSERT INTO sqlite_sequence VALUES (?, ?)", BY_KIND[kind].name, last)
