"""A line of history, as values: when, who, what, before and after, and why.

History is only added to. It holds codes and values, never sentences or private fields.
"""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Edit


class AuthorKind(StrEnum):
    """Where a change was made from."""

    WINDOW = "window"
    COMMAND = "command"
    JUDGE = "judge"


@dataclass(frozen=True, slots=True)
class Author:
    """Who made a change. Only a judge has a name."""

    kind: AuthorKind
    name: str = ""


@dataclass(frozen=True, slots=True)
class HistoryLine:
    """One change as the history has it. Its records have their private fields blank.

    Of the facts, `match` (an id) and `pairs` (a list of numbers) are what filters look at; where
    players have the numbers, `people` stands for `pairs`. An undo has the facts of the line that it
    undoes, and that line's action as `undone`.
    """

    id: int
    time: dt.datetime  # aware, in the zone where it was written
    author: Author
    action: Action
    facts: Mapping[str, Any] = field(default_factory=dict)
    reason: str = ""
    edits: tuple[Edit, ...] = ()
    follow_ons: tuple[Edit, ...] = ()  # what the program did in consequence, such as giving tables
    undoes: int | None = None  # the id of the line that this one takes back


@dataclass(frozen=True, slots=True)
class Commit:
    """A change with everything that its line of history needs."""

    change: Change
    author: Author
    follow_ons: tuple[Edit, ...] = ()
    request: str = ""
    undoes: int | None = None
    time: dt.datetime | None = None  # None: when it is written

    @property
    def edits(self) -> tuple[Edit, ...]:
        """The change's own edits, and then those that followed from it."""
        return (*self.change.edits, *self.follow_ons)


@dataclass(frozen=True, slots=True)
class HistoryFilter:
    """Which lines are wanted. What is None does not narrow it."""

    match: int | None = None
    pair: int | None = None
    author: Author | None = None  # with no name, any author of that kind
    before: int | None = None
    limit: int | None = None
