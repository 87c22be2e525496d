"""The kinds of event that this release can open, and the desk of a tournament of pairs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from sueca_torneio.desk.door import Desk
from sueca_torneio.ledger.changes import Change
from sueca_torneio.ledger.history import Author
from sueca_torneio.ledger.kind import EventKind
from sueca_torneio.tournament.kind import PAIRS
from sueca_torneio.tournament.snapshot import Snapshot

EVENT_KINDS: list[EventKind[Any]] = [PAIRS]

PairsDesk = Desk[Snapshot]
Operation = Callable[[Snapshot], Change]


def create_pairs(path: Path, first: Change, holder: Author) -> PairsDesk:
    """Makes and opens a tournament of pairs."""
    return Desk.create(path, first, holder, PAIRS)


def open_pairs(path: Path, holder: Author | None) -> PairsDesk:
    """Opens a tournament of pairs; with no `holder`, only for reading."""
    return Desk.open(path, holder, [PAIRS])


def read_snapshot(path: Path) -> Snapshot:
    """Reads a tournament of pairs. It takes no lock, so it works while somebody is writing."""
    with open_pairs(path, None) as desk:
        return desk.snapshot
