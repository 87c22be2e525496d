"""The final ranking, which covers every pair."""

from collections.abc import Iterable, Mapping, Sequence

from sueca_torneio.tournament.records import PairNumber, Withdrawal
from sueca_torneio.tournament.standings.outcome import Level, Outcome, Placing, placings, without


def final_ranking(
    outcomes: Sequence[Outcome],
    entered: Iterable[PairNumber],
    withdrawals: Mapping[PairNumber, Withdrawal],
) -> tuple[Placing, ...]:
    disqualified = {pair for pair, withdrawal in withdrawals.items() if withdrawal.disqualified}
    order: list[Level] = []
    placed = set(disqualified)
    for levels in (*(outcome.order for outcome in reversed(outcomes)), [tuple(entered)]):
        order += without(levels, placed)
        placed.update(pair for level in levels for pair in level)
    order += without([tuple(sorted(disqualified))], set())
    top_bracket = next(iter(outcomes[-1].brackets.values()), None)
    best = top_bracket[0].place if top_bracket else 1
    return tuple(Placing(max(place, best), pair) for place, pair in placings(order))
