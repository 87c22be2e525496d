"""The outcome of a stage that puts pairs out: they are ranked by how far they got."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from sueca_torneio.tournament.records import PairNumber
from sueca_torneio.tournament.regulation.settings import LastResort
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.tournament.standings.outcome import (
    Level,
    Outcome,
    Placing,
    RankingContext,
    first,
    placings,
    spans,
    straddles,
    without,
)
from sueca_torneio.tournament.standings.tie_breaks import TieBreaker
from sueca_torneio.tournament.standings.totals import add_up, results_of


class Run(NamedTuple):
    """How far a pair got. The greater is the better."""

    alive: bool
    reach: int
    took_third: bool = False
    present: bool = True


def elimination_outcome(
    stage: Stage, context: RankingContext, runs: Mapping[PairNumber, Run]
) -> Outcome:
    """Ranks the pairs by their `runs`, and says which go on and which ties need a play-off."""
    lot = stage.layout.lot
    tiers = {tier: _levels(pairs, runs) for tier, pairs in stage.groups.items()}
    if stage.over:
        tiers = {
            tier: TieBreaker(context.barred).by_last_resort(levels, context.settlements, None)
            for tier, levels in tiers.items()
        }
    order = [level for levels in tiers.values() for level in levels]
    seeding = without(order, context.barred)
    count, following = sum(map(len, seeding)), context.following
    if following is None:
        count = 0
    elif following.tiers:
        count = sum(following.tier_sizes(count))
        seeding = TieBreaker().by_last_resort(_by_score(seeding, stage, context), (), lot)
    elif stage.plan.qualify:
        alive = sum(runs[pair].alive for level in seeding for pair in level)
        count = min(stage.plan.qualify, alive)
    owed = [level for level, span in spans(seeding) if stage.over and straddles(span, [count])]
    if owed and context.rules.last_resort is LastResort.LOT:
        seeding, owed = TieBreaker().by_last_resort(seeding, (), lot), []
    return Outcome(
        {},
        {tier: _placings(levels, runs) for tier, levels in tiers.items()},
        tuple(order),
        first(seeding, count),
        tuple(owed),
        tuple(level for level in without(order, context.barred) if len(level) > 1),
    )


def _levels(pairs: Iterable[PairNumber], runs: Mapping[PairNumber, Run]) -> list[Level]:
    ranked = sorted(sorted(pairs), key=runs.__getitem__, reverse=True)
    return [tuple(level) for _run, level in groupby(ranked, runs.__getitem__)]


def _placings(levels: Sequence[Level], runs: Mapping[PairNumber, Run]) -> tuple[Placing, ...]:
    """Numbers the places. Where both finalists were absent, nobody is first."""
    best = 1 if runs[levels[0][0]].alive else 2
    return tuple(Placing(max(place, best), pair) for place, pair in placings(levels))


def _by_score(order: Iterable[Level], stage: Stage, context: RankingContext) -> list[Level]:
    """Parts level pairs by score difference, since half a field is too many to play off."""
    totals = add_up(results_of(stage.pairs, stage.matches), context.rules, {})

    def deficit(pair: PairNumber) -> int:
        return -totals[pair].score_diff

    return [
        tuple(part) for level in order for _by, part in groupby(sorted(level, key=deficit), deficit)
    ]
