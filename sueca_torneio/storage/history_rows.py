"""The history in the file: adding a line, and finding lines."""

import datetime as dt
import json
from collections.abc import Iterable
from typing import Any

from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Edit, Record
from sueca_torneio.ledger.history import Author, AuthorKind, Commit, HistoryFilter, HistoryLine
from sueca_torneio.storage.database import Database
from sueca_torneio.storage.ledger_rows import BY_KIND, BY_NAME, Layout


def add_line(database: Database, commit: Commit) -> int:
    change = commit.change
    row = {
        "time": dt.datetime.now().astimezone().isoformat(timespec="seconds"),
        "author_kind": commit.author.kind.value,
        "author_name": commit.author.name,
        "action": change.action,
        "facts": _json(dict(change.facts)),
        "reason": change.reason,
        "edits": _write_edits(change.edits),
        "follow_ons": _write_edits(commit.follow_ons),
        "undoes": commit.undoes,
        "request": commit.request or None,
        "match": change.facts.get("match"),
    }
    line = database.statements.insert("history", [row])
    if pairs := set(change.facts.get("pairs", ())) - {None}:
        mentions = [{"line": line, "pair": pair} for pair in sorted(pairs)]
        database.statements.insert("mention", mentions)
    return line


def last_line_id(database: Database) -> int:
    return int(database.sql("SELECT coalesce(max(id), 0) FROM history")[0][0])


def find_lines(database: Database, search: HistoryFilter) -> list[HistoryLine]:
    """Newest first."""
    return [_read_line(row) for row in database.statements.history(search)]


def _read_line(row: Any) -> HistoryLine:
    return HistoryLine(
        row.id,
        dt.datetime.fromisoformat(row.time),
        Author(AuthorKind(row.author_kind), row.author_name),
        Action(row.action),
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
