"""The desk of a championship."""

from pathlib import Path

from sueca_torneio.championship.kind import CHAMPIONSHIP
from sueca_torneio.championship.snapshot import ChampionshipSnapshot
from sueca_torneio.desk.door import Desk
from sueca_torneio.desk.kinds import open_event
from sueca_torneio.ledger.changes import Change
from sueca_torneio.ledger.history import Author

ChampionshipDesk = Desk[ChampionshipSnapshot]


def create_championship(path: Path, first: Change, holder: Author) -> ChampionshipDesk:
    """Makes and opens a championship."""
    return Desk.create(path, first, holder, CHAMPIONSHIP)


def open_championship(path: Path, holder: Author | None) -> ChampionshipDesk:
    """Opens a championship; with no `holder`, only for reading."""
    return open_event(path, holder, CHAMPIONSHIP)


def read_championship(path: Path) -> ChampionshipSnapshot:
    """Reads a championship. It takes no lock."""
    with open_championship(path, None) as desk:
        return desk.snapshot
