"""The outcome of a stage that has standings, such as groups or rounds for all."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, groupby

from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.records import PairNumber
from sueca_torneio.tournament.regulation.settings import LastResort, Measure, WithdrawalRule
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.tournament.standings.outcome import (
    PODIUM,
    Decider,
    Level,
    Outcome,
    RankingContext,
    Standing,
    first,
    placings,
    spans,
    straddles,
    without,
)
from sueca_torneio.tournament.standings.tie_breaks import TieBreaker
from sueca_torneio.tournament.standings.totals import add_up, results_of

# From how many pairs of each group can go on, to where lines fall in the seeding of them all.
Cuts = Callable[[Sequence[int]], list[int]]


def league_outcome(stage: Stage, context: RankingContext, cuts: Cuts) -> Outcome:
    """Ranks each group by the measures. The last of the `cuts` is how many pairs go on."""
    return _Leagues(stage, context).outcome(cuts)


class _Leagues:
    def __init__(self, stage: Stage, context: RankingContext) -> None:
        self._stage, self._context = stage, context
        self._results = results_of(sorted(stage.pairs), self._counted())
        self._totals = add_up(self._results, context.rules, self._adjustments())
        self._tie_breaker = TieBreaker(context.barred)
        self._groups = {group: self._rank(pairs) for group, pairs in stage.groups.items()}

    def outcome(self, format_cuts: Cuts) -> Outcome:
        standings = {
            group: tuple(self._standing(place, pair) for place, pair in placings(levels))
            for group, levels in self._groups.items()
        }
        eligible = [without(levels, self._context.barred) for levels in self._groups.values()]
        seeding = self._across(
            {pair: row for levels in eligible for row, pair in enumerate(self._in_turn(levels))}
        )
        cuts = self._cuts(eligible, format_cuts)
        in_groups = [level for levels in eligible for level in levels if len(level) > 1]
        between = [level for level in seeding if len(level) > 1 and len(eligible) > 1]
        owed = self._owed(in_groups, between, seeding, cuts) if self._stage.over else ()
        going_on = first(seeding, max(cuts, default=0))
        return Outcome(
            standings, {}, self._order(standings), going_on, owed, (*in_groups, *between)
        )

    def _standing(self, place: int, pair: PairNumber) -> Standing:
        reasons = tuple(self._tie_breaker.reasons[pair])
        return Standing(pair, place, self._totals[pair], reasons, pair in self._context.withdrawals)

    def _counted(self) -> Iterable[MatchState]:
        struck = {pair for pair in self._context.withdrawals if self._is_struck(pair)}
        return (state for state in self._stage.matches if struck.isdisjoint(state.sides))

    def _is_struck(self, pair: PairNumber) -> bool:
        rule = self._context.rules.withdrawal
        if not self._stage.plan.all_play_all or rule is WithdrawalRule.KEEP:
            return False
        own = [state for state in self._stage.matches if pair in state.sides]
        played = sum(
            state.status is Status.FINISHED
            and state.recorded.finished
            and state.side_of(pair) not in state.score.absent
            for state in own
        )
        return rule is WithdrawalRule.STRIKE or 2 * played < len(own)

    def _adjustments(self) -> Mapping[PairNumber, int]:
        amounts: Counter[PairNumber] = Counter()
        for adjustment in self._context.adjustments:
            amounts[adjustment.pair] += adjustment.amount
        for state in self._stage.states:
            if any(state.score.deductions):
                amounts.subtract(dict(zip(state.pairs, state.score.deductions, strict=False)))
        return amounts

    def _rank(self, pairs: Iterable[PairNumber]) -> list[Level]:
        gone, tie_breaker = self._context.withdrawals, self._tie_breaker
        standing = {pair: 1 + gone[pair].disqualified if pair in gone else 0 for pair in pairs}
        parts = tie_breaker.by_value(dict(sorted(standing.items())), Decider.WITHDRAWAL)
        figures = self._totals, self._results, self._context.rules
        levels = [level for part in parts for level in tie_breaker.by_measures(part, *figures)]
        return self._settled(tie_breaker, levels)

    def _settled(self, tie_breaker: TieBreaker, order: list[Level]) -> list[Level]:
        if not self._stage.over:
            return order
        by_lot = self._context.rules.last_resort is LastResort.LOT
        lot = self._stage.layout.lot if by_lot else None
        return tie_breaker.by_last_resort(order, self._context.settlements, lot)

    def _in_turn(self, order: list[Level]) -> Iterable[PairNumber]:
        """Returns a group's pairs in the order of seeding, with those left level by lot."""
        if self._stage.over and len(self._groups) > 1:
            order = TieBreaker().by_last_resort(order, (), self._stage.layout.lot)
        return (pair for level in order for pair in level)

    def _across(self, rows: Mapping[PairNumber, int]) -> list[Level]:
        """One order for all the groups: by `rows`, and in one row by the measures per match."""
        if len(self._groups) == 1:
            return without(next(iter(self._groups.values())), self._stage.pairs - rows.keys())
        keys = {pair: (row, *self._per_match(pair)) for pair, row in rows.items()}
        ranked = groupby(sorted(rows, key=keys.__getitem__), keys.__getitem__)
        levels = [tuple(level) for _key, level in ranked]
        return self._settled(TieBreaker(self._context.barred), levels)

    def _per_match(self, pair: PairNumber) -> Iterable[Fraction]:
        totals = self._totals[pair]
        for measure, tied in self._context.rules.order:
            if not tied:
                matches = 1 if measure is Measure.BEST_MATCH else max(totals.played, 1)
                yield Fraction(-measure.sign * totals.value(measure), matches)

    def _order(self, standings: Mapping[int, Sequence[Standing]]) -> tuple[Level, ...]:
        after_all = len(self._stage.pairs)
        lines = (line for own in standings.values() for line in own)
        return tuple(
            self._across({line.pair: line.place + after_all * line.withdrawn for line in lines})
        )

    def _cuts(self, eligible: Sequence[Sequence[Level]], format_cuts: Cuts) -> list[int]:
        """After how many pairs of the seeding a line falls. The last is how many go on."""
        plan, following = self._stage.plan, self._context.following
        sizes = [sum(map(len, levels)) for levels in eligible]
        if following is None and not plan.qualify:
            return []
        if following and following.tiers:
            return list(accumulate(following.tier_sizes(sum(sizes))))
        return format_cuts(sizes)

    def _owed(
        self,
        in_groups: Sequence[Level],
        between: Sequence[Level],
        seeding: Sequence[Level],
        cuts: Sequence[int],
    ) -> tuple[Level, ...]:
        where: dict[PairNumber, range] = {}
        for level, span in spans(seeding):
            where.update(dict.fromkeys(level, span))
        negra = self._context.rules.last_resort is LastResort.NEGRA
        going_on = max(cuts, default=0) if self._context.following else 0
        podium = range(going_on, PODIUM if negra else 0)

        def matters(level: Level) -> bool:
            span = range(min(where[p].start for p in level), max(where[p].stop for p in level))
            return straddles(span, cuts) or any(position in span for position in podium)

        # Who stands where in its own group has to be known before groups are compared.
        return tuple(filter(matters, in_groups)) or tuple(filter(matters, between))
