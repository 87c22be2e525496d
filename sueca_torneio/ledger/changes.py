"""Records, and changes to them. Knows nothing of pairs or of sueca.

A change is rows before and after. Applying it is the action, showing it is the preview, and
reversing it is the undo.
"""

import datetime as dt
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from types import MappingProxyType
from typing import Any, TypeVar, cast

from sueca_torneio.ledger.actions import Action

# Marks a field whose value never goes into the history.
PRIVATE = MappingProxyType({"private": True})
# Marks a private text that is also blanked when contacts are erased.
CONTACT = MappingProxyType({"private": True, "contact": True})


@dataclass(frozen=True, slots=True)
class Record:
    """One stored fact, with an id that is never used again for its kind."""

    id: int


@dataclass(frozen=True, slots=True)
class Timed(Record):
    """A record that says when it was made. The rules know no clock, so the door fills that in."""

    time: dt.datetime | None = field(default=None, kw_only=True)  # aware; None in older files


R = TypeVar("R", bound=Record)


@dataclass(frozen=True, slots=True)
class Edit:
    """One record before and after. With no `before` it is added; with no `after`, removed."""

    before: Record | None
    after: Record | None

    @property
    def record(self) -> Record:
        """The record as it is afterwards, or as it was if it is removed."""
        return cast(Record, self.after or self.before)

    def reversed(self) -> "Edit":
        """Returns the edit that undoes this one."""
        return Edit(self.after, self.before)


def add(record: Record) -> Edit:
    """Returns the edit that adds a record."""
    return Edit(None, record)


def remove(record: Record) -> Edit:
    """Returns the edit that removes a record."""
    return Edit(record, None)


def update(record: Record, **fields: Any) -> Edit:
    """Returns the edit that gives a record these values."""
    return Edit(record, replace(record, **fields))


def stamped(edits: Iterable[Edit], now: dt.datetime | None) -> tuple[Edit, ...]:
    """Returns the edits, with each new record that is `Timed` made at `now`."""
    return tuple(
        add(replace(edit.after, time=now))
        if not edit.before and isinstance(edit.after, Timed) and not edit.after.time
        else edit
        for edit in edits
    )


@dataclass(frozen=True, slots=True)
class Change:
    """What an operation wants done. `facts` are the codes and values for its line of history."""

    action: Action
    edits: tuple[Edit, ...]
    facts: Mapping[str, Any] = field(default_factory=dict)
    reason: str = ""
    alters_result: bool = False  # writes on a match that was finished, or clears one
    noteworthy: bool = False  # goes into the history even though it has no edits

    def __post_init__(self) -> None:
        real = tuple(edit for edit in self.edits if edit.before != edit.after)
        object.__setattr__(self, "edits", real)

    @property
    def risky(self) -> bool:
        """Whether it is worth a backup first."""
        return self.action.is_risky or self.alters_result


@dataclass(frozen=True, slots=True)
class Ledger:
    """Every record, by kind and in order of id, and the highest id that each kind ever had."""

    records: Mapping[type[Record], Mapping[int, Record]] = field(default_factory=dict)
    last_ids: Mapping[type[Record], int] = field(default_factory=dict)

    def by_id(self, kind: type[R]) -> Mapping[int, R]:
        """Returns the records of one kind, by id."""
        return cast(Mapping[int, R], self.records.get(kind, {}))

    def all(self, kind: type[R]) -> Iterable[R]:
        """Returns the records of one kind, in order of id."""
        return self.by_id(kind).values()

    def new_ids(self, kind: type[Record]) -> Iterator[int]:
        """Counts up through the ids that a kind has never had."""
        return count(self.last_ids.get(kind, 0) + 1)

    def new_id(self, kind: type[Record]) -> int:
        """Returns the first id that a kind has never had."""
        return next(self.new_ids(kind))

    def holds(self, edit: Edit) -> bool:
        """Whether the row is as `edit` expects to find it."""
        return self.by_id(type(edit.record)).get(edit.record.id) == edit.before

    def apply(self, edits: Iterable[Edit]) -> "Ledger":
        """Returns a new ledger with the edits made."""
        touched: dict[type[Record], dict[int, Record]] = {}
        unsorted = set()
        last_ids = dict(self.last_ids)
        for edit in edits:
            kind, row_id = type(edit.record), edit.record.id
            if kind not in touched:
                touched[kind] = dict(self.by_id(kind))
            if edit.after is None:
                del touched[kind][row_id]
                continue
            touched[kind][row_id] = edit.after
            if row_id > last_ids.get(kind, 0):
                last_ids[kind] = row_id
            elif edit.before is None:
                unsorted.add(kind)
        for kind in unsorted:
            touched[kind] = dict(sorted(touched[kind].items()))
        return Ledger({**self.records, **touched}, last_ids)
