"""The nights on which a league plays.

Times are the hall's own, with no zone, so 21:00 stays 21:00 when the clocks change.
"""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count, pairwise, takewhile
from math import gcd

USUAL_START = dt.time(21)
USUAL_MINUTES = 60
WEEK = 7
_SMALL_HOURS = dt.timedelta(hours=5)


@dataclass(frozen=True, slots=True)
class Pattern:
    """How the nights follow one another, and the rounds within a night."""

    first: dt.datetime
    every: int = WEEK  # days; whole weeks where there are `weekdays`
    weekdays: frozenset[int] = frozenset()  # Monday is 0
    rounds_a_night: int = 1
    minutes: int = USUAL_MINUTES  # from the start of one round to the next
    skipped: frozenset[dt.date] = frozenset()

    def days(self) -> Iterator[dt.date]:
        """Yields its days without end, the skipped ones too."""
        first = self.first.date()
        offsets = sorted(day - first.weekday() for day in self.weekdays) or [0]
        for period in count(0, self.every):
            yield from (first + dt.timedelta(period + n) for n in offsets if period + n >= 0)

    def starts(self) -> Iterator[dt.datetime]:
        """Yields the start of one round after another, without end."""
        for day in self.days():
            opening = dt.datetime.combine(day, self.first.time())
            for number in range(0 if day in self.skipped else self.rounds_a_night):
                yield opening + dt.timedelta(minutes=number * self.minutes)


def night_of(moment: dt.datetime) -> dt.date:
    """Returns the day that a moment's night began on: a round at 00:30 belongs to the eve."""
    return (moment - _SMALL_HOURS).date()


def pattern_of(starts: Iterable[dt.datetime]) -> Pattern:
    """Works out the pattern that one or more rounds follow, overlooking a night that was moved."""
    by_night: dict[dt.date, list[dt.datetime]] = {}
    for moment in sorted(starts):
        by_night.setdefault(night_of(moment), []).append(moment)
    nights, fullest = list(by_night), max(by_night.values(), key=len)
    hour = Counter(own[0].time() for own in by_night.values()).most_common(1)[0][0]
    apart = [(b - a) // dt.timedelta(minutes=1) for a, b in pairwise(fullest) if b > a]
    every, weekdays = _rhythm(nights)
    first = next(night for night in nights if not weekdays or night.weekday() in weekdays)
    pattern = Pattern(
        dt.datetime.combine(first, hour),
        every,
        weekdays,
        len(fullest),
        min(apart, default=USUAL_MINUTES),
    )
    days = takewhile(lambda day: day < nights[-1], pattern.days())
    return replace(pattern, skipped=frozenset(days).difference(nights))


def _rhythm(nights: list[dt.date]) -> tuple[int, frozenset[int]]:
    gaps = [(b - a).days for a, b in pairwise(nights)]
    least = min(gaps, default=WEEK)
    if least % WEEK and set(gaps) <= {least, 2 * least, 3 * least}:
        return least, frozenset()
    seen = Counter(night.weekday() for night in nights)
    weekdays = frozenset(day for day in seen if seen[day] > 1) or frozenset(seen)
    on_each = ([night for night in nights if night.weekday() == day] for day in weekdays)
    every = gcd(*((b - a).days for own in on_each for a, b in pairwise(own)))
    return every or WEEK, weekdays
