"""Points for places, and the rankings that they add up to."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from sueca_torneio.championship.records import Subject
from sueca_torneio.language.text import fold
from sueca_torneio.ledger.results import Finisher
from sueca_torneio.tournament.regulation.settings import ChampionshipRules


class Showing(NamedTuple):
    """What one pair or lone player did in one event. Its names are those that they go by."""

    event: int
    finisher: Finisher
    points: int


class Score(NamedTuple):
    """What one event is worth to a player, a pair or a club."""

    event: int
    points: int
    counted: tuple[Finisher, ...]  # several only for a club
    dropped: bool = False


@dataclass(frozen=True, slots=True)
class Ranked:
    """A row of a ranking."""

    place: int
    name: str
    points: int
    scores: tuple[Score, ...]  # in the order of the events
    places: tuple[int, ...]  # all that it took, best first, for the countback

    @property
    def gross(self) -> int:
        """The points with those of the dropped events."""
        return sum(score.points for score in self.scores)

    @property
    def club(self) -> str:
        """The club that it last played for."""
        clubs = (each.club for score in reversed(self.scores) for each in score.counted)
        return next(filter(None, clubs), "")


def points_for(finisher: Finisher, field: int, rules: ChampionshipRules) -> int:
    """Returns what a place is worth in an event whose ranking has `field` rows."""
    if finisher.disqualified:
        return 0
    if not rules.places:
        return max(field - finisher.place, 0) + 1 + rules.taking_part
    listed = finisher.place <= len(rules.places)
    return (rules.places[finisher.place - 1] if listed else 0) + rules.taking_part


def rank(
    subject: Subject, showings: Iterable[Showing], rules: ChampionshipRules
) -> tuple[Ranked, ...]:
    """Ranks by points and then by countback; those still level share a place.

    `showings` come event by event, each best first. A player or a pair that is in one event twice
    has only the better result.
    """
    names: dict[Hashable, str] = {}
    own: dict[Hashable, list[Showing]] = defaultdict(list)
    for showing in showings:
        for key, name in _OWNERS[subject](showing.finisher):
            names.setdefault(key, name)
            own[key].append(showing)
    clubs = subject is Subject.CLUBS
    rows = []
    for key, theirs in own.items():
        scores = _scores(theirs, rules.club_pairs if clubs else 1, 0 if clubs else rules.best)
        placed = (s.finisher for s in theirs) if clubs else (s.counted[0] for s in scores)
        places = tuple(sorted(each.place for each in placed if not each.disqualified))
        points = sum(score.points for score in scores if not score.dropped)
        rows.append(Ranked(0, names[key], points, scores, places))
    rows.sort(key=lambda row: (_merit(row), fold(row.name)))
    ranked: list[Ranked] = []
    for _level, level in groupby(rows, _merit):
        place = len(ranked) + 1
        ranked += [Ranked(place, row.name, row.points, row.scores, row.places) for row in level]
    return tuple(ranked)


def has_anybody(subject: Subject, showings: Iterable[Showing]) -> bool:
    """Whether a ranking would have a row, without working it out."""
    return any(any(_OWNERS[subject](showing.finisher)) for showing in showings)


def countback(one: Ranked, other: Ranked) -> int | None:
    """Returns the best place that one of the two took more often; None if there is none."""
    places = sorted({*one.places, *other.places})
    return next((p for p in places if one.places.count(p) != other.places.count(p)), None)


def _merit(row: Ranked) -> tuple[float, ...]:
    # The last item puts a row that has run out of places below one that has another.
    return -row.points, *row.places, math.inf


def _scores(showings: Sequence[Showing], in_each: int, best: int) -> tuple[Score, ...]:
    """Adds the first `in_each` showings of each event, and drops all but the `best` events."""
    scores = []
    for event, together in groupby(showings, lambda showing: showing.event):
        counted = list(together)[: in_each or None]
        points = sum(each.points for each in counted)
        scores.append(Score(event, points, tuple(each.finisher for each in counted)))
    by_worth = sorted(scores, key=lambda score: (-score.points, score.counted[0].place))
    dropped = {score.event for score in by_worth[best or len(scores) :]}
    return tuple(s._replace(dropped=True) if s.event in dropped else s for s in scores)


_Owners = Iterator[tuple[Hashable, str]]


def _players(finisher: Finisher) -> _Owners:
    return ((name, name) for name in finisher.players)


def _pair(finisher: Finisher) -> _Owners:
    if len(finisher.players) == 2:
        yield frozenset(finisher.players), " / ".join(finisher.players)


def _club(finisher: Finisher) -> _Owners:
    if finisher.club:
        yield finisher.club, finisher.club


_OWNERS: dict[Subject, Callable[[Finisher], _Owners]] = {
    Subject.PLAYERS: _players,
    Subject.PAIRS: _pair,
    Subject.CLUBS: _club,
}
