"""The records that every kind of event can have. Each class is a table of the file."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NewType

from sueca_torneio.ledger.changes import PRIVATE, Record

PlayerId = NewType("PlayerId", int)


@dataclass(frozen=True, slots=True)
class Player(Record):
    """A person who plays, is a reserve, or has played and been replaced."""

    id: PlayerId
    name: str


class PictureUse(StrEnum):
    """What a picture is for."""

    LOGO = "logo"
    SPONSOR = "sponsor"


@dataclass(frozen=True, slots=True)
class Picture(Record):
    """The event's logo, or a sponsor's."""

    use: PictureUse
    png: bytes = field(metadata=PRIVATE, repr=False)


@dataclass(frozen=True, slots=True)
class Judge(Record):
    """Somebody who may write from a phone, with the code that lets them in."""

    name: str
    code: str = field(metadata=PRIVATE, repr=False)
    tables: tuple[int, ...] = ()  # empty: every table
    revoked: bool = False


@dataclass(frozen=True, slots=True)
class Call(Record):
    """A judge wants the organiser at a table. It is removed when it is answered."""

    judge: int
    table: int | None = None
