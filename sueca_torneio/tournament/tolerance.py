"""How long a missing pair is waited for."""

import datetime as dt

from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.records import Seating
from sueca_torneio.tournament.snapshot import Snapshot


def awaits_its_pairs(state: MatchState) -> bool:
    """Whether the match has been called to a table, and has not begun."""
    return state.status is Status.READY and state.table is not None and not state.entries


def tolerance_deadlines(snapshot: Snapshot) -> dict[int, dt.datetime]:
    """Returns when the tolerance ends, for each match at which a pair is being waited for."""
    allowed = dt.timedelta(minutes=snapshot.regulation.venue.tolerance_minutes)
    return {
        seating.match: seating.waiting_since + allowed
        for seating in snapshot.ledger.all(Seating)
        if seating.waiting_since and awaits_its_pairs(snapshot.states[seating.match])
    }
