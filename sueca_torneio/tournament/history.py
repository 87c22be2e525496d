"""A line of history, as values: when, who, what, before and after, and why.

History is only added to. It holds codes and values, never sentences or private fields.
"""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from sueca_torneio.tournament.ledger import Edit

# The actions that belong to the desk itself, and to no operation.
UNDO = "undo"  # facts: those of the line that it undoes, and that line's action as `undone`
RESTORE = "restore"  # facts: `backup`, the name of its file
ERASE_CONTACTS = "erase_contacts"
SAVE_ELSEWHERE = "save_elsewhere"


class AuthorKind(StrEnum):
    WINDOW = "window"
    COMMAND = "command"
    JUDGE = "judge"


@dataclass(frozen=True, slots=True)
class Author:
    kind: AuthorKind
    name: str = ""


@dataclass(frozen=True, slots=True)
class HistoryLine:
    """The records in `edits` and `follow_ons` have their private fields blank.

    Of the facts, `match` (an id) and `pairs` (a list of numbers) are what filters look at.
    """

    id: int
    time: dt.datetime  # aware, in the zone where it was written
    author: Author
    action: str
    facts: Mapping[str, Any] = field(default_factory=dict)
    reason: str = ""
    edits: tuple[Edit, ...] = ()
    follow_ons: tuple[Edit, ...] = ()  # what the program did in consequence, such as giving tables
    undoes: int | None = None  # the id of the line that this one takes back
