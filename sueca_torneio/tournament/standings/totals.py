"""Adds up a stage's matches into the measures that rank its pairs."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sueca_torneio.game.plays import SIDES
from sueca_torneio.tournament.matches import MatchState, Occupant, Status
from sueca_torneio.tournament.records import PairNumber
from sueca_torneio.tournament.regulation.settings import Measure, StandingsRules

_FIRST, _SECOND = SIDES


class Result(NamedTuple):
    """One finished match, as one of its pairs saw it."""

    opponent: Occupant
    won: bool
    drawn: bool
    absent: bool
    sets_for: int
    sets_against: int
    score_for: int
    score_against: int


Results = Mapping[PairNumber, Sequence[Result]]


@dataclass(slots=True)
class Totals:
    """A pair's figures in a stage."""

    adjusted: Measure
    adjustment: int = 0
    played: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0  # no-shows are counted apart
    no_shows: int = 0
    league_points: int = 0
    sets_for: int = 0
    sets_against: int = 0
    sets_diff: int = 0
    score_for: int = 0
    score_against: int = 0
    score_diff: int = 0
    best_match: int = 0
    buchholz: int = 0

    def value(self, measure: Measure) -> int:
        """Returns a measure, with the adjustment if it is the one that is `adjusted`."""
        plain: int = getattr(self, measure)
        return plain + self.adjustment if measure is self.adjusted else plain


def results_of(pairs: Iterable[PairNumber], states: Iterable[MatchState]) -> Results:
    """Returns each pair's finished matches, as that pair saw them."""
    results: dict[PairNumber, list[Result]] = {pair: [] for pair in pairs}
    for state in states:
        if state.status is not Status.FINISHED:
            continue
        score, (first, second) = state.score, state.sides
        (won, lost), (scored, conceded) = score.sets_won, score.totals
        for side, pair, opponent, scores in (
            (_FIRST, first, second, (won, lost, scored, conceded)),
            (_SECOND, second, first, (lost, won, conceded, scored)),
        ):
            if isinstance(pair, int):
                absent = side in score.absent
                drawn = score.winner is None and not absent
                results[pair].append(Result(opponent, score.winner is side, drawn, absent, *scores))
    return results


def add_up(
    results: Results, rules: StandingsRules, adjustments: Mapping[PairNumber, int]
) -> dict[PairNumber, Totals]:
    """Returns each pair's totals."""
    by_pair = {pair: _totals(own, rules, adjustments.get(pair, 0)) for pair, own in results.items()}
    points: dict[Occupant, int] = {
        pair: totals.value(Measure.LEAGUE_POINTS) for pair, totals in by_pair.items()
    }
    for pair, own in results.items():
        by_pair[pair].buchholz = sum(points.get(result.opponent, 0) for result in own)
    return by_pair


def mini_league(
    pairs: Collection[PairNumber], results: Results, rules: StandingsRules
) -> dict[PairNumber, Totals]:
    """Returns the totals of the matches among `pairs`; empty unless they have all met."""
    level, among = set(pairs), {}
    for pair in pairs:
        among[pair] = [result for result in results[pair] if result.opponent in level]
        if len({result.opponent for result in among[pair]}) < len(level) - 1:
            return {}
    return add_up(among, rules, {})


def _totals(results: Sequence[Result], rules: StandingsRules, adjustment: int) -> Totals:
    totals = Totals(rules.first_measure, adjustment, len(results))
    for _opponent, won, drawn, absent, sets_for, sets_against, scored, conceded in results:
        totals.wins += won
        totals.draws += drawn
        totals.no_shows += absent
        totals.sets_for += sets_for
        totals.sets_against += sets_against
        totals.score_for += scored
        totals.score_against += conceded
    totals.losses = totals.played - totals.wins - totals.draws - totals.no_shows
    totals.league_points = (
        totals.wins * rules.win
        + totals.draws * rules.draw
        + totals.losses * rules.loss
        + totals.no_shows * rules.no_show
    )
    totals.sets_diff = totals.sets_for - totals.sets_against
    totals.score_diff = totals.score_for - totals.score_against
    totals.best_match = max((result.score_for for result in results), default=0)
    return totals
