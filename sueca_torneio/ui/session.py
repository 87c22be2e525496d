"""What the screens of a tournament of pairs are built on: their pages, session and base class."""

from enum import StrEnum

from PySide6.QtCore import Signal

from sueca_torneio.desk.kinds import PairsDesk
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.frame.screen import BaseScreen
from sueca_torneio.ui.frame.session import BaseSession, EventWords
from sueca_torneio.ui.tournament.tolerance import Tolerances


class Page(StrEnum):
    """The code of each page in the sidebar."""

    EVENT = "event"
    PAIRS = "pairs"
    DRAW = "draw"
    TABLES = "tables"
    STANDINGS = "standings"
    PRINTING = "printing"
    HALL = "hall"
    HISTORY = "history"


class Session(BaseSession[Snapshot]):
    """An open tournament of pairs, with what its screens ask of one another."""

    match_wanted = Signal(int)
    pair_wanted = Signal(int)
    round_papers_wanted = Signal()  # all that a new round needs, printed
    sheet_wanted = Signal(int)  # one match's scoresheet, printed

    def __init__(self, desk: PairsDesk, words: EventWords[Snapshot]) -> None:
        super().__init__(desk, words)
        self.tolerances = Tolerances(self, desk)


class Screen(BaseScreen[Snapshot]):
    """A screen of a tournament of pairs."""

    session: Session
