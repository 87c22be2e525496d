"""Suggests the formats that fit a field, a hall and the hours available."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import ceil

from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.limits import MAX_MATCHES, MAX_PAIRS
from sueca_torneio.tournament.plan import (
    bracket_depth,
    bracket_sizes,
    course,
    group_sizes,
    league_rounds,
    qualifiers,
    rounds_in,
)
from sueca_torneio.tournament.regulation.settings import PairingRule, StageKind, StagePlan

Stages = tuple[StagePlan, ...]

_LARGEST_LEAGUE = 32
_GROUP_SIZES = range(3, 9)
_FEWEST_ROUNDS = 3


@dataclass(frozen=True, slots=True)
class Advice:
    stages: Stages
    rounds: int
    matches: int
    minutes: int
    fewest_matches: int


def advise(pairs: int, tables: int, hours: float, match_minutes: int) -> tuple[Advice, ...]:
    """The best format of each family that fits; with `tables` 0 there are as many as needed.

    Best is the one that gives the unluckiest pair most matches, and then the one over soonest.
    If it is empty, not even a knockout fits: `quickest` says what that would take.
    """
    if not (2 <= pairs <= MAX_PAIRS and tables >= 0 and hours > 0 and match_minutes > 0):
        raise Refusal(
            _(
                "To suggest a format, give from 2 to {most} pairs, "
                "and more than 0 for the hours and for the minutes of a match."
            ).format(most=MAX_PAIRS)
        )
    best = []
    for family in (_leagues, _groups, _rounds_and_final, _rounds, _double, _recall, _knockouts):
        options = [estimate(stages, pairs, tables, match_minutes) for stages in family(pairs)]
        fitting = [
            advice
            for advice in options
            if advice.minutes <= round(hours * 60, 3) and advice.matches <= MAX_MATCHES
        ]
        best += sorted(fitting, key=_merit)[:1]
    return tuple(sorted(best, key=_merit))


def quickest(pairs: int, tables: int, match_minutes: int) -> Advice:
    return estimate((StagePlan(),), pairs, tables, match_minutes)


def estimate(stages: Sequence[StagePlan], pairs: int, tables: int, match_minutes: int) -> Advice:
    """For any playable plan. A round waits for the one before, and takes turns at the tables."""
    played = [(plan, field) for _number, plan, field in course(stages, pairs)]
    rounds = [count for plan, field in played for count in _matches_by_round(plan, field) if count]
    sittings = sum(ceil(count / (tables or count)) for count in rounds)
    everybody_plays = [
        _fewest_matches(plan, field)
        for plan, field in played
        if field == pairs and (not plan.tiers or sum(bracket_sizes(plan, field)) == field)
    ]
    return Advice(
        tuple(stages),
        len(rounds),
        sum(rounds),
        sittings * match_minutes,
        max(sum(everybody_plays), 1),
    )


def _merit(advice: Advice) -> tuple[int, int, int]:
    # Of two that take as long, the fuller one has the third-place match.
    return -advice.fewest_matches, advice.minutes, -advice.matches


def _fewest_matches(plan: StagePlan, pairs: int) -> int:
    match plan.kind:
        case StageKind.GROUPS:
            return plan.legs * (group_sizes(plan, pairs)[-1] - 1)
        case StageKind.ROUNDS:
            return rounds_in(plan, pairs) - pairs % 2
    return 1 if plan.kind is StageKind.KNOCKOUT else 2


def _matches_by_round(plan: StagePlan, pairs: int) -> list[int]:
    match plan.kind:
        case StageKind.ROUNDS:
            return [pairs // 2] * rounds_in(plan, pairs)
        case StageKind.GROUPS:
            leagues = [[size // 2] * league_rounds(size) for size in group_sizes(plan, pairs)]
            return _side_by_side(leagues) * plan.legs
        case StageKind.KNOCKOUT:
            third_place = plan.third_place and plan.qualify <= 1
            return _side_by_side([_bracket(n, third_place) for n in bracket_sizes(plan, pairs)])
    return _double_bracket(pairs)[: rounds_in(plan, pairs)]


def _side_by_side(parts: Sequence[Sequence[int]]) -> list[int]:
    return [sum(counts) for counts in zip_longest(*parts, fillvalue=0)]


def _bracket(pairs: int, third_place: bool = False) -> list[int]:
    rounds = [2**left for left in reversed(range(bracket_depth(pairs)))]
    if rounds:
        rounds[0] = pairs - rounds[0]
        rounds[-1] += third_place and pairs >= 4
    return rounds


def _double_bracket(pairs: int) -> list[int]:
    winners = _bracket(pairs)
    losers = [count for count in winners[1:] for _twice in range(2)]
    if losers:
        # The first round's byes send nobody down.
        losers[:2] = max(winners[0] - winners[1], 0), min(winners[0], winners[1])
    return [*_side_by_side([winners, [0, *losers]]), 1, 1]


def _knockouts(pairs: int) -> Iterator[Stages]:
    yield (StagePlan(),)
    if pairs >= 4:
        yield (StagePlan(third_place=True),)


def _then_knockout(first: StagePlan, going_on: int) -> Iterator[Stages]:
    return ((first, *last) for last in _knockouts(going_on))


def _leagues(pairs: int) -> Iterator[Stages]:
    if 3 <= pairs <= _LARGEST_LEAGUE:
        yield (StagePlan(StageKind.GROUPS),)
    if 3 <= pairs <= _GROUP_SIZES[-1]:
        yield (StagePlan(StageKind.GROUPS, legs=2),)


def _groups(pairs: int) -> Iterator[Stages]:
    """Only those that fill a bracket with no byes, and no more than two thirds of the field."""
    for groups in range(2, pairs // _GROUP_SIZES[0] + 1):
        if ceil(pairs / groups) not in _GROUP_SIZES:
            continue
        for bracket in (2 ** bracket_depth(groups), 2 ** bracket_depth(2 * groups)):
            qualify, best_next = divmod(bracket, groups)
            if 4 <= bracket <= 2 * pairs / 3:
                first = StagePlan(
                    StageKind.GROUPS, groups=groups, qualify=qualify, best_next=best_next
                )
                yield from _then_knockout(first, bracket)


def _round_counts(pairs: int) -> range:
    """Two more than it takes to leave one pair unbeaten, at most, and well short of a league."""
    return range(_FEWEST_ROUNDS, min(bracket_depth(pairs) + 2, pairs // 2) + 1)


def _rounds(pairs: int) -> Iterator[Stages]:
    return ((StagePlan(StageKind.ROUNDS, rounds=count),) for count in _round_counts(pairs))


def _rounds_and_final(pairs: int) -> Iterator[Stages]:
    going_on = 4 if pairs < 24 else 8 if pairs < 96 else 16
    for count in _round_counts(pairs) if pairs >= 8 else ():
        first = StagePlan(StageKind.ROUNDS, rounds=count, qualify=going_on)
        yield from _then_knockout(first, going_on)


def _double(pairs: int) -> Iterator[Stages]:
    yield (StagePlan(StageKind.DOUBLE_KNOCKOUT),)


def _recall(pairs: int) -> Iterator[Stages]:
    """Repescagem is worth its round only where a plain knockout would have byes."""
    if pairs > 4 and pairs.bit_count() > 1:
        first = StagePlan(StageKind.ROUNDS, rounds=1, pairing=PairingRule.LOT, fill_bracket=True)
        yield from _then_knockout(first, qualifiers(first, pairs))
