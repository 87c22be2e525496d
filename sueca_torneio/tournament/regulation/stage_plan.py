"""What every format of stage has: the common keys, what it is like, and its arithmetic.

A plan counts pairs and knows nothing of who they are. What needs the pairs themselves, such as
the draw, is in `formats.format.Format`, which extends this class.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple, Self

from sueca_torneio.language import _

# The keys of [match] that a stage changes, with their values.
Overrides = tuple[tuple[str, Any], ...]


class Seeding(StrEnum):
    """What puts the pairs of a first stage in order."""

    LOT = "lot"
    ENTRY = "entry"


@dataclass(frozen=True, slots=True)
class Tier:
    """One of a last stage's parallel brackets, such as gold or silver."""

    name: str = ""
    pairs: int = 0


class Limit(NamedTuple):
    """What a plan asks for, the most that the field allows, and what to say if that is less."""

    asked: int
    most: int
    objection: str  # the end of a sentence, with {asked} and {most}


@dataclass(frozen=True, kw_only=True)
class StagePlan(ABC):
    """One [[stage]] of the regulation. Each field is a key, with its default."""

    kind: ClassVar[str]

    # Each of these answers one question. A format sets those that are true of it.
    needs_winner: ClassVar[bool] = False  # no match may end level
    has_tree: ClassVar[bool] = False  # matches feed matches, and are shown as a bracket
    has_standings: ClassVar[bool] = False  # pairs are ranked by the measures of [standings]
    all_play_all: ClassVar[bool] = False  # in groups, whose pairs all meet
    paired_each_round: ClassVar[bool] = False  # afresh, avoiding those that have met
    open_ended: ClassVar[bool] = False  # the results decide how many rounds it has
    bye_is_win: ClassVar[bool] = False  # a bye is listed and scored, as a walkover
    can_draw_anyway: ClassVar[bool] = False  # the next round, with results outstanding
    can_put_back: ClassVar[bool] = False  # a beaten pair, into a vacant place
    can_have_tiers: ClassVar[bool] = False

    onward_keys: ClassVar[tuple[str, ...]] = ("qualify",)  # those that say who goes on
    keys_open_in_play: ClassVar[tuple[str, ...]] = ()  # can change until the next stage is drawn

    seeding: Seeding = Seeding.LOT
    separate_clubs: bool = True
    separate_heats: bool = False
    qualify: int = 0
    tiers: tuple[Tier, ...] = ()
    final_rounds: int = 1
    third_place_as_final: bool = True  # False: `final` leaves that match as the stage's usual one
    match: Overrides = ()
    final: Overrides = ()

    @abstractmethod
    def last_round(self, pairs: int) -> int:
        """Returns the last round of a group or tier of `pairs`, or of an undivided stage.

        Where the stage is `open_ended`, this is an estimate.
        """

    @abstractmethod
    def matches_by_round(self, pairs: int) -> list[int]:
        """Returns the most matches that each round can have, leaving out byes."""

    @abstractmethod
    def fewest_matches(self, pairs: int) -> int:
        """Returns how many matches the unluckiest pair plays."""

    @abstractmethod
    def limits(self, pairs: int) -> Iterable[Limit]:
        """Returns the limits that a field of `pairs` puts on the keys."""

    def fitted(self, pairs: int) -> Self:
        """Returns the plan cut down to a field that withdrawals have left too small for it."""
        return self

    def qualifiers(self, pairs: int) -> int:
        """Returns how many of `pairs` go on; never more than there are."""
        return min(self.qualify or pairs, pairs)

    def objection(self, number: int) -> str:
        """Returns why no field could play this as stage `number`; empty if one could."""
        return ""

    def drawback(self, pairs: int) -> str:
        """Returns why this plan is a poor one for `pairs`, as the end of a sentence; or nothing."""
        if self.selects and self.qualifiers(pairs) == pairs:
            return _("it puts nobody out, so let fewer pairs go on")
        return ""

    def idle_keys(self, last: bool) -> set[str]:
        """Returns the keys that mean nothing beside the others; `last` if no stage follows."""
        return set()

    def as_played(self, following: "StagePlan | None") -> Self:
        """Returns the plan without what its place overrules: tiers take in every pair."""
        fills_tiers = following and following.tiers and self.has_standings
        return self.sending_all_on() if self.tiers or fills_tiers else self

    @property
    def is_divided(self) -> bool:
        """Whether it has several groups, to each of which `qualify` applies."""
        return False

    @property
    def selects(self) -> bool:
        """Whether it sends on only some of its pairs."""
        return bool(self.qualify)

    @property
    def is_drawn_whole(self) -> bool:
        """Whether one draw makes all its rounds."""
        return self.has_tree or self.all_play_all

    @property
    def plays_for_third(self) -> bool:
        """Whether it has a match for third place."""
        return False

    @property
    def pairs_by_standings(self) -> bool:
        """Whether its standings decide who meets whom in later rounds."""
        return False

    @property
    def recalls_losers(self) -> bool:
        """Whether the best losers of its one round go on too: a repescagem."""
        return False

    @property
    def can_draw_all_rounds(self) -> bool:
        """Whether rounds that are usually drawn one at a time can be drawn together."""
        return False

    def sending_all_on(self) -> Self:
        """Returns the plan with the keys that say who goes on at their defaults."""
        usual = {each.name: each.default for each in fields(self) if each.name in self.onward_keys}
        return replace(self, **usual)  # type: ignore[arg-type]

    def tier_sizes(self, pairs: int) -> list[int]:
        """Returns how many of `pairs` each tier takes, filling them from the top."""
        sizes: list[int] = []
        for tier in self.tiers:
            sizes.append(min(tier.pairs, pairs - sum(sizes)))
        return sizes

    def qualify_limit(self, most: int) -> Limit:
        """Returns the limit that no more than `most` pairs go on."""
        objection = _("{asked} are to go on from it (qualify), so choose {most} at most")
        return Limit(self.qualify, most, objection)
