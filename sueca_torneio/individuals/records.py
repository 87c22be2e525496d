"""What an event for individuals stores of its own. Each class is a table of the file.

It also has the pairs' `EventDetails`, `RegistrationTerms`, `Prize` and `ClosedTable`, and with
drawn partners their matches: see `partnerships`. A player's number is the id of their `Player`.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from sueca_torneio.individuals.italiana import ItalianaPlay, ItalianaRules
from sueca_torneio.individuals.regulation import Programme
from sueca_torneio.ledger.changes import CONTACT, PRIVATE, Record, Timed
from sueca_torneio.tournament.records import DrawMethod

Seats = tuple[int, ...]  # a table's players by number, in the order of play
Tables = tuple[Seats, ...]


class RoundPlan(NamedTuple):
    """Who sits with whom in one round, and who rests."""

    tables: Tables
    resting: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class OwnSettings(Record):
    """The regulation's [individuals] and [italiana]. `EventDetails` has the other sections."""

    individuals: Programme
    italiana: ItalianaRules


class Presence(StrEnum):
    """Whether a player is drawn into further rounds."""

    PLAYING = "playing"
    WITHDRAWN = "withdrawn"
    DISQUALIFIED = "disqualified"


@dataclass(frozen=True, slots=True)
class Participant(Record):
    """All that is stored about the `Player` of the same id, besides the name."""

    club: str = ""
    presence: Presence = Presence.PLAYING
    checked_in: bool = False
    member: bool = False
    phone: str = field(default="", metadata=CONTACT)
    email: str = field(default="", metadata=CONTACT)
    notes: str = field(default="", metadata=CONTACT)


@dataclass(frozen=True, slots=True)
class Round(Record):
    """A round that was drawn and published. Its tables are its matches."""

    number: int
    seed: int
    method: DrawMethod
    final: bool
    resting: tuple[int, ...]
    ahead: tuple[Tables, ...] = field(metadata=PRIVATE)  # the later rounds that it was planned with


@dataclass(frozen=True, slots=True)
class RoundDraft(Record):
    """The next round, drawn but not yet published. A file holds one at most."""

    number: int
    seed: int
    method: DrawMethod
    final: bool
    resting: tuple[int, ...]
    ahead: tuple[Tables, ...] = field(metadata=PRIVATE)
    tables: Tables = field(metadata=PRIVATE)
    inputs: str  # a digest of what it was drawn from


@dataclass(frozen=True, slots=True)
class ItalianaMatch(Record):
    """One table's hands of sueca italiana in one round."""

    round: int
    players: Seats
    table: int | None = None  # None while it waits for one; kept when it finishes
    dealer: int = 0  # the seat that deals first


@dataclass(frozen=True, slots=True)
class ItalianaEntry(Timed):
    """One line of an italiana match's record."""

    match: int
    play: ItalianaPlay
    judge: str = ""


@dataclass(frozen=True, slots=True)
class PlayerAdjustment(Record):
    """An amount that the organiser added to a player's first measure."""

    player: int
    amount: int
    reason: str


@dataclass(frozen=True, slots=True)
class TieOrder(Record):
    """The order that the organiser gave to players who are level on everything, best first."""

    players: tuple[int, ...]
    by_lot: bool = False
