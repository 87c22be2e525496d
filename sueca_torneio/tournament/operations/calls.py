"""Calling pairs to their tables, waiting for a missing one, and noting the sheets printed."""

import datetime as dt
from collections.abc import Iterable

from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Edit, add, remove, update
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.pace.calls import awaits_its_pairs, call_of, unprinted
from sueca_torneio.tournament.pace.clocks import Clocks
from sueca_torneio.tournament.records import DismissedCall, MatchId, PrintedSheet, Seating
from sueca_torneio.tournament.snapshot import Snapshot


def dismiss_calls(snapshot: Snapshot, matches: Iterable[int]) -> Change:
    """Takes these matches off the desk's list of calls. One that has no table is passed over."""
    ids, edits = snapshot.ledger.new_ids(DismissedCall), []
    for seating in filter(None, (snapshot.seatings.get(MatchId(match)) for match in matches)):
        old = snapshot.dismissed_calls.get(seating.id)
        edits.append(
            update(old, table=seating.table)
            if old
            else add(DismissedCall(next(ids), seating.id, seating.table))
        )
    return Change(Action.DISMISS_CALLS, tuple(edits))


def call_again(snapshot: Snapshot, now: dt.datetime, match: int | None = None) -> Change:
    """Calls a match afresh, or all that have not begun: minutes and tolerance count from `now`.

    Refuses a `match` that has begun, or has no table.
    """
    waiting = (state.id for state in snapshot.due if awaits_its_pairs(state))
    edits: list[Edit] = []
    for number in waiting if match is None else [match]:
        seating = _seating_before_play(snapshot, number)
        edits.append(update(seating, time=now, waiting_since=seating.waiting_since and now))
        if dismissal := snapshot.dismissed_calls.get(seating.id):
            edits.append(remove(dismissal))
    return Change(Action.CALL_AGAIN, tuple(edits), {} if match is None else _facts(snapshot, match))


def start_tolerance(snapshot: Snapshot, match: int, now: dt.datetime) -> Change:
    """Notes that a pair is missing. The wait runs from the call, or from `now` if there was none.

    Refuses a match that has begun, or has no table.
    """
    seating = _seating_before_play(snapshot, match)
    call = call_of(Clocks(snapshot, now), snapshot.match(match))
    edit = update(seating, waiting_since=call.time if call else now)
    return Change(Action.START_TOLERANCE, (edit,), _facts(snapshot, match))


def stop_tolerance(snapshot: Snapshot, match: int) -> Change:
    """Ends the wait for a pair that has arrived. Refuses as `start_tolerance` does."""
    edit = update(_seating_before_play(snapshot, match), waiting_since=None)
    return Change(Action.STOP_TOLERANCE, (edit,), _facts(snapshot, match))


def note_printed(snapshot: Snapshot, sheets: Iterable[MatchState]) -> Change:
    """Notes that these matches' sheets have been printed, with the pairs that were on them."""
    ids, wanted = snapshot.ledger.new_ids(PrintedSheet), {(s.id, s.pairs) for s in sheets}
    states = (
        state for state in unprinted(snapshot, ahead=True) if (state.id, state.pairs) in wanted
    )
    notes = (PrintedSheet(next(ids), state.id, *state.pairs) for state in states)
    return Change(Action.PRINT_SHEETS, tuple(map(add, notes)))


def _seating_before_play(snapshot: Snapshot, match: int) -> Seating:
    state = snapshot.match(match)
    if not awaits_its_pairs(state):
        sentence = _("Match {match} has begun or has no table, so no pair is being waited for.")
        raise Refusal(sentence.format(match=match))
    return snapshot.seatings[state.id]


def _facts(snapshot: Snapshot, match: int) -> dict[str, object]:
    return {"match": match, "pairs": [*snapshot.match(match).pairs]}
