"""Parts level pairs, a whole set at a time, and notes the reason each time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from random import Random

from sueca_torneio.tournament.records import PairNumber, Settlement
from sueca_torneio.tournament.regulation.settings import Criterion, StandingsRules
from sueca_torneio.tournament.standings.outcome import Decider, Level, Reason
from sueca_torneio.tournament.standings.totals import Results, Totals, mini_league

_ByPair = Mapping[PairNumber, Totals]


class TieBreaker:
    """Parts level pairs, and keeps each pair's `reasons`.

    The pairs that are `gone` take no part in a play-off, and come after those that do.
    """

    def __init__(self, gone: Set[PairNumber] = frozenset()) -> None:
        self._gone = gone
        self.reasons: dict[PairNumber, list[Reason]] = defaultdict(list)

    def by_value(
        self, values: Mapping[PairNumber, int], decider: Decider, criterion: Criterion | None = None
    ) -> list[Level]:
        """Parts pairs by a value: the lowest first, unless the criterion prefers more."""
        parts = defaultdict(list)
        for pair, value in values.items():
            parts[value].append(pair)
        if len(parts) > 1:
            for value, pairs in parts.items():
                reason = Reason(decider, value, len(values), criterion)
                for pair in pairs:
                    self.reasons[pair].append(reason)
        descending = criterion is not None and criterion.measure.sign > 0
        return [tuple(parts[value]) for value in sorted(parts, reverse=descending)]

    def by_measures(
        self, pairs: Level, totals: _ByPair, results: Results, rules: StandingsRules
    ) -> Iterator[Level]:
        """Parts pairs by each criterion of the regulation's order in turn."""
        # Each item is a set still to be split, the criterion to go on from, and its mini-league.
        waiting: list[tuple[Level, int, _ByPair | None]] = [(pairs, 0, None)]
        while waiting:
            level, index, mini = waiting.pop()
            if len(level) == 1 or index == len(rules.order):
                yield level
                continue
            criterion = rules.order[index]
            if not criterion.tied:
                mini = None
            elif mini is None:
                mini = mini_league(level, results, rules)
            counted = totals if mini is None else mini
            parts = [level]
            if counted:
                values = {pair: counted[pair].value(criterion.measure) for pair in level}
                parts = self.by_value(values, Decider.MEASURE, criterion)
            afresh = rules.restart and len(parts) > 1
            waiting += [(p, 0, None) if afresh else (p, index + 1, mini) for p in reversed(parts)]

    def by_last_resort(
        self, order: Iterable[Level], settlements: Sequence[Settlement], lot: str | None
    ) -> list[Level]:
        """Parts each tie by a play-off that all its pairs were in, or else by `lot`."""
        play_offs: dict[int, dict[PairNumber, Settlement]] = defaultdict(dict)
        for settlement in settlements:
            play_offs[settlement.playoff][settlement.pair] = settlement
        return [part for level in order for part in self._settle(level, play_offs, lot)]

    def _settle(
        self,
        level: Level,
        play_offs: Mapping[int, Mapping[PairNumber, Settlement]],
        lot: str | None,
    ) -> list[Level]:
        if len(level) == 1:
            return [level]
        for _number, ranks in sorted(play_offs.items(), reverse=True):
            played = [ranks[pair] for pair in level if pair in ranks]
            if len(played) > 1 and set(level) - ranks.keys() <= self._gone:
                decider = Decider.ORGANISERS_LOT if played[0].by_lot else Decider.PLAY_OFF
                last = dict.fromkeys(level, len(ranks) + 1)
                return self.by_value(last | {each.pair: each.rank for each in played}, decider)
        if lot is None:
            return [level]
        # Each pair has its own ticket, so a correction elsewhere does not draw this tie again.
        tickets = sorted(level, key=lambda pair: Random(f"{lot}/{pair}").random())
        return self.by_value({pair: rank for rank, pair in enumerate(tickets, 1)}, Decider.LOT)
