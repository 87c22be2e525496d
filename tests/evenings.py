"""Simulated evenings: matches of uneven length, played through the real operations."""

import datetime as dt
from collections import Counter
from dataclasses import dataclass
from random import Random

from sueca_torneio.ledger.changes import stamped
from sueca_torneio.tournament.advance import advance
from sueca_torneio.tournament.operations import entries
from sueca_torneio.tournament.pace.clocks import Clocks
from sueca_torneio.tournament.pace.forecast import forecast
from sueca_torneio.tournament.table_allocation import occupied_tables
from tests.tournaments import Tournament, random_score

START = dt.datetime(2027, 6, 23, 15, 0).astimezone()
MINUTE = dt.timedelta(minutes=1)


def groups(count, tables, pace, more=""):
    venue = f'venue = {{ tables = {tables}, pace = "{pace}" }}\n'
    return f'{venue}[[stage]]\nkind = "groups"\ngroups = {count}\n{more}'


class Evening(Tournament):
    """A tournament with a clock of its own. Only results are typed, so no hand is timed."""

    def __init__(self, count, rules, path=None, seed=1, minutes=45, now=START):
        self.now, self.seed, self.minutes = now, seed, minutes
        self.moments = []  # each time at which something was done, with the snapshot after it
        super().__init__(count, rules, path, seed=seed)

    def do(self, operation, *args, **kw):
        if self.desk:
            self.desk.clock = self.clock
            super().do(operation, *args, **kw)
        else:
            edits = stamped(operation(self.snapshot, *args, **kw).edits, self.now)
            self._snapshot = advance(self.snapshot, edits, self.now).snapshot
        self.moments.append((self.now, self.snapshot))
        return self

    def clock(self):
        return self.now

    @property
    def clocks(self):
        return Clocks(self.snapshot, self.now)

    def wait(self, minutes):
        self.now += minutes * MINUTE
        return self

    def length_of(self, match):
        """The same under either pace, so that the two are compared on one evening."""
        return max(Random(f"{self.seed}/{match}").gauss(1, 0.25), 0.25) * self.minutes

    def next_result(self):
        """Waits for the match that ends first, and types its result; or draws, if none is on."""
        seatings = self.snapshot.seatings
        ends = {
            seatings[state.id].time + self.length_of(state.id) * MINUTE: state
            for state in occupied_tables(self.snapshot).values()
        }
        if not ends:
            return self.step()
        self.now = max(min(ends), self.now)
        state = ends[min(ends)]
        return self.do(entries.record, state.id, random_score(state.rules, self.lot))

    def play_out(self):
        began = self.now
        while not self.snapshot.finished:
            self.next_result()
        return Outcome((self.now - began) / MINUTE, self._bound(), self._half_way_error(began))

    def _bound(self):
        """The greater of all the play over the tables, and the longest pair's own play."""
        own = Counter()
        for state in self.snapshot.matches:
            for pair in state.pairs if state.entries else ():
                own[pair] += self.length_of(state.id)
        tables = self.snapshot.regulation.venue.tables or len(own)
        return max(own.total() / 2 / tables, *own.values())

    def _half_way_error(self, began):
        whole = self.now - began
        half = began + whole / 2
        snapshot = [snapshot for time, snapshot in self.moments if time <= half][-1]
        return (forecast(Clocks(snapshot, half)).today_ends - self.now) / whole


@dataclass(frozen=True)
class Outcome:
    minutes: float
    bound: float
    error: float  # of the forecast at half-way, as a share of the whole length
