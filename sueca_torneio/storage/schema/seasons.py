"""The tables that hold other events' results: a final's heats, and a championship's events."""

import datetime as dt
import json
from dataclasses import fields
from typing import Any

from sueca_torneio.championship import records
from sueca_torneio.ledger.results import EventResult, Finisher
from sueca_torneio.storage.schema.base import RecordRow, as_code, as_text, refers_to
from sueca_torneio.tournament import heats


def _write_result(result: EventResult) -> str:
    cells = {each.name: getattr(result, each.name) for each in fields(result)}
    return json.dumps(cells, ensure_ascii=False, default=dt.date.isoformat)


def _read_result(text: str) -> EventResult:
    cells = json.loads(text)
    date = dt.date.fromisoformat(cells["date"]) if cells["date"] else None
    finishers = tuple(map(_read_finisher, cells["finishers"]))
    if not finishers:
        raise ValueError("an event has no ranking")
    name, club_word = str(cells["name"]), str(cells["club_word"])
    return EventResult(name, date, club_word, finishers, int(cells["onward"]))


def _read_finisher(cells: Any) -> Finisher:
    place, number, players, name, club, qualified, disqualified = cells
    if int(place) < 1 or len(players) not in (1, 2):
        raise ValueError("a finisher has no place, or is no pair or player")
    named = tuple(map(str, players)), str(name), str(club)
    return Finisher(int(place), int(number), *named, bool(qualified), bool(disqualified))


class _HeatRow(RecordRow, table=True):
    __tablename__ = "heat"
    record = heats.Heat

    identity: str
    result: EventResult = as_text(_write_result, _read_result)


class _QualifierRow(RecordRow, table=True):
    __tablename__ = "qualifier"
    record = heats.Qualifier

    heat: int = refers_to("heat")
    number: int
    pair: int | None  # no foreign key, since it outlives a pair that is removed


class _IncludedEventRow(RecordRow, table=True):
    __tablename__ = "included_event"
    record = records.IncludedEvent

    identity: str
    result: EventResult = as_text(_write_result, _read_result)


class _NameDecisionRow(RecordRow, table=True):
    __tablename__ = "name_decision"
    record = records.NameDecision

    subject: records.Subject = as_code(records.Subject)
    written: str
    other: str
    same: bool


class _NamesakeRow(RecordRow, table=True):
    __tablename__ = "namesake"
    record = records.Namesake

    event: int = refers_to("included_event")
    number: int
    position: int
    written: str
    name: str
