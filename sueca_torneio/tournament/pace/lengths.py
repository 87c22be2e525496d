"""How long matches, rounds and stages take, before anybody knows who plays them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from sueca_torneio.game.rules import MatchRules
from sueca_torneio.tournament.pace.rehearsal import Booking, minutes_to_play
from sueca_torneio.tournament.regulation.settings import Pace
from sueca_torneio.tournament.regulation.stage_plan import StagePlan

_MINUTES_A_HAND = 3
_SITTINGS_REHEARSED = 3  # after these the tables are out of step, and each further one adds a match
# Where no round waits for the hall's slowest match, delays partly cancel. The benchmark checks it.
_CANCELLING = -0.2


def usual_minutes(match: MatchRules) -> int:
    """Guesses a match's length, to five minutes: a set takes its target in hands, plus two."""
    hands = match.hands or (match.target + 2) * match.most_sets
    return max(5 * round(hands * _MINUTES_A_HAND / 5), 5)


def flows(plan: StagePlan, pace: Pace) -> bool:
    """Whether a stage's matches wait only for their own pairs, and not for the round before."""
    return plan.is_drawn_whole and (plan.has_tree or pace is Pace.FLOW)


def stage_minutes(rounds: Sequence[tuple[int, float]], tables: int, flowing: bool) -> float:
    """Estimates `rounds`, each so many matches of so many minutes. With `tables` 0, none waits."""
    rounds = [(count, minutes) for count, minutes in rounds if count]
    if not (flowing and rounds):
        return sum(_round_length(count, tables) * minutes for count, minutes in rounds)
    counts = [count for count, _minutes in rounds]
    delays = sum(_round_length(count, 0) - 1 for count in counts)
    length = len(counts) + delays * len(counts) ** _CANCELLING
    for done, played in enumerate(accumulate(counts), 1):
        if 0 < tables < counts[done - 1] * done:
            length = max(length, _round_length(played, tables) + len(counts) - done)
    return float(length * sum(minutes for _count, minutes in rounds) / len(rounds))


def _round_length(matches: int, tables: int) -> float:
    """Returns how many average matches it takes until the slowest of a round has ended."""
    tables = min(tables or matches, matches)
    rehearsed = min(matches, _SITTINGS_REHEARSED * tables)
    return _rehearsed(rehearsed, tables) + (matches - rehearsed) / tables


@lru_cache(maxsize=4_096)
def _rehearsed(matches: int, tables: int) -> float:
    return minutes_to_play([Booking(1, number=number) for number in range(matches)], tables)
