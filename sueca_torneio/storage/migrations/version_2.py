"""From version 1 to 2: the event gets an identity, each player a record, and tables new columns.

Version 1 held names. Each different name that a pair has had, or a lone player, becomes a player.
"""

import json
from collections.abc import Mapping
from typing import Any

from sueca_torneio.storage.database import Database
from sueca_torneio.storage.header import FIRST_LINE, version_1_identity
from sueca_torneio.storage.migrations.version_2_order import cells_from_history
from sueca_torneio.storage.migrations.version_2_payments import Marks

_TEXT, _NUMBER, _FLAG = "VARCHAR NOT NULL", "INTEGER NOT NULL", "BOOLEAN NOT NULL"
_DEFERRED = "DEFERRABLE INITIALLY DEFERRED"
_MAYBE_PLAYER = f"INTEGER REFERENCES player (id) {_DEFERRED}"
_PLAYER = f"INTEGER NOT NULL REFERENCES player (id) {_DEFERRED}"
_ROUND = {
    **{"number": _NUMBER, "seed": _NUMBER, "method": _TEXT, "final": _FLAG},
    **{"resting": _TEXT, "ahead": _TEXT},
}

# The tables that are new or rebuilt, with their columns besides `id`.
_TABLES = {
    "about": {"kind_of_event": _TEXT, "identity": _TEXT},
    "player": {"name": _TEXT},
    "dismissed_call": dict.fromkeys(("seating", "table"), _NUMBER),
    "printed_sheet": dict.fromkeys(("match", "first", "second"), _NUMBER),
    "pair": {
        **{"player1": _PLAYER, "player2": _PLAYER, "name": _TEXT, "club": _TEXT},
        **{"reserve": _MAYBE_PLAYER, "seed": _NUMBER, "fixed_table": _NUMBER, "admission": _TEXT},
        **{"checked_in": _FLAG, "members": _NUMBER},
    },
    "draft": dict.fromkeys(("draw", "entrants", "matches", "inputs", "swaps"), _TEXT),
    "payment": {
        **{"cents": _NUMBER, "purpose": _TEXT, "account": "INTEGER", "method": _TEXT},
        **{"description": _TEXT, "name": _TEXT, "time": "VARCHAR"},
    },
    "single": {"player": _PLAYER, "club": _TEXT, "phone": _TEXT},
    "substitution": {
        "pair": f"INTEGER NOT NULL REFERENCES pair (id) {_DEFERRED}",
        **{"leaving": _PLAYER, "joining": _PLAYER},
        **{"seat": _NUMBER, "match": "INTEGER", "played_before": _TEXT},
    },
    "individuals_settings": {"individuals": _TEXT, "italiana": _TEXT},
    "participant": {
        **{"club": _TEXT, "presence": _TEXT, "checked_in": _FLAG, "member": _FLAG},
        **{"phone": _TEXT, "email": _TEXT, "notes": _TEXT},
    },
    "round": _ROUND,
    "round_draft": {**_ROUND, "tables": _TEXT, "inputs": _TEXT},
    "italiana_match": {"round": _NUMBER, "players": _TEXT, "table": "INTEGER", "dealer": _NUMBER},
    "italiana_entry": {
        **{"match": f"INTEGER NOT NULL REFERENCES italiana_match (id) {_DEFERRED}", "play": _TEXT},
        **dict.fromkeys(("bidder", "bid", "partner", "points"), "INTEGER"),
        **{"trumps": "VARCHAR", "called": "VARCHAR", "offender": "INTEGER", "renuncia": "BOOLEAN"},
        **{"note": "VARCHAR", "totals": "VARCHAR", "judge": _TEXT, "time": "VARCHAR"},
    },
    "player_adjustment": {"player": _PLAYER, "amount": _NUMBER, "reason": _TEXT},
    "heat": {"identity": _TEXT, "result": _TEXT},
    "qualifier": {
        "heat": f"INTEGER NOT NULL REFERENCES heat (id) {_DEFERRED}",
        **{"number": _NUMBER, "pair": "INTEGER"},
    },
    "included_event": {"identity": _TEXT, "result": _TEXT},
    "name_decision": {"subject": _TEXT, "written": _TEXT, "other": _TEXT, "same": _FLAG},
    "namesake": {
        "event": f"INTEGER NOT NULL REFERENCES included_event (id) {_DEFERRED}",
        **{"number": _NUMBER, "position": _NUMBER, "written": _TEXT, "name": _TEXT},
    },
    "tie_order": {"players": _TEXT, "by_lot": _FLAG},
}
# The columns that are added to other tables.
_COLUMNS = {
    "registration": {"re_entry_fee_cents": f"{_NUMBER} DEFAULT 0"},
    "adjustment": {"round": f"{_NUMBER} DEFAULT 0"},
    "withdrawal": {"round": f"{_NUMBER} DEFAULT 0"},
    "match": {"starts": "VARCHAR"},
    "entry": {"time": "VARCHAR", "was_pending": "BOOLEAN"},
    "seating": {"time": "VARCHAR", "waiting_since": "VARCHAR"},
}
# The columns that held a name, and what each is called now that it holds a player.
_NAMES = {
    "pair": {"player1": "player1", "player2": "player2", "reserve": "reserve"},
    "single": {"name": "player"},
    "substitution": {"leaving": "leaving", "joining": "joining"},
}

_Row = dict[str, Any]


def upgrade(database: Database) -> None:
    """Upgrades a version 1 database, inside the caller's transaction."""
    identity, players = version_1_identity(database.sql(FIRST_LINE)), _Players()
    told = cells_from_history(database.sql("SELECT action, edits FROM history ORDER BY id"))
    # The history comes first, so that a file and its older backups number their players alike.
    lines = "SELECT id, time, action, facts, edits FROM history WHERE action != 'record'"
    marks = Marks(database)
    for line, time, action, facts, text in database.sql(f"{lines} ORDER BY id"):
        marks.convert(edits := json.loads(text), time)
        _upgrade_line(database, players, line, action, json.loads(facts), edits)
    present: dict[int, str] = {}
    rows = {"about": [{**row, "identity": identity} for row in _rows(database, "about")]}
    for table in _NAMES:
        rows[table] = [players.convert(table, row, present) for row in _rows(database, table)]
    for row in rows["substitution"]:
        cells = told.get(("substitution", row["id"]), {"seat": 1, "played_before": []})
        row.update(cells, played_before=json.dumps(cells["played_before"]))
    rows["payment"] = [marks.payment(row) for row in rows["pair"] if row["paid"]]
    rows["player"] = [{"id": number, "name": name} for number, name in sorted(present.items())]
    last_ids = dict(database.sql("SELECT name, seq FROM sqlite_sequence"), player=players.count)
    last_ids["payment"] = max([marks.last_id, *(row["id"] for row in rows["payment"])])
    for table, columns in _TABLES.items():
        _rebuild(database, table, columns, rows.get(table, []), last_ids.get(table, 0))
    for table, columns in _COLUMNS.items():
        for name, kind in columns.items():
            database.sql(f"ALTER TABLE {table} ADD COLUMN [{name}] {kind}")
    for (table, number), cells in told.items():
        if table == "adjustment":
            database.sql("UPDATE adjustment SET round = ? WHERE id = ?", cells["round"], number)


class _Players:
    """Numbers the players as they are met."""

    def __init__(self) -> None:
        self._ids: dict[tuple[object, ...], int] = {}

    @property
    def count(self) -> int:
        return len(self._ids)

    def convert(self, table: str, row: _Row, met: dict[int, str]) -> _Row:
        """Returns the row with players for its names, and notes those players in `met`."""
        converted = {key: cell for key, cell in row.items() if key not in _NAMES[table]}
        owner, earlier = row.get("pair", row["id"]), list[str]()
        for old, new in _NAMES[table].items():
            if name := row.get(old):
                # A pair's reserve, or the second of two with one name, is another person.
                key = table == "single", owner, name, old == "reserve", name in earlier
                converted[new] = self._ids.setdefault(key, len(self._ids) + 1)
                met[converted[new]] = name
                earlier.append(name)
        return converted


def _upgrade_line(
    database: Database, players: _Players, line: int, action: str, facts: _Row, edits: list[Any]
) -> None:
    named: tuple[dict[int, str], dict[int, str]] = {}, {}  # before and after
    for edit in edits:
        table, row = edit[0], edit[1] or edit[2]
        if table == "substitution" and "substitute" in (action, facts.get("undone")):
            facts["players"] = [row["leaving"], row["joining"]]
        if table in _NAMES:
            edit[1:] = (
                each and players.convert(table, each, met)
                for each, met in zip(edit[1:], named, strict=True)
            )
    before, after = named
    if before or after:
        edits += [["player", {"id": n, "name": before[n]}, None] for n in before if n not in after]
        edits += [["player", None, {"id": n, "name": after[n]}] for n in after if n not in before]
        texts = (json.dumps(each, ensure_ascii=False) for each in (facts, edits))
        database.sql("UPDATE history SET facts = ?, edits = ? WHERE id = ?", *texts, line)


def _rows(database: Database, table: str) -> list[_Row]:
    names = [column[1] for column in database.sql(f"PRAGMA table_info({table})")]
    rows = database.sql(f"SELECT * FROM {table} ORDER BY id")
    return [dict(zip(names, row, strict=True)) for row in rows]


def _rebuild(
    database: Database, table: str, columns: Mapping[str, str], rows: list[_Row], last_id: int
) -> None:
    declared = ", ".join(f"[{name}] {kind}" for name, kind in columns.items())
    database.sql(f"DROP TABLE IF EXISTS {table}")
    database.sql(f"CREATE TABLE {table} (id {_NUMBER} PRIMARY KEY AUTOINCREMENT, {declared})")
    for name, kind in columns.items():
        if "REFERENCES" in kind:
            database.sql(f"CREATE INDEX ix_{table}_{name} ON {table} ([{name}])")
    for row in rows:
        cells = row["id"], *map(row.get, columns)
        database.sql(f"INSERT INTO {table} VALUES ({', '.join('?' * len(cells))})", *cells)
    database.sql("DELETE FROM sqlite_sequence WHERE name = ?", table)
    database.sql("INSERT INTO sqlite_sequence VALUES (?, ?)", table, last_id)
