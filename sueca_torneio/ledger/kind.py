"""What the desk needs to know of a kind of event, such as a tournament of pairs."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from sueca_torneio.ledger.changes import Change, Edit, Ledger
from sueca_torneio.ledger.results import EventResult


class EventSnapshot(Protocol):
    """An event at one instant: its records, with whatever its kind works out from them."""

    @property
    def ledger(self) -> Ledger:
        """The records."""


S = TypeVar("S", bound=EventSnapshot)


@dataclass(frozen=True, slots=True)
class EventKind(Generic[S]):
    """A kind of event, whose snapshots are of type S."""

    code: str  # stored in the file
    # Works out a snapshot. Raises ValueError or LookupError if the records make no sense.
    load: Callable[[Ledger], S]
    # The same check, as thorough as it can be.
    verify: Callable[[S], None]
    # Applies edits at a time, or refuses them. Returns the next snapshot, and what followed.
    advance: Callable[[S, Sequence[Edit], dt.datetime], tuple[S, tuple[Edit, ...]]]
    # Whether the first change, which came later, rests on the second and bars its undoing.
    builds_on: Callable[[Change, Change], bool]
    # Whether an undo leaves out a reversed edit, given the reversed edits before it.
    outlives_undo: Callable[[S, Edit, Sequence[Edit]], bool]
    # Whether the coming of a day can change it: the desk then calls `advance` with no edits.
    has_dates: Callable[[S], bool] = lambda _snapshot: False
    title: str = ""  # such as "a tournament of pairs", in English; `_` translates it
    # Gives its final ranking, for a championship to take in; None for a kind that is not played.
    result: Callable[[S], EventResult] | None = None
