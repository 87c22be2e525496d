"""Doing one thing to several pairs, as one change and so as one undo."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sueca_torneio.ledger.changes import Change, Edit
from sueca_torneio.tournament.snapshot import Snapshot


def to_each(
    snapshot: Snapshot, numbers: Sequence[int], operation: Callable[[Snapshot, int], Change]
) -> Change:
    """Does an operation to one or more pairs in turn. If it refuses any, none is changed."""
    edits: list[Edit] = []
    for number in numbers:
        change = operation(snapshot, number)
        edits += change.edits
        snapshot = snapshot.after(change.edits)
    return replace(change, edits=tuple(edits), facts={**change.facts, "pairs": list(numbers)})
