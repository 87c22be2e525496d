"""The tables of a .sueca file. A record's table has a column for each of its fields.

Codes are stored as their text, and dates and times in ISO form. Every foreign key is checked at
the commit, so a change may list its edits in any order.
"""

from typing import Any

from sqlalchemy import ForeignKey, Table
from sqlmodel import Field, SQLModel


def _refers_to(table: str) -> Any:
    key = ForeignKey(f"{table}.id", deferrable=True, initially="DEFERRED")
    # Without an index, removing each parent would read the whole of the child's table.
    return Field(sa_column_args=[key], index=True)


class Row(SQLModel):
    # No row is ever validated or built as an object, so start-up need not prepare for it.
    model_config = SQLModel.model_config | {"defer_build": True}
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: int = Field(primary_key=True)


class AboutRow(Row, table=True):
    __tablename__ = "about"
    kind_of_event: str


class EventRow(Row, table=True):
    __tablename__ = "event"
    name: str
    date: str | None
    place: str
    organiser: str
    clauses: str
    regulation: str


class RegistrationRow(Row, table=True):
    __tablename__ = "registration"
    cap: int
    fee_cents: int
    member_fee_cents: int | None
    fee_basis: str
    check_in_open: bool


class PairRow(Row, table=True):
    __tablename__ = "pair"
    player1: str
    player2: str
    name: str
    club: str
    reserve: str
    seed: int
    fixed_table: int
    admission: str
    checked_in: bool
    members: int
    paid: bool


class ContactRow(Row, table=True):
    __tablename__ = "contact"
    pair: int = _refers_to("pair")
    phone: str
    email: str
    notes: str


class SingleRow(Row, table=True):
    __tablename__ = "single"
    name: str
    club: str
    phone: str


class SubstitutionRow(Row, table=True):
    __tablename__ = "substitution"
    pair: int = _refers_to("pair")
    leaving: str
    joining: str


class WithdrawalRow(Row, table=True):
    __tablename__ = "withdrawal"
    pair: int = _refers_to("pair")
    stage: int
    disqualified: bool
    reason: str


class DrawRow(Row, table=True):
    __tablename__ = "draw"
    stage: int
    round: int
    seed: int
    method: str


class EntrantRow(Row, table=True):
    __tablename__ = "entrant"
    stage: int
    pair: int = _refers_to("pair")
    group: int
    late: bool


class MatchRow(Row, table=True):
    __tablename__ = "match"
    draw: int = _refers_to("draw")
    stage: int
    group: int
    round: int
    slot: int
    first_pair: int | None = _refers_to("pair")
    first_winner_of: int | None = _refers_to("match")
    first_loser_of: int | None = _refers_to("match")
    second_pair: int | None = _refers_to("pair")
    second_winner_of: int | None = _refers_to("match")
    second_loser_of: int | None = _refers_to("match")
    bracket: str
    timing: str
    dealer: int | None


class LineupRow(Row, table=True):
    __tablename__ = "lineup"
    match: int = _refers_to("match")
    first: int = _refers_to("pair")
    second: int = _refers_to("pair")


class EntryRow(Row, table=True):
    """`play` says which kind of play it is; the columns that other kinds use are null."""

    __tablename__ = "entry"
    match: int = _refers_to("match")
    play: str
    points: int | None
    all_tricks: int | None
    side: int | None
    marks: int | None
    against: int | None
    ruling: str | None
    hand: int | None
    on_sheet: int | None
    player: str | None
    trick: int | None
    suit: str | None
    note: str | None
    cards: str | None
    kind: str | None
    sanction: str | None
    amount: int | None
    sets: str | None
    hands: int | None
    judge: str


class SeatingRow(Row, table=True):
    __tablename__ = "seating"
    match: int = _refers_to("match")
    table: int


class ClosedTableRow(Row, table=True):
    __tablename__ = "closed_table"
    table: int


class RoundNoteRow(Row, table=True):
    __tablename__ = "round_note"
    stage: int
    round: int
    starts: str | None
    opened: bool


class EarlyEndRow(Row, table=True):
    __tablename__ = "early_end"
    stage: int


class AdjustmentRow(Row, table=True):
    __tablename__ = "adjustment"
    stage: int
    pair: int = _refers_to("pair")
    amount: int
    reason: str


class SettlementRow(Row, table=True):
    __tablename__ = "settlement"
    stage: int
    playoff: int
    pair: int = _refers_to("pair")
    rank: int
    by_lot: bool


class PrizeRow(Row, table=True):
    __tablename__ = "prize"
    place: int
    text: str


class PictureRow(Row, table=True):
    __tablename__ = "picture"
    use: str
    png: bytes


class JudgeRow(Row, table=True):
    __tablename__ = "judge"
    name: str
    code: str
    tables: str
    revoked: bool


class CallRow(Row, table=True):
    __tablename__ = "call"
    judge: int = _refers_to("judge")
    table: int | None


class HistoryRow(Row, table=True):
    """`match` is no foreign key, since a line outlives what it speaks of."""

    __tablename__ = "history"
    time: str
    author_kind: str
    author_name: str
    action: str
    facts: str
    reason: str
    edits: str
    follow_ons: str
    undoes: int | None = _refers_to("history")
    request: str | None = Field(unique=True)
    match: int | None = Field(index=True)


class MentionRow(Row, table=True):
    """A pair that a line of history speaks of."""

    __tablename__ = "mention"
    line: int
    pair: int = Field(index=True)


def table_named(name: str) -> Table:
    return SQLModel.metadata.tables[name]
