"""The tables of a tournament of pairs. tournament/records.py says what each field means."""

import datetime as dt
import json
from functools import lru_cache
from typing import Any

from sueca_torneio.game import plays
from sueca_torneio.ledger.changes import Record
from sueca_torneio.storage.schema.base import (
    Cells,
    RecordRow,
    as_code,
    as_iso,
    as_json,
    as_text,
    refers_to,
)
from sueca_torneio.tournament import records
from sueca_torneio.tournament.regulation.settings import Regulation
from sueca_torneio.tournament.regulation.toml_file import read_regulation, write_regulation

PLAYS: dict[str, type[plays.Play]] = {
    "points": plays.PointsHand,
    "marks": plays.MarksHand,
    "redeal": plays.Redeal,
    "claim": plays.Claim,
    "offence": plays.Offence,
    "typed_score": plays.TypedScore,
    "running_score": plays.RunningScore,
    "closing_score": plays.ClosingScore,
    "no_show": plays.NoShow,
}
_PLAY_CODES = {kind: code for code, kind in PLAYS.items()}
_FEEDERS: dict[str, Any] = {"winner_of": records.WinnerOf, "loser_of": records.LoserOf}


def _read_couples(couples: Any) -> tuple[tuple[int, int], ...]:
    return tuple((int(first), int(second)) for first, second in couples)


# Twenty thousand hands are a hundred or so different plays, so equal ones share one object.
@lru_cache(maxsize=4096)
def _play(kind: type[plays.Play], *cells: Any) -> plays.Play:
    values: dict[str, Any] = dict(zip(kind.__match_args__, cells, strict=True))
    for name in values.keys() & {"side", "against"}:
        values[name] = None if values[name] is None else plays.Side(values[name])
    return kind(**values)


class _EventRow(RecordRow, table=True):
    __tablename__ = "event"
    record = records.EventDetails

    name: str
    date: dt.date | None = as_iso(dt.date)
    place: str
    organiser: str
    clauses: str
    regulation: Regulation = as_text(write_regulation, read_regulation)


class _RegistrationRow(RecordRow, table=True):
    __tablename__ = "registration"
    record = records.RegistrationTerms

    cap: int
    fee_cents: int
    member_fee_cents: int | None
    fee_basis: records.FeeBasis = as_code(records.FeeBasis)
    check_in_open: bool
    re_entry_fee_cents: int


class _PairRow(RecordRow, table=True):
    __tablename__ = "pair"
    record = records.PairRecord

    player1: int = refers_to("player")
    player2: int = refers_to("player")
    name: str
    club: str
    reserve: int | None = refers_to("player")
    seed: int
    fixed_table: int
    admission: records.Admission = as_code(records.Admission)
    checked_in: bool
    members: int


class _ContactRow(RecordRow, table=True):
    __tablename__ = "contact"
    record = records.Contact

    pair: int = refers_to("pair")
    phone: str
    email: str
    notes: str


class _SingleRow(RecordRow, table=True):
    __tablename__ = "single"
    record = records.Single

    player: int = refers_to("player")
    club: str
    phone: str


class _SubstitutionRow(RecordRow, table=True):
    __tablename__ = "substitution"
    record = records.Substitution

    pair: int = refers_to("pair")
    leaving: int = refers_to("player")
    joining: int = refers_to("player")
    seat: int
    match: int | None  # no foreign key, since a draw that is taken back takes its matches
    played_before: tuple[int, ...] = as_json(lambda ids: tuple(map(int, ids)))


class _WithdrawalRow(RecordRow, table=True):
    __tablename__ = "withdrawal"
    record = records.Withdrawal

    pair: int = refers_to("pair")
    stage: int
    disqualified: bool
    reason: str
    round: int


class _DrawRow(RecordRow, table=True):
    __tablename__ = "draw"
    record = records.Draw

    stage: int
    round: int
    seed: int
    method: records.DrawMethod = as_code(records.DrawMethod)


class _EntrantRow(RecordRow, table=True):
    __tablename__ = "entrant"
    record = records.Entrant

    stage: int
    pair: int = refers_to("pair")
    group: int
    late: bool


class _MatchRow(RecordRow, table=True):
    __tablename__ = "match"
    record = records.Match

    draw: int = refers_to("draw")
    stage: int
    group: int
    round: int
    slot: int
    first_pair: int | None = refers_to("pair")
    first_winner_of: int | None = refers_to("match")
    first_loser_of: int | None = refers_to("match")
    second_pair: int | None = refers_to("pair")
    second_winner_of: int | None = refers_to("match")
    second_loser_of: int | None = refers_to("match")
    bracket: records.Bracket = as_code(records.Bracket)
    timing: records.Timing = as_code(records.Timing)
    dealer: int | None
    starts: dt.datetime | None = as_iso(dt.datetime)

    @classmethod
    def to_cells(cls, record: Any) -> dict[str, Any]:
        cells = super().to_cells(record)
        for side in ("first", "second"):
            source = cells.pop(side)
            cells[f"{side}_pair"] = source if isinstance(source, int) else None
            for name, kind in _FEEDERS.items():
                cells[f"{side}_{name}"] = source.match if isinstance(source, kind) else None
        return cells

    @classmethod
    def to_record(cls, cells: Cells) -> Record:
        values = dict(cells)
        for side in ("first", "second"):
            values[side] = values.pop(f"{side}_pair")
            for name, kind in _FEEDERS.items():
                if (match := values.pop(f"{side}_{name}")) is not None:
                    values[side] = kind(match)
        return records.Match(**values)


def _as_rows(row: type[RecordRow]) -> Any:
    """Declares a column that holds rows of another table, as JSON."""
    return as_text(
        lambda rows: json.dumps([row.to_cells(each) for each in rows]),
        lambda text: tuple(_from_json(row, cells) for cells in json.loads(text)),
    )


def _from_json(row: type[RecordRow], cells: dict[str, Any]) -> Record:
    codes = {"method": records.DrawMethod, "bracket": records.Bracket, "timing": records.Timing}
    return row.to_record(cells | {name: codes[name](cells[name]) for name in cells.keys() & codes})


class _DraftRow(RecordRow, table=True):
    __tablename__ = "draft"
    record = records.Draft

    draw: records.Draw = as_text(
        lambda draw: json.dumps(_DrawRow.to_cells(draw)),
        lambda text: _from_json(_DrawRow, json.loads(text)),
    )
    entrants: tuple[records.Entrant, ...] = _as_rows(_EntrantRow)
    matches: tuple[records.Match, ...] = _as_rows(_MatchRow)
    inputs: str
    swaps: tuple[tuple[int, int], ...] = as_json(_read_couples)


class _LineupRow(RecordRow, table=True):
    __tablename__ = "lineup"
    record = records.Lineup

    match: int = refers_to("match")
    first: int = refers_to("pair")
    second: int = refers_to("pair")


class _EntryRow(RecordRow, table=True):
    """A match's entries. `play` says which kind each is; the other kinds' columns are null."""

    __tablename__ = "entry"
    record = records.Entry

    match: int = refers_to("match")
    play: str
    points: int | None
    all_tricks: bool | None
    side: int | None
    marks: int | None
    against: int | None
    ruling: plays.Ruling | None = as_code(plays.Ruling)
    hand: int | None
    on_sheet: bool | None
    player: str | None
    trick: int | None
    suit: str | None
    note: str | None
    cards: str | None
    kind: plays.OffenceKind | None = as_code(plays.OffenceKind)
    sanction: plays.Sanction | None = as_code(plays.Sanction)
    amount: int | None
    sets: tuple[plays.SetScore, ...] | None = as_json(_read_couples)
    hands: int | None
    judge: str
    time: dt.datetime | None = as_iso(dt.datetime)
    was_pending: bool | None

    @classmethod
    def to_cells(cls, record: Any) -> dict[str, Any]:
        play = {**super().to_cells(record.play), "play": _PLAY_CODES[type(record.play)]}
        return dict.fromkeys(cls.table_().columns.keys()) | super().to_cells(record) | play

    @classmethod
    def to_record(cls, cells: Cells) -> Record:
        kind: Any = PLAYS[cells["play"]]
        play = _play(kind, *[cells[name] for name in kind.__match_args__])
        about = cells["id"], cells["match"], play, cells["judge"], bool(cells["was_pending"])
        return records.Entry(*about, time=cells["time"])


class _SeatingRow(RecordRow, table=True):
    __tablename__ = "seating"
    record = records.Seating

    match: int = refers_to("match")
    table: int
    time: dt.datetime | None = as_iso(dt.datetime)
    waiting_since: dt.datetime | None = as_iso(dt.datetime)


class _DismissedCallRow(RecordRow, table=True):
    __tablename__ = "dismissed_call"
    record = records.DismissedCall

    # No foreign keys, here or in printed_sheet: such a note must never bar an undo.
    seating: int
    table: int


class _PrintedSheetRow(RecordRow, table=True):
    __tablename__ = "printed_sheet"
    record = records.PrintedSheet

    match: int
    first: int
    second: int


class _ClosedTableRow(RecordRow, table=True):
    __tablename__ = "closed_table"
    record = records.ClosedTable

    table: int


class _RoundNoteRow(RecordRow, table=True):
    __tablename__ = "round_note"
    record = records.RoundNote

    stage: int
    round: int
    starts: dt.datetime | None = as_iso(dt.datetime)
    opened: bool


class _EarlyEndRow(RecordRow, table=True):
    __tablename__ = "early_end"
    record = records.EarlyEnd

    stage: int


class _AdjustmentRow(RecordRow, table=True):
    __tablename__ = "adjustment"
    record = records.Adjustment

    stage: int
    pair: int = refers_to("pair")
    amount: int
    reason: str
    round: int


class _SettlementRow(RecordRow, table=True):
    __tablename__ = "settlement"
    record = records.Settlement

    stage: int
    playoff: int
    pair: int = refers_to("pair")
    rank: int
    by_lot: bool


class _PrizeRow(RecordRow, table=True):
    __tablename__ = "prize"
    record = records.Prize

    place: int
    text: str
