"""The records that every kind of event can have. Each class is a table of the file."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NewType

from sueca_torneio.ledger.changes import PRIVATE, Record, Timed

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


class Purpose(StrEnum):
    """What money came in or went out for."""

    FEE = "fee"
    RE_ENTRY = "re_entry"
    INCOME = "income"
    EXPENSE = "expense"
    PRIZE = "prize"

    @property
    def is_fee(self) -> bool:
        """Whether it counts towards what a pair or a player is charged."""
        return self in (Purpose.FEE, Purpose.RE_ENTRY)


# The usual methods of payment, as they are stored. Any other is stored as it was typed.
CASH, MB_WAY, TRANSFER = "cash", "MB Way", "transfer"


@dataclass(frozen=True, slots=True)
class Payment(Timed):
    """Money that came in or, if `cents` is negative, went out. A negative fee is a refund.

    A fee of 0 cents is the mark of having paid, in an event that names no amount.
    """

    cents: int
    purpose: Purpose
    account: int | None = None  # the number of a pair, or of a player who enters alone
    method: str = ""  # empty: not stated
    description: str = ""
    name: str = ""  # whose account it is, kept only once they are off the list
