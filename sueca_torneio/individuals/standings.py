"""Ranks the players from their rounds. Figures are exact, since a rest counts as an average."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from itertools import groupby
from random import Random
from typing import NamedTuple

from sueca_torneio.individuals.measures import (
    AnyMeasure,
    ItalianaMeasure,
    all_measures,
    deductions,
    figures_by_seat,
    ranking_order,
)
from sueca_torneio.individuals.records import (
    Participant,
    PlayerAdjustment,
    Presence,
    Round,
    TieOrder,
)
from sueca_torneio.individuals.regulation import Game, IndividualsRegulation
from sueca_torneio.individuals.sittings import Sitting
from sueca_torneio.ledger.changes import Ledger
from sueca_torneio.tournament.regulation.settings import LastResort, Measure
from sueca_torneio.tournament.standings.outcome import Decider

Amount = int | Fraction
_Figures = Mapping[AnyMeasure, Amount]
_BEST_OF_ONE = (Measure.BEST_MATCH, ItalianaMeasure.BEST_ROUND)


class Part(Enum):
    """What a player did in a round."""

    PLAYED = auto()
    RESTED = auto()
    MISSED = auto()  # had not arrived, or had left


class RoundResult(NamedTuple):
    """One round of one player, once it counts."""

    round: int
    part: Part
    figures: _Figures
    dropped: bool = False


@dataclass(frozen=True, slots=True)
class PlayerStanding:
    """A player's row in the standings."""

    player: int
    place: int
    figures: _Figures  # the first measure with the adjustment in it
    rounds: tuple[RoundResult, ...]
    adjustment: int
    disqualified: bool
    last_resort: Decider | None = None  # what parted it from those level on every measure

    @property
    def played(self) -> int:
        """How many matches the player has finished, the final aside."""
        return sum(each.part is Part.PLAYED for each in self.rounds)


class PlayerPlacing(NamedTuple):
    """A player and their place, which level players share."""

    place: int
    player: int


def rank_players(
    ledger: Ledger, regulation: IndividualsRegulation, sittings: Iterable[Sitting]
) -> tuple[PlayerStanding, ...]:
    """Ranks everybody who was drawn or is still to be. The final has no part in it."""
    rounds = {each.number: each for each in ledger.all(Round) if not each.final}
    matches = [each for each in sittings if each.round in rounds]
    drawn = {player for each in matches for player in each.players}
    drawn.update(*(each.resting for each in rounds.values()))
    everybody = ledger.all(Participant)
    players = [each for each in everybody if each.id in drawn or each.presence is Presence.PLAYING]
    tally = _Tally(ledger, regulation, rounds, matches)
    lines = {each.id: tally.line(each) for each in players}
    if regulation.individuals.game is Game.PARTNERS:
        lines = _with_buchholz(lines, matches, tally)
    levels = level_groups(lines.values(), regulation)
    if not tally.in_play and len(rounds) >= regulation.individuals.rounds:
        by_lot = regulation.shared.standings.last_resort is LastResort.LOT
        lot = rounds[1].seed if by_lot else None
        levels = [part for level in levels for part in _settled(level, ledger, lot)]
    places = {player: place for place, player in _placings(levels)}
    return tuple(replace(line, place=places[line.player]) for level in levels for line in level)


def level_groups(
    lines: Iterable[PlayerStanding], regulation: IndividualsRegulation
) -> list[list[PlayerStanding]]:
    """Sorts the lines by the measures, and groups those that are level on all of them."""
    order = ranking_order(regulation)
    keyed = [((line.disqualified, _key(line.figures, order)), line) for line in lines]
    keyed.sort(key=lambda each: each[0])
    return [[line for _each, line in level] for _level, level in groupby(keyed, lambda k: k[0])]


def final_ranking(
    standings: Sequence[PlayerStanding], final: Sitting | None, regulation: IndividualsRegulation
) -> tuple[PlayerPlacing, ...]:
    """Puts the finalists first, by their result and then by the standings; then everybody else."""
    result: dict[int, int] = {}
    if final:
        for player, figures in zip(final.players, figures_by_seat(final, regulation), strict=True):
            result[player] = figures.get(ItalianaMeasure.HAND_POINTS, figures.get(Measure.WINS, 0))

    def key(line: PlayerStanding) -> tuple[bool, bool, int, int]:
        return line.disqualified, line.player not in result, -result.get(line.player, 0), line.place

    levels = groupby(sorted(standings, key=key), key)
    return tuple(_placings(list(level) for _level, level in levels))


class _Tally:
    """Adds up one player's rounds at a time."""

    def __init__(
        self,
        ledger: Ledger,
        regulation: IndividualsRegulation,
        rounds: Mapping[int, Round],
        matches: Sequence[Sitting],
    ) -> None:
        programme = regulation.individuals
        self.order, self._measures = ranking_order(regulation), all_measures(programme.game)
        self._counting = programme.rounds - programme.drop_worst
        self._nothing = dict.fromkeys(self._measures, 0)
        self._resting = {number: set(each.resting) for number, each in rounds.items()}
        self.in_play = {each.round for each in matches if not each.finished}
        self._played: dict[tuple[int, int], _Figures] = {}
        self._adjustments: Counter[int] = Counter()
        for each in ledger.all(PlayerAdjustment):
            self._adjustments[each.player] += each.amount
        for match in matches:
            self._adjustments.subtract(dict(deductions(match)))
            if match.finished:
                seats = ((match.round, player) for player in match.players)
                self._played.update(zip(seats, figures_by_seat(match, regulation), strict=True))

    def line(self, player: Participant) -> PlayerStanding:
        rounds = self._with_worst_dropped(list(self._rounds(player.id)))
        figures = {measure: _sum_up(measure, rounds) for measure in self._measures}
        adjustment = self._adjustments[player.id]
        figures[self.order[0]] += adjustment
        disqualified = player.presence is Presence.DISQUALIFIED
        return PlayerStanding(player.id, 0, figures, rounds, adjustment, disqualified)

    def _rounds(self, player: int) -> Iterator[RoundResult]:
        own = {n: self._played[n, player] for n in self._resting if (n, player) in self._played}
        for number, resting in self._resting.items():
            if number in own:
                yield RoundResult(number, Part.PLAYED, own[number])
            elif number in self.in_play:
                continue
            elif player in resting:
                yield RoundResult(number, Part.RESTED, self._average([*own.values()]))
            else:
                yield RoundResult(number, Part.MISSED, self._nothing)

    def _average(self, played: Sequence[_Figures]) -> _Figures:
        count = len(played) or 1
        return {m: Fraction(sum(each[m] for each in played), count) for m in self._measures}

    def _with_worst_dropped(self, rounds: Sequence[RoundResult]) -> tuple[RoundResult, ...]:
        if len(rounds) <= self._counting:
            return tuple(rounds)
        best_first = sorted(rounds, key=lambda each: _key(each.figures, self.order))
        dropped = {each.round for each in best_first[self._counting :]}
        return tuple(each._replace(dropped=each.round in dropped) for each in rounds)


def _sum_up(measure: AnyMeasure, rounds: Sequence[RoundResult]) -> Amount:
    if measure in _BEST_OF_ONE:
        return max((r.figures[measure] for r in rounds if r.part is Part.PLAYED), default=0)
    every_round = measure is ItalianaMeasure.HAND_POINTS
    return sum(each.figures[measure] for each in rounds if every_round or not each.dropped)


def _with_buchholz(
    lines: Mapping[int, PlayerStanding], matches: Iterable[Sitting], tally: _Tally
) -> dict[int, PlayerStanding]:
    """Gives each player the league points of all their opponents."""
    sums: dict[int, Amount] = {
        player: line.adjustment if tally.order[0] is Measure.BUCHHOLZ else 0
        for player, line in lines.items()
    }
    for match in matches:
        points = [lines[player].figures[Measure.LEAGUE_POINTS] for player in match.players]
        for seat, player in enumerate(match.players if match.finished else ()):
            sums[player] += sum(points[1 - seat % 2 :: 2])
    return {
        player: replace(line, figures={**line.figures, Measure.BUCHHOLZ: sums[player]})
        for player, line in lines.items()
    }


def _settled(
    level: list[PlayerStanding], ledger: Ledger, lot: int | None
) -> list[list[PlayerStanding]]:
    """Parts a tie by the organiser's latest order that covers it, or else by `lot`."""
    if len(level) == 1:
        return [level]
    lines = {line.player: line for line in level}
    given = [each for each in ledger.all(TieOrder) if lines.keys() <= set(each.players)]
    if given:
        order = [player for player in given[-1].players if player in lines]
        decider = Decider.ORGANISERS_LOT if given[-1].by_lot else Decider.PLAY_OFF
    elif lot is not None:
        # Each player has their own ticket, so a correction elsewhere does not draw this tie again.
        order = sorted(lines, key=lambda player: Random(f"{lot}/{player}").random())
        decider = Decider.LOT
    else:
        return [level]
    return [[replace(lines[player], last_resort=decider)] for player in order]


def _key(figures: _Figures, order: Sequence[AnyMeasure]) -> list[Amount]:
    return [-measure.sign * figures[measure] for measure in order]


def _placings(levels: Iterable[Sequence[PlayerStanding]]) -> Iterator[PlayerPlacing]:
    place = 1
    for level in levels:
        yield from (PlayerPlacing(place, line.player) for line in level)
        place += len(level)
