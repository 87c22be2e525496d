"""Gives tables to matches. No pair and no table is ever booked twice."""

from collections.abc import Iterator
from itertools import chain, count

from sueca_torneio.ledger.changes import Edit, add, remove
from sueca_torneio.tournament.matches import MatchState, States, Status
from sueca_torneio.tournament.records import ClosedTable, PairNumber, Seating
from sueca_torneio.tournament.snapshot import Snapshot


def closed_tables(snapshot: Snapshot) -> set[int]:
    """Returns the tables that are out of use."""
    return {closed.table for closed in snapshot.ledger.all(ClosedTable)}


def occupied_tables(snapshot: Snapshot) -> dict[int, MatchState]:
    """Returns the match at each table that has one unfinished."""
    unfinished = (state for stage in snapshot.stages for state in stage.unfinished)
    return {state.table: state for state in unfinished if state.table}


def queue(snapshot: Snapshot) -> list[MatchState]:
    """Returns the matches that are due and wait for a table, or for one of their pairs."""
    return [state for state in snapshot.due if state.table is None]


def unseat(snapshot: Snapshot, earlier: States) -> list[Edit]:
    """Frees the tables of matches that cannot be played now.

    A match that is reopened loses its table if that has been closed or taken since, or one of
    its pairs is playing.
    """
    lost, live = [], []
    for seating in snapshot.ledger.all(Seating):
        state = snapshot.states.get(seating.match)
        if state is None or state.status in (Status.WAITING, Status.VOID):
            lost.append(seating)
        elif state.status is Status.READY:
            old = earlier.get(seating.match)
            newcomer = old is None or old.status is not Status.READY or old.sides != state.sides
            live.append((newcomer, seating.id, seating, state.pairs))
    tables = closed_tables(snapshot)
    busy: set[PairNumber] = set()
    for _newcomer, _id, seating, pairs in sorted(live):
        if seating.table in tables or not busy.isdisjoint(pairs):
            lost.append(seating)
        else:
            tables.add(seating.table)
            busy.update(pairs)
    return [remove(seating) for seating in lost]


def seat(snapshot: Snapshot) -> list[Edit]:
    """Gives free tables to the queue in order, passing over a match whose pair is playing."""
    waiting = queue(snapshot)
    if not waiting:
        return []
    hall = _Hall(snapshot)
    ids = snapshot.ledger.new_ids(Seating)
    edits = []
    for state in sorted(waiting, key=lambda state: not hall.fixed_table(state)):
        if table := hall.take_table(state):
            edits.append(add(Seating(next(ids), state.id, table)))
    return edits


class _Hall:
    def __init__(self, snapshot: Snapshot) -> None:
        occupied, closed = occupied_tables(snapshot), closed_tables(snapshot)
        size = snapshot.regulation.venue.tables
        self._busy = {pair for state in occupied.values() for pair in state.pairs}
        self._taken = {*occupied, *closed}
        self._fixed = {
            pair.id: pair.fixed_table
            for pair in snapshot.playing
            if pair.fixed_table and pair.fixed_table not in closed
            if not size or pair.fixed_table <= size
        }
        reserved = set(self._fixed.values())
        numbers = range(1, size + 1) if size else count(1)
        others = chain((table for table in numbers if table not in reserved), sorted(reserved))
        self._free: Iterator[int] = (table for table in others if table not in self._taken)

    def fixed_table(self, state: MatchState) -> int:
        return next((self._fixed[pair] for pair in state.pairs if pair in self._fixed), 0)

    def take_table(self, state: MatchState) -> int | None:
        if not self._busy.isdisjoint(state.pairs):
            return None
        table = self.fixed_table(state) or next(self._free, None)
        if table is None or table in self._taken:
            return None
        self._taken.add(table)
        self._busy.update(state.pairs)
        return table
