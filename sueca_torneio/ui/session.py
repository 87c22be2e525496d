"""What the screens of a tournament of pairs are built on: their pages, session and base class."""

from enum import StrEnum

from PySide6.QtCore import Signal

from sueca_torneio.desk.kinds import PairsDesk
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.frame.screen import BaseScreen
from sueca_torneio.ui.frame.session import BaseSession, EventWords
from sueca_torneio.ui.tournament.hall_clock import HallClock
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
    new_sheets_wanted = Signal()  # those of the tables that have none yet, printed
    sheets_ahead_wanted = Signal()  # those of the matches to come too
    ending_wanted = Signal()  # the forecast, and the ways of ending sooner
    paper_wanted = Signal(object)  # the document of a `PrintRequest`, printed

    def __init__(self, desk: PairsDesk, words: EventWords[Snapshot]) -> None:
        super().__init__(desk, words)
        self.tolerances = Tolerances(self, desk)
        self.hall_clock = HallClock(self, desk)
        self.calls_in_header = True
        self.changed.connect(self.hall_clock.tick_soon)
        self.hall_clock.ticked.connect(self.guidance_changed)

    def show_calls_in_header(self, shown: bool) -> None:
        """Has the header say whom to call, or leave that to the screen in sight."""
        self.calls_in_header = shown
        self.guidance_changed.emit()


class Screen(BaseScreen[Snapshot]):
    """A screen of a tournament of pairs."""

    session: Session
