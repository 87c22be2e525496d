"""Plays matches through on paper, with uneven lengths, to see when the last would end."""

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from random import Random
from statistics import NormalDist, fmean

SPREAD = 0.25  # the standard deviation of a match's length, as a share of the mean

_LENGTH = NormalDist(1, SPREAD)
_OVERDUE = 0.99
_LAST_HAND = 0.1  # what is left of a match that should long have ended, as a share of the mean
_RUNS = 16
_MOST_PLAYED = 1_000  # over all the runs: a large hall evens itself out in fewer
_KINDS_OF_LUCK = 101
# Over the runs each match takes evenly spaced quantiles of length, in an order of its own.
_LUCK = [
    Random(n).sample([(k + (n * 0.618 + 0.5) % 1) / _RUNS for k in range(_RUNS)], _RUNS)
    for n in range(_KINDS_OF_LUCK)
]


@dataclass(frozen=True, slots=True)
class Booking:
    """A match to be played. One of no `minutes` takes no table, and only joins others."""

    minutes: float  # on average
    after: Sequence[int] = ()  # the bookings that must end first, by their place in the list
    played: float | None = None  # the minutes so far, if it is at a table
    not_before: float = 0  # in minutes from now
    number: int = 0  # keeps its luck the same from one forecast to the next


def minutes_to_play(bookings: Sequence[Booking], tables: int) -> float:
    """Returns when the last booking ends, on average. Earlier ones get a table first."""
    followers: list[list[int]] = [[] for _booking in bookings]
    for index, booking in enumerate(bookings):
        for earlier in booking.after:
            followers[earlier].append(index)
    runs = min(max(_MOST_PLAYED // max(len(bookings), 1), 1), _RUNS)
    return fmean(_run(bookings, followers, tables or len(bookings), run) for run in range(runs))


def minutes_left(minutes: float, played: float, luck: float = 0.5) -> float:
    """Returns what is left of a match that has lasted `played`; more with more `luck`, up to 1."""
    passed = _LENGTH.cdf(played / minutes)
    if passed > _OVERDUE:
        return minutes * _LAST_HAND
    return minutes * _LENGTH.inv_cdf(passed + luck * (1 - passed)) - played


def _run(bookings: Sequence[Booking], followers: list[list[int]], tables: int, run: int) -> float:
    awaited = [len(booking.after) for booking in bookings]
    playing: list[tuple[float, int]] = []
    ready: list[int] = []
    now, free = 0.0, tables

    def start(index: int) -> None:
        booking = bookings[index]
        luck = _LUCK[booking.number % _KINDS_OF_LUCK][run]
        left = booking.minutes and minutes_left(booking.minutes, booking.played or 0, luck)
        heappush(playing, (max(now, booking.not_before) + left, index))

    def release(index: int) -> None:
        if bookings[index].minutes:
            heappush(ready, index)
        else:
            start(index)

    for index, booking in enumerate(bookings):
        if booking.played is not None:
            free, awaited[index] = free - 1, -1
            start(index)
        elif not booking.after:
            release(index)
    while ready or playing:
        while ready and free > 0:
            free -= 1
            start(heappop(ready))
        now, ended = heappop(playing)
        free += bool(bookings[ended].minutes)
        for index in followers[ended]:
            awaited[index] -= 1
            if not awaited[index]:
                release(index)
    return now
