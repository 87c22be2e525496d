"""The tables that every kind of event uses: what the file is, its history, and its people."""

import datetime as dt

from sqlmodel import Field

from sueca_torneio.ledger import records
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.history import AuthorKind
from sueca_torneio.storage.schema.base import RecordRow, Row, as_code, as_iso, as_json, refers_to


class AboutRow(Row, table=True):
    """The one row that says which event this is. Copies and backups share its `identity`."""

    __tablename__ = "about"

    kind_of_event: str
    identity: str


class HistoryRow(Row, table=True):
    """A line of history. `match` is no foreign key, since a line outlives what it speaks of."""

    __tablename__ = "history"

    time: dt.datetime = as_iso(dt.datetime)
    author_kind: AuthorKind = as_code(AuthorKind)
    author_name: str
    action: Action = as_code(Action)
    facts: str
    reason: str
    edits: str
    follow_ons: str
    undoes: int | None = refers_to("history")
    request: str | None = Field(unique=True)
    match: int | None = Field(index=True)


class MentionRow(Row, table=True):
    """A pair, or in an event for individuals a player, that a line of history speaks of."""

    __tablename__ = "mention"

    line: int
    pair: int = Field(index=True)


class _PlayerRow(RecordRow, table=True):
    __tablename__ = "player"
    record = records.Player

    name: str


class _PictureRow(RecordRow, table=True):
    __tablename__ = "picture"
    record = records.Picture

    use: records.PictureUse = as_code(records.PictureUse)
    png: bytes


class _JudgeRow(RecordRow, table=True):
    __tablename__ = "judge"
    record = records.Judge

    name: str
    code: str
    tables: tuple[int, ...] = as_json(lambda tables: tuple(map(int, tables)))
    revoked: bool


class _CallRow(RecordRow, table=True):
    __tablename__ = "call"
    record = records.Call

    judge: int = refers_to("judge")
    table: int | None


class _PaymentRow(RecordRow, table=True):
    __tablename__ = "payment"
    record = records.Payment

    cents: int
    purpose: records.Purpose = as_code(records.Purpose)
    account: int | None  # no foreign key, since the money outlives a pair that is removed
    method: str
    description: str
    name: str
    time: dt.datetime | None = as_iso(dt.datetime)
