"""What can be written on a match's record. A match is a list of these, and nothing else."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from sueca_torneio.game.rules import HAND_POINTS

SetScore = tuple[int, int]


class Side(IntEnum):
    """One of a match's two pairs; indexes any two-sided tuple."""

    FIRST = 0
    SECOND = 1

    @property
    def other(self) -> "Side":
        """The opposing side."""
        return SIDES[1 - self]


SIDES = (Side.FIRST, Side.SECOND)


class Ruling(StrEnum):
    """What the judge decided about a claim of renúncia."""

    PENDING = "pending"
    UPHELD = "upheld"
    FALSE = "false"


class OffenceKind(StrEnum):
    """What a pair did wrong, other than a renúncia."""

    TALK = "talk"
    SIGNAL = "signal"
    OTHER = "other"


class Sanction(StrEnum):
    """What an offence costs: a warning, some marks or points, or the match."""

    WARNING = "warning"
    AMOUNT = "amount"
    MATCH = "match"


@dataclass(frozen=True, slots=True)
class PointsHand:
    """A hand given by the first pair's card points."""

    points: int
    all_tricks: bool = False

    @property
    def both(self) -> SetScore:
        """The card points of the first pair and of the second."""
        return self.points, HAND_POINTS - self.points


@dataclass(frozen=True, slots=True)
class MarksHand:
    """A hand given by its plain marks, which is all that a paper cross records."""

    side: Side
    marks: int


@dataclass(frozen=True, slots=True)
class Redeal:
    """Melar: the leader's cards were too poor, and the same dealer deals again."""


@dataclass(frozen=True, slots=True)
class Claim:
    """An accusation of renúncia. `hand` names a recorded hand; None is the hand in play."""

    against: Side
    ruling: Ruling
    hand: int | None = None
    on_sheet: bool = False
    player: str = ""
    trick: int | None = None
    suit: str = ""
    note: str = ""
    cards: str = ""  # the tricks gone back through, in the text form that `replay` reads


@dataclass(frozen=True, slots=True)
class Offence:
    """Talk, a signal or other misconduct.

    `sanction` and `amount` are the judge's choice, and are read only for the kind OTHER.
    """

    against: Side
    kind: OffenceKind
    sanction: Sanction = Sanction.WARNING
    amount: int = 0
    on_sheet: bool = False
    note: str = ""


@dataclass(frozen=True, slots=True)
class TypedScore:
    """The bottom line of a paper sheet: a finished match."""

    sets: tuple[SetScore, ...]


@dataclass(frozen=True, slots=True)
class RunningScore:
    """How a match kept on paper stands. `hands` is how many of a fixed number are played."""

    sets: tuple[SetScore, ...]
    hands: int = 0


@dataclass(frozen=True, slots=True)
class ClosingScore:
    """The score at which the organiser ended the match, as when time runs out."""

    sets: tuple[SetScore, ...]


@dataclass(frozen=True, slots=True)
class NoShow:
    """A pair's failure to turn up. `side` is the absent pair; None when both are."""

    side: Side | None


Hand = PointsHand | MarksHand
WholeScore = TypedScore | RunningScore | ClosingScore
Play = Hand | Redeal | Claim | Offence | WholeScore | NoShow
