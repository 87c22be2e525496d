"""The settings that one match is played under."""

from dataclasses import dataclass
from enum import StrEnum

HAND_POINTS = 120
HALF = 60
ESCAPE_POINTS = 30
_WALKOVER_POINTS = 70


class Scoring(StrEnum):
    """What a match adds up: marks (riscos), or card points."""

    MARKS = "marks"
    POINTS = "points"


class Bandeira(StrEnum):
    """What makes a bandeira: all ten tricks, or all 120 points."""

    TRICKS = "tricks"
    POINTS = "points"


class Tie(StrEnum):
    """What a 60-60 does: is dealt again, counts as played, or raises the next hand won."""

    VOID = "void"
    STANDS = "stands"
    CARRY = "carry"
    DOUBLE = "double"


class Penalty(StrEnum):
    """How an upheld renúncia is punished."""

    ADD = "add"
    SUBTRACT = "subtract"
    HAND = "hand"
    SET = "set"


class ClaimTime(StrEnum):
    """When a renúncia must be claimed."""

    AT_ONCE = "at_once"
    END_OF_HAND = "end_of_hand"


class Signal(StrEnum):
    """How a signal between partners is treated: as losing the match, as talk, or as allowed."""

    MATCH = "match"
    TALK = "talk"
    ALLOWED = "allowed"


class AppliesTo(StrEnum):
    """Where a penalty for conduct is taken from."""

    MATCH = "match"
    STANDINGS = "standings"


class Pack(StrEnum):
    """The forty cards in use, which decide the ranks and the suits' names."""

    FRENCH = "french"
    LATIN = "latin"
    AZORES = "azores"


class Direction(StrEnum):
    """Which way round the table play goes."""

    ANTICLOCKWISE = "anticlockwise"
    CLOCKWISE = "clockwise"


@dataclass(frozen=True, slots=True)
class MatchRules:
    """How a match is scored, and when it ends: at a `target`, or after a number of `hands`."""

    scoring: Scoring = Scoring.MARKS
    marks: tuple[int, ...] = (1, 2, 4)
    target: int = 15
    sets_to_win: int = 1
    hands: int = 0
    bandeira: Bandeira = Bandeira.TRICKS
    tie: Tie = Tie.VOID
    walkover: tuple[int, ...] = ()

    @property
    def by_points(self) -> bool:
        """Whether card points are added up, and not marks."""
        return self.scoring is Scoring.POINTS

    @property
    def sets_needed(self) -> int:
        """The sets that win the match. One of a fixed number of hands is a single set."""
        return 1 if self.hands else self.sets_to_win

    @property
    def most_sets(self) -> int:
        """The most sets that a match can take."""
        return 2 * self.sets_needed - 1

    @property
    def asks_about_tricks(self) -> bool:
        """Whether 120 points alone do not say what the hand is worth."""
        return not self.by_points and self.bandeira is Bandeira.TRICKS

    def must_ask_about_tricks(self, points: int) -> bool:
        """Whether a hand in which a pair has `points` may be a bandeira, and somebody must say."""
        return self.asks_about_tricks and points in (0, HAND_POINTS)

    @property
    def walkover_score(self) -> tuple[int, int]:
        """The score of each set given away, the winner's first."""
        if self.walkover:
            return self.walkover[0], self.walkover[1]
        if self.hands:
            return self.hands * (_WALKOVER_POINTS if self.by_points else 1), 0
        return self.target, 0

    def marks_for(self, points: int, all_tricks: bool = False) -> int:
        """Returns the marks for a hand won with `points`, before any carry from a 60-60."""
        if points == HAND_POINTS and (all_tricks or self.bandeira is Bandeira.POINTS):
            return self.marks[2]
        return self.marks[1] if HAND_POINTS - points < ESCAPE_POINTS else self.marks[0]


@dataclass(frozen=True, slots=True)
class RenunciaRules:
    """When a renúncia may be claimed, and what it or a false claim costs."""

    penalty: Penalty = Penalty.ADD
    amount: int | None = None  # None follows the scoring: see Rules.renuncia_amount
    below_zero: bool = True
    false_claim: int = 0
    claim: ClaimTime = ClaimTime.AT_ONCE
    late_claims: bool = False


@dataclass(frozen=True, slots=True)
class ConductRules:
    """What talk and signals cost."""

    warnings: int = 1
    talk: int | None = None  # None follows the scoring: see Rules.talk_amount
    signal: Signal | int = Signal.MATCH
    applies_to: AppliesTo = AppliesTo.MATCH


@dataclass(frozen=True, slots=True)
class CardRules:
    """The pack, the direction of play, and whether a poor hand may be dealt again (melar)."""

    pack: Pack = Pack.FRENCH
    direction: Direction = Direction.ANTICLOCKWISE
    melar: bool = False


@dataclass(frozen=True, slots=True)
class Rules:
    """All the settings of one match. It `needs_winner` if it cannot end level."""

    match: MatchRules = MatchRules()
    renuncia: RenunciaRules = RenunciaRules()
    conduct: ConductRules = ConductRules()
    cards: CardRules = CardRules()
    needs_winner: bool = False

    @property
    def renuncia_amount(self) -> int:
        """The marks or points that a renúncia costs."""
        if self.renuncia.amount is not None:
            return self.renuncia.amount
        return HAND_POINTS if self.match.by_points else 4

    @property
    def talk_amount(self) -> int:
        """The marks or points that talk costs once the warnings are used up."""
        if self.conduct.talk is not None:
            return self.conduct.talk
        return HAND_POINTS if self.match.by_points else 1
