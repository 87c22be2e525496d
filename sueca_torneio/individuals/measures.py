"""What each finished match gives each of its players, in figures that the standings add up."""

from collections.abc import Iterator, Mapping
from enum import StrEnum

from sueca_torneio.individuals.italiana import round_points
from sueca_torneio.individuals.regulation import Game, IndividualsRegulation
from sueca_torneio.individuals.sittings import ItalianaSitting, PartnersSitting, Sitting
from sueca_torneio.tournament.regulation.settings import Measure
from sueca_torneio.tournament.standings.totals import add_up, results_of


class ItalianaMeasure(StrEnum):
    """A figure by which the players of sueca italiana are ranked, in this order."""

    TOTAL = "total"
    HAND_POINTS = "hand_points"
    BEST_ROUND = "best_round"

    @property
    def sign(self) -> int:
        """1, since more is better."""
        return 1


AnyMeasure = Measure | ItalianaMeasure
Figures = Mapping[AnyMeasure, int]


def all_measures(game: Game) -> list[AnyMeasure]:
    """Returns every figure that a game's standings hold."""
    return [*ItalianaMeasure] if game is Game.ITALIANA else [*Measure]


def ranking_order(regulation: IndividualsRegulation) -> list[AnyMeasure]:
    """Returns the measures that rank the players, in turn."""
    if regulation.individuals.game is Game.ITALIANA:
        return [*ItalianaMeasure]
    order = regulation.shared.standings.order
    return list(dict.fromkeys(each.measure for each in order if not each.tied))


def figures_by_seat(sitting: Sitting, regulation: IndividualsRegulation) -> Iterator[Figures]:
    """Yields what a finished match gives each seat."""
    if isinstance(sitting, ItalianaSitting):
        totals = sitting.score.totals
        for points, total in zip(round_points(totals, sitting.rules), totals, strict=True):
            yield dict(zip(ItalianaMeasure, (points, total, points), strict=True))
    elif isinstance(sitting, PartnersSitting):
        pairs = sitting.state.pairs
        by_pair = add_up(results_of(pairs, [sitting.state]), regulation.shared.standings, {})
        for pair in 2 * pairs:
            yield {each: by_pair[pair].value(each) for each in Measure}


def deductions(sitting: Sitting) -> Iterator[tuple[int, int]]:
    """Yields each player whose side's offences come off the standings, with the amount."""
    if isinstance(sitting, PartnersSitting):
        amounts = zip(sitting.players, 2 * sitting.state.score.deductions, strict=True)
        yield from ((player, amount) for player, amount in amounts if amount)
