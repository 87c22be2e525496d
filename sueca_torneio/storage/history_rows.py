"""The history in the file: adding a line, and finding lines."""

import datetime as dt
import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sueca_torneio.storage.database import Database
from sueca_torneio.storage.rows import BY_KIND, BY_NAME, Layout
from sueca_torneio.tournament.history import Author, AuthorKind, HistoryLine
from sueca_torneio.tournament.ledger import Change, Edit, Record


@dataclass(frozen=True, slots=True)
class Deed:
    """A change with everything that its line of history needs."""

    change: Change
    author: Author
    follow_ons: tuple[Edit, ...] = ()
    request: str = ""
    undoes: int | None = None

    @property
    def edits(self) -> tuple[Edit, ...]:
        return (*self.change.edits, *self.follow_ons)


@dataclass(frozen=True, slots=True)
class Search:
    """Which lines are wanted. What is None does not narrow it."""

    match: int | None = None
    pair: int | None = None
    author: Author | None = None  # with no name, any author of that kind
    before: int | None = None
    limit: int | None = None
    request: str | None = None


def add_line(database: Database, deed: Deed) -> int:
    change = deed.change
    row = {
        "time": dt.datetime.now().astimezone().isoformat(timespec="seconds"),
        "author_kind": deed.author.kind.value,
        "author_name": deed.author.name,
        "action": change.action,
        "facts": _json(dict(change.facts)),
        "reason": change.reason,
        "edits": _write_edits(change.edits),
        "follow_ons": _write_edits(deed.follow_ons),
        "undoes": deed.undoes,
        "request": deed.request or None,
        "match": change.facts.get("match"),
    }
    line = database.statements.insert("history", [row])
    if pairs := set(change.facts.get("pairs", ())) - {None}:
        mentions = [{"line": line, "pair": pair} for pair in sorted(pairs)]
        database.statements.insert("mention", mentions)
    return line


def last_line_id(database: Database) -> int:
    return int(database.sql("SELECT coalesce(max(id), 0) FROM history")[0][0])


def find_lines(database: Database, search: Search) -> list[HistoryLine]:
    """Newest first."""
    return [_read_line(row) for row in database.statements.history(search)]


def _read_line(row: Any) -> HistoryLine:
    return HistoryLine(
        row.id,
        dt.datetime.fromisoformat(row.time),
        Author(AuthorKind(row.author_kind), row.author_name),
        row.action,
        json.loads(row.facts),
        row.reason,
        _read_edits(row.edits),
        _read_edits(row.follow_ons),
        row.undoes,
    )


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)


def _write_edits(edits: Iterable[Edit]) -> str:
    written = []
    for edit in edits:
        layout = BY_KIND[type(edit.record)]
        written.append([layout.name, _public(layout, edit.before), _public(layout, edit.after)])
    return _json(written)


def _public(layout: Layout, record: Record | None) -> dict[str, Any] | None:
    if record is None:
        return None
    cells = layout.row(record).items()
    return {name: cell for name, cell in cells if cell is not None and name not in layout.blanks}


def _read_edits(text: str) -> tuple[Edit, ...]:
    return tuple(
        Edit(_record(BY_NAME[name], before), _record(BY_NAME[name], after))
        for name, before, after in json.loads(text)
    )


def _record(layout: Layout, cells: dict[str, Any] | None) -> Record | None:
    return None if cells is None else layout.record(cells | layout.blanks)
