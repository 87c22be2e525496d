"""What a stage has come to, as values, and what is needed to work it out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from sueca_torneio.tournament.records import Adjustment, PairNumber, Settlement, Withdrawal
from sueca_torneio.tournament.regulation.settings import Criterion, StandingsRules
from sueca_torneio.tournament.regulation.stage_plan import StagePlan
from sueca_torneio.tournament.standings.totals import Totals

PODIUM = 3

# Pairs that are level. A ranking is a list of these, best first.
Level = tuple[PairNumber, ...]


class Decider(Enum):
    """What put one pair above another."""

    MEASURE = auto()
    PLAY_OFF = auto()
    ORGANISERS_LOT = auto()
    LOT = auto()  # the regulation's last resort, from the stage's seed
    WITHDRAWAL = auto()


class Reason(NamedTuple):
    """One parting of a set of `among` level pairs, and this pair's `value` in it."""

    decider: Decider
    value: int
    among: int
    criterion: Criterion | None = None


@dataclass(frozen=True, slots=True)
class Standing:
    """A pair's row in the standings. Two have the same `reasons` up to what parted them."""

    pair: PairNumber
    place: int
    totals: Totals
    reasons: tuple[Reason, ...]
    withdrawn: bool


class Placing(NamedTuple):
    """A pair and its place, which level pairs share."""

    place: int
    pair: PairNumber


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a stage ranks its pairs now. `owed` is empty until it is over."""

    standings: Mapping[int, tuple[Standing, ...]]  # by group, where the format `has_standings`
    placings: Mapping[int, tuple[Placing, ...]]  # by tier, where it has not
    order: tuple[Level, ...]  # every pair of the stage
    going_on: tuple[Level, ...]  # as seeded; from the last stage, only if it has `qualify`
    owed: tuple[Level, ...]  # the ties that need a play-off
    ties: tuple[Level, ...]  # every tie that a play-off could settle


@dataclass(frozen=True, slots=True)
class RankingContext:
    """What bears on a stage's ranking besides its matches."""

    rules: StandingsRules
    following: StagePlan | None
    withdrawals: Mapping[PairNumber, Withdrawal]  # those that touch this stage
    barred: frozenset[PairNumber]  # cannot go on: these, and those that left before the next draw
    adjustments: Sequence[Adjustment]
    settlements: Sequence[Settlement]


def placings(order: Iterable[Level]) -> Iterator[Placing]:
    """Numbers the places of a ranking. Level pairs share one: 1, 2, 2, 4."""
    place = 1
    for level in order:
        yield from (Placing(place, pair) for pair in level)
        place += len(level)


def spans(order: Iterable[Level]) -> Iterator[tuple[Level, range]]:
    """Yields each level with the positions, from 0, that it takes up."""
    start = 0
    for level in order:
        yield level, range(start, start + len(level))
        start += len(level)


def straddles(span: range, cuts: Iterable[int]) -> bool:
    """Whether one of the `cuts` falls between two positions of `span`."""
    return any(span.start < cut < span.stop for cut in cuts)


def first(order: Iterable[Level], count: int) -> tuple[Level, ...]:
    """Returns the levels that hold the first `count` pairs, cutting the last one short."""
    return tuple(level[: count - span.start] for level, span in spans(order) if span.start < count)


def without(order: Iterable[Level], gone: frozenset[PairNumber] | set[PairNumber]) -> list[Level]:
    """Returns a ranking with the pairs that are `gone` taken out."""
    kept = (tuple(pair for pair in level if pair not in gone) for level in order)
    return [level for level in kept if level]


def final_ranking(
    outcomes: Sequence[Outcome], withdrawals: Mapping[PairNumber, Withdrawal]
) -> tuple[Placing, ...]:
    """Ranks every pair that was drawn: later stages first, and the disqualified last."""
    drawn = (pair for level in outcomes[0].order for pair in level)
    disqualified = {p for p in drawn if p in withdrawals and withdrawals[p].disqualified}
    order: list[Level] = []
    placed = set(disqualified)
    for outcome in reversed(outcomes):
        order += without(outcome.order, placed)
        placed.update(pair for level in outcome.order for pair in level)
    order += without([tuple(sorted(disqualified))], set())
    top_bracket = next(iter(outcomes[-1].placings.values()), None)
    best = top_bracket[0].place if top_bracket else 1
    return tuple(Placing(max(place, best), pair) for place, pair in placings(order))
