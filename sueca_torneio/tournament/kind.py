"""A tournament of pairs as a kind of event: when its records are whole, and what can be undone."""

from collections.abc import Sequence

from sueca_torneio.language import N_
from sueca_torneio.ledger.changes import Change, Edit, Ledger
from sueca_torneio.ledger.kind import EventKind
from sueca_torneio.tournament.advance import advance, misattributed
from sueca_torneio.tournament.records import (
    CONSOLATION,
    ONLY,
    Draw,
    Entrant,
    Entry,
    EventDetails,
    Match,
    RegistrationTerms,
    Seating,
)
from sueca_torneio.tournament.result import result_of
from sueca_torneio.tournament.snapshot import Snapshot


def _load(ledger: Ledger) -> Snapshot:
    """Checks what a tournament cannot be without, and no foreign key can ask for."""
    drawn = sorted({draw.stage for draw in ledger.all(Draw)} - {CONSOLATION})
    planned = range(1, len(ledger.by_id(EventDetails)[ONLY].regulation.stages) + 1)
    entrants = {(entrant.stage, entrant.pair) for entrant in ledger.all(Entrant)}
    sides = (
        (match.stage, side) for match in ledger.all(Match) for side in (match.first, match.second)
    )
    if (
        ONLY not in ledger.by_id(RegistrationTerms)
        or drawn != list(planned[: len(drawn)])
        or not entrants.issuperset(each for each in sides if isinstance(each[1], int))
    ):
        raise ValueError("the tournament is not whole")
    return Snapshot(ledger)


def _verify(snapshot: Snapshot) -> None:
    for stage in snapshot.all_stages:
        snapshot.outcome(stage.number)
    if misattributed(snapshot):
        raise ValueError("a match has the entries of other pairs")


def _builds_on(later: Change, earlier: Change) -> bool:
    """Whether it wrote on the same match, or on any match under the regulation then set."""
    matches = _matches_of(later)
    rescores = any(
        isinstance(edit.before, EventDetails)
        and isinstance(edit.after, EventDetails)
        and edit.before.regulation != edit.after.regulation
        for edit in earlier.edits
    )
    return bool(matches) and (rescores or not matches.isdisjoint(_matches_of(earlier)))


def _matches_of(change: Change) -> set[int]:
    written = (edit.record.match for edit in change.edits if isinstance(edit.record, Entry))
    return {change.facts.get("match", 0), *written} - {0}


def _outlives_undo(snapshot: Snapshot, reverse: Edit, earlier: Sequence[Edit]) -> bool:
    """Leaves a table that has moved on, or whose match has begun, and seats no match twice."""
    if not isinstance(reverse.record, Seating):
        return False
    if not snapshot.ledger.holds(reverse):
        return True
    state = snapshot.states.get(reverse.record.match)
    if state is None or reverse.after is None:
        return bool(state and state.entries)
    freed = any(
        isinstance(each.before, Seating) and each.before.match == state.id and not each.after
        for each in earlier
    )
    return reverse.before is None and state.table is not None and not freed


def _has_dates(snapshot: Snapshot) -> bool:
    return any(stage.starts(state) for stage in snapshot.all_stages for state in stage.unfinished)


PAIRS = EventKind(
    "pairs",
    _load,
    _verify,
    advance,
    _builds_on,
    _outlives_undo,
    _has_dates,
    N_("a tournament of pairs"),
    result=result_of,
)
