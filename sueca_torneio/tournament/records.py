"""Everything that a tournament stores: what was seen and decided, never the arithmetic.

Each class is a table of the file. Stages and rounds count from 1, groups and tiers from 0.
"""

import datetime as dt
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NewType

from sueca_torneio.game.plays import Play
from sueca_torneio.ledger.changes import CONTACT, PRIVATE, Edit, Record, Timed, add
from sueca_torneio.ledger.records import PlayerId
from sueca_torneio.tournament.regulation.settings import Regulation

PairNumber = NewType("PairNumber", int)
MatchId = NewType("MatchId", int)
CONSOLATION = 99  # the stage number of the consolation bracket, which sorts after every stage
ONLY = 1  # the id of a record that a tournament has one of


@dataclass(frozen=True, slots=True)
class EventDetails(Record):
    """The tournament itself: what it is called, when and where it is, and its regulation."""

    name: str
    date: dt.date | None = None
    place: str = ""
    organiser: str = ""
    clauses: str = ""  # the organiser's own additions to the printed regulation
    regulation: Regulation = Regulation()


class FeeBasis(StrEnum):
    """Whether the fee is for the pair or for each player."""

    PAIR = "pair"
    PLAYER = "player"


@dataclass(frozen=True, slots=True)
class RegistrationTerms(Record):
    """How many pairs are taken, what they pay, and whether they check in."""

    cap: int = 0  # 0: no waiting list
    fee_cents: int = 0
    member_fee_cents: int | None = None
    fee_basis: FeeBasis = FeeBasis.PAIR
    check_in_open: bool = False
    re_entry_fee_cents: int = 0


class Admission(StrEnum):
    """Whether a registered pair is let in."""

    ENTERED = "entered"
    WAITING = "waiting"
    LEFT_OUT = "left_out"


@dataclass(frozen=True, kw_only=True)
class PairDetails:
    """All that is stored about a pair besides its players."""

    id: PairNumber
    name: str = ""
    club: str = ""
    seed: int = 0  # rank among the seeded pairs; 0 is unseeded
    fixed_table: int = 0
    admission: Admission = Admission.ENTERED
    checked_in: bool = False
    members: int = 0


@dataclass(frozen=True, kw_only=True)
class PairRecord(PairDetails, Record):
    """A pair as it is stored. `Snapshot.pairs` has it with its players' names."""

    id: PairNumber
    player1: PlayerId
    player2: PlayerId
    reserve: PlayerId | None = None


@dataclass(frozen=True, slots=True)
class Contact(Record):
    """How to reach a pair, and the organiser's notes on it."""

    pair: PairNumber
    phone: str = field(default="", metadata=CONTACT)
    email: str = field(default="", metadata=CONTACT)
    notes: str = field(default="", metadata=CONTACT)


@dataclass(frozen=True, slots=True)
class Single(Record):
    """A player who came alone, and waits for a partner."""

    player: PlayerId
    club: str = ""
    phone: str = field(default="", metadata=CONTACT)


@dataclass(frozen=True, slots=True)
class Substitution(Record):
    """One player's taking the place of another in a pair, for good or for one match."""

    pair: PairNumber
    leaving: PlayerId
    joining: PlayerId
    seat: int = 1  # player 1 or 2
    match: MatchId | None = None  # the only match that it is for
    played_before: tuple[MatchId, ...] = ()  # the pair's matches that keep the player who left


@dataclass(frozen=True, slots=True)
class Withdrawal(Record):
    """A pair's leaving the tournament, by choice or by disqualification."""

    pair: PairNumber
    stage: int  # the one then in play, or next; see also `Stage.withdrawn`
    disqualified: bool = False
    reason: str = ""
    round: int = 0  # the one then in play; 0 if that is not known


class DrawMethod(StrEnum):
    """How a draw was made."""

    LOT = "lot"
    CHANGED = "changed"  # drawn by lot, then changed by hand
    TYPED = "typed"  # drawn with papers in a hat, and typed in


@dataclass(frozen=True, slots=True)
class Draw(Record):
    """A published draw of a stage, or of one of its rounds."""

    stage: int
    round: int  # the first round that it covers
    seed: int
    method: DrawMethod = DrawMethod.LOT


@dataclass(frozen=True, slots=True)
class Entrant(Record):
    """A pair's place in a stage. The order of ids is the order of seeding."""

    stage: int
    pair: PairNumber
    group: int = 0
    late: bool = False


class Bracket(StrEnum):
    """The part of a knockout that a match belongs to."""

    MAIN = "main"
    THIRD_PLACE = "third_place"
    LOSERS = "losers"
    FINAL = "final"  # of a double knockout
    SECOND_FINAL = "second_final"
    CONSOLATION = "consolation"


@dataclass(frozen=True, slots=True)
class WinnerOf:
    """The side of a match that an earlier match's winner takes."""

    match: MatchId


@dataclass(frozen=True, slots=True)
class LoserOf:
    """The side of a match that an earlier match's loser takes."""

    match: MatchId


# Who takes a side of a match. None is nobody: a bye.
Source = PairNumber | WinnerOf | LoserOf | None


class Timing(StrEnum):
    """Whether a match is played with its round, later, or sooner."""

    WITH_ROUND = "with_round"
    POSTPONED = "postponed"
    BROUGHT_FORWARD = "brought_forward"


@dataclass(frozen=True, slots=True)
class Match(Record):
    """A match as it was drawn. `MatchState` says how it stands."""

    id: MatchId
    draw: int
    stage: int
    group: int
    round: int
    slot: int  # its place in its round and bracket, from the top
    first: Source
    second: Source
    bracket: Bracket = Bracket.MAIN
    timing: Timing = Timing.WITH_ROUND
    dealer: int | None = None  # the seat chosen to deal first; None leaves it to the lot
    starts: dt.datetime | None = None  # its own date, as in `RoundNote`, while it is not WITH_ROUND


@dataclass(frozen=True, slots=True)
class Draft(Record):
    """A draw that is made but not yet published. A file holds one at most.

    Its rows stay out of the history, which has them once they are published.
    """

    draw: Draw
    entrants: tuple[Entrant, ...] = field(metadata=PRIVATE)
    matches: tuple[Match, ...] = field(metadata=PRIVATE)
    inputs: str  # a digest of what it was drawn from: see `draw_inputs`
    swaps: tuple[tuple[PairNumber, PairNumber], ...] = ()

    @property
    def edits(self) -> tuple[Edit, ...]:
        """The edits that would add its draw, entrants and matches."""
        return tuple(map(add, (self.draw, *self.entrants, *self.matches)))


@dataclass(frozen=True, slots=True)
class Lineup(Record):
    """Whose result a match's entries are. Stored with the first entry, removed with the last."""

    match: MatchId
    first: PairNumber
    second: PairNumber


@dataclass(frozen=True, slots=True)
class Entry(Timed):
    """One line of a match's record: a hand, a claim, an offence or a typed score."""

    match: MatchId
    play: Play
    judge: str = ""
    was_pending: bool = False  # a ruling on a claim that had waited for it


@dataclass(frozen=True, slots=True)
class Seating(Timed):
    """A match's table. It is kept when the match finishes, though the table is then free."""

    match: MatchId
    table: int
    waiting_since: dt.datetime | None = None  # when the tolerance for a missing pair began


@dataclass(frozen=True, slots=True)
class DismissedCall(Record):
    """The desk's having called a match's pairs to a table. It may outlast its seating."""

    seating: int
    table: int


@dataclass(frozen=True, slots=True)
class PrintedSheet(Record):
    """A match's scoresheet having been printed, with these pairs. It may outlast its match."""

    match: MatchId
    first: PairNumber
    second: PairNumber


@dataclass(frozen=True, slots=True)
class ClosedTable(Record):
    """A table that is out of use."""

    table: int


@dataclass(frozen=True, slots=True)
class RoundNote(Record):
    """A round's date, and whether it was opened early."""

    stage: int
    round: int
    starts: dt.datetime | None = None  # on the hall's clock, with no time zone
    opened: bool = False  # opened by the organiser, ahead of its turn


@dataclass(frozen=True, slots=True)
class EarlyEnd(Record):
    """The organiser's ending of a stage with matches unplayed."""

    stage: int


@dataclass(frozen=True, slots=True)
class Adjustment(Record):
    """An amount that the organiser added to a pair's first measure in a stage."""

    stage: int
    pair: PairNumber
    amount: int
    reason: str
    round: int = 0  # the stage's latest round with a result when it was made


@dataclass(frozen=True, slots=True)
class Settlement(Record):
    """A pair's rank in a play-off, best first. The pairs of one play-off share `playoff`."""

    stage: int
    playoff: int
    pair: PairNumber
    rank: int
    by_lot: bool = False


LAST_PLACE = 0


@dataclass(frozen=True, slots=True)
class Prize(Record):
    """What a place in the final ranking wins."""

    place: int  # or LAST_PLACE
    text: str
