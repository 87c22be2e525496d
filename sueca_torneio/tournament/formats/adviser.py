"""Suggests the formats that fit a field, a hall and the hours available."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.formats.knockout import Knockout
from sueca_torneio.tournament.formats.registry import FORMATS
from sueca_torneio.tournament.limits import MAX_MATCHES, MAX_PAIRS
from sueca_torneio.tournament.pace.lengths import flows, stage_minutes
from sueca_torneio.tournament.regulation.sequence import stages_as_played
from sueca_torneio.tournament.regulation.settings import Pace
from sueca_torneio.tournament.regulation.stage_plan import StagePlan

Stages = tuple[StagePlan, ...]


@dataclass(frozen=True, slots=True)
class Advice:
    """A plan of stages, with what it would take and what the unluckiest pair would play."""

    stages: Stages
    rounds: int
    matches: int
    minutes: int
    fewest_matches: int


def advise(
    pairs: int, tables: int, hours: float, match_minutes: int, pace: Pace = Pace.ROUNDS
) -> tuple[Advice, ...]:
    """Returns the best that fits of each list of `Format.suggestions`, the best first.

    Best is the one that gives the unluckiest pair most matches, and then the one over soonest. With
    `tables` 0 there are as many as needed. If it is empty, not even a knockout fits: `quickest`
    says what that would take.
    """
    if not (2 <= pairs <= MAX_PAIRS and tables >= 0 and hours > 0 and match_minutes > 0):
        raise Refusal(
            _(
                "To suggest a format, give from 2 to {most} pairs, "
                "and more than 0 for the hours and for the minutes of a match."
            ).format(most=MAX_PAIRS)
        )
    best = []
    for plans in (plans for each in FORMATS.values() for plans in each.suggestions(pairs)):
        options = (
            estimate(each, pairs, tables, match_minutes, pace)
            for each in _with_endings(plans, pairs)
        )
        fitting = [
            advice
            for advice in options
            if advice.minutes <= round(hours * 60, 3) and advice.matches <= MAX_MATCHES
        ]
        best += sorted(fitting, key=_merit)[:1]
    return tuple(sorted(best, key=_merit))


def quickest(pairs: int, tables: int, match_minutes: int) -> Advice:
    """Estimates a plain knockout, which no other format beats for time."""
    return estimate((Knockout(),), pairs, tables, match_minutes)


def estimate(
    stages: Sequence[StagePlan],
    pairs: int,
    tables: int,
    match_minutes: int,
    pace: Pace = Pace.ROUNDS,
) -> Advice:
    """Estimates any playable plan, to five minutes, allowing for uneven matches and the pace."""
    played = [(plan, field) for _number, plan, field in stages_as_played(stages, pairs)]
    rounds = [count for plan, field in played for count in plan.matches_by_round(field) if count]
    minutes = sum(
        stage_minutes(
            [(count, match_minutes) for count in plan.matches_by_round(field)],
            tables,
            flows(plan, pace),
        )
        for plan, field in played
    )
    fewest = sum(plan.fewest_matches(field) for plan, field in played if field == pairs)
    return Advice(tuple(stages), len(rounds), sum(rounds), 5 * round(minutes / 5), max(fewest, 1))


def _merit(advice: Advice) -> tuple[int, int, int]:
    # Of two that take as long, the fuller one has the third-place match.
    return -advice.fewest_matches, advice.minutes, -advice.matches


def _with_endings(plans: Sequence[StagePlan], pairs: int) -> Iterator[Stages]:
    for plan in plans:
        if plan.selects:
            yield from ((plan, last) for last in Knockout.suggestions(plan.qualifiers(pairs))[0])
        else:
            yield (plan,)
