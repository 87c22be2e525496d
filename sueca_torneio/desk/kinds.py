"""The kinds of event that this release can open, and the desk of a tournament of pairs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from sueca_torneio.championship.kind import CHAMPIONSHIP
from sueca_torneio.desk.door import Desk
from sueca_torneio.individuals.kind import INDIVIDUALS
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.ledger.history import Author
from sueca_torneio.ledger.kind import EventKind, S
from sueca_torneio.storage.header import kind_in
from sueca_torneio.tournament.kind import PAIRS
from sueca_torneio.tournament.snapshot import Snapshot

EVENT_KINDS: list[EventKind[Any]] = [PAIRS, INDIVIDUALS, CHAMPIONSHIP]

PairsDesk = Desk[Snapshot]
Operation = Callable[[Snapshot], Change]


def kind_of_file(path: Path) -> EventKind[Any] | None:
    """Returns the kind of event that a file says it holds, at a glance; None if it does not say."""
    code = kind_in(path)
    return next((kind for kind in EVENT_KINDS if kind.code == code), None)


def open_event(path: Path, holder: Author | None, kind: EventKind[S]) -> Desk[S]:
    """Opens an event of one kind, and refuses a file of another kind by saying which it is."""
    found = kind_of_file(path)
    if found and found is not kind:
        sentence = _("The file {file} holds {found}, and this needs {wanted}.")
        raise Refusal(sentence.format(file=path.name, found=_(found.title), wanted=_(kind.title)))
    return Desk.open(path, holder, [kind])


def create_pairs(path: Path, first: Change, holder: Author) -> PairsDesk:
    """Makes and opens a tournament of pairs."""
    return Desk.create(path, first, holder, PAIRS)


def open_pairs(path: Path, holder: Author | None) -> PairsDesk:
    """Opens a tournament of pairs; with no `holder`, only for reading."""
    return open_event(path, holder, PAIRS)


def read_snapshot(path: Path) -> Snapshot:
    """Reads a tournament of pairs. It takes no lock, so it works while somebody is writing."""
    with open_pairs(path, None) as desk:
        return desk.snapshot
