"""The desk of an event for individuals, and that same desk as the pairs' code sees it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Self, cast

from sueca_torneio.desk.door import Desk, Receipt
from sueca_torneio.desk.kinds import Operation, PairsDesk, open_event
from sueca_torneio.individuals.kind import INDIVIDUALS
from sueca_torneio.individuals.operations.shared import as_for_pairs
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.ledger.changes import Change
from sueca_torneio.ledger.history import Author
from sueca_torneio.tournament.snapshot import Snapshot

IndividualsDesk = Desk[IndividualsSnapshot]
ServedDesk = PairsDesk | IndividualsDesk  # an event that has a hall: phones, a page, a projector
IndividualsOperation = Callable[[IndividualsSnapshot], Change]


def create_individuals(path: Path, first: Change, holder: Author) -> IndividualsDesk:
    """Makes and opens an event for individuals."""
    return Desk.create(path, first, holder, INDIVIDUALS)


def open_individuals(path: Path, holder: Author | None) -> IndividualsDesk:
    """Opens an event for individuals; with no `holder`, only for reading."""
    return open_event(path, holder, INDIVIDUALS)


def read_individuals(path: Path) -> IndividualsSnapshot:
    """Reads an event for individuals. It takes no lock, so it works while somebody is writing."""
    with open_individuals(path, None) as desk:
        return desk.snapshot


def as_pairs_desk(desk: IndividualsDesk) -> PairsDesk:
    """Returns the desk for the pairs' screens, pages and commands: its snapshot is `as_pairs`.

    There is still one door, one history and one undo, and closing either desk closes both.
    """
    return cast(PairsDesk, _AsPairs(desk))


class _AsPairs:
    def __init__(self, desk: IndividualsDesk) -> None:
        self._desk = desk

    @property
    def snapshot(self) -> Snapshot:
        return self._desk.snapshot.as_pairs

    def do(
        self, operation: Operation, author: Author | None = None, request: str = ""
    ) -> Receipt[Snapshot]:
        return _as_pairs(self._desk.do(lambda now: as_for_pairs(now, operation), author, request))

    def undo(self) -> Receipt[Snapshot]:
        return _as_pairs(self._desk.undo())

    def __getattr__(self, name: str) -> Any:
        return getattr(self._desk, name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._desk.close()


def _as_pairs(receipt: Receipt[IndividualsSnapshot]) -> Receipt[Snapshot]:
    before, after = receipt.before.as_pairs, receipt.after.as_pairs
    return Receipt(before, after, receipt.change, receipt.warnings)
