"""Runs the pairs' own operations: on the details, prizes, pictures, judges and matches."""

from collections.abc import Callable
from dataclasses import replace
from typing import Concatenate, ParamSpec

from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Change, Edit
from sueca_torneio.ledger.records import Call, Judge, Picture
from sueca_torneio.tournament import records
from sueca_torneio.tournament.snapshot import Snapshot

P = ParamSpec("P")

_SHARED = (
    *(
        records.Prize,
        Picture,
        Judge,
        Call,
        records.ClosedTable,
        records.DismissedCall,
        records.PrintedSheet,
    ),
    *(records.Entry, records.Lineup, records.Seating),
)


def as_for_pairs(
    snapshot: IndividualsSnapshot,
    operation: Callable[Concatenate[Snapshot, P], Change],
    *args: P.args,
    **kw: P.kwargs,
) -> Change:
    """Runs an operation of the pairs'. Refuses one that would alter who plays, or the format."""
    change = operation(snapshot.as_pairs, *args, **kw)
    if not all(map(_is_shared, change.edits)):
        raise Refusal(_("That does not apply to an event for individuals."))
    if match := snapshot.matches.get(change.facts.get("match", 0)):
        return replace(change, facts={**change.facts, "people": list(match.players)})
    return change


def _is_shared(edit: Edit) -> bool:
    match edit.before, edit.after:
        case records.EventDetails() as before, records.EventDetails() as after:
            return before.regulation.stages == after.regulation.stages
        case records.Match() as old, records.Match() as new:
            return (old.first, old.second) == (new.first, new.second)
    return isinstance(edit.record, _SHARED)
