"""What the screens of an event for individuals are built on: their session and base class."""

from PySide6.QtCore import Signal

from sueca_torneio.desk.individuals import IndividualsDesk, as_pairs_desk
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.ui.frame.screen import BaseScreen
from sueca_torneio.ui.frame.session import BaseSession, EventWords
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.tournament.kind import PAIRS_UI


class IndividualsSession(BaseSession[IndividualsSnapshot]):
    """An open event for individuals. `as_pairs` is the same event, for the pairs' widgets."""

    match_wanted = Signal(int)
    round_papers_wanted = Signal()
    sheet_wanted = Signal(int)

    def __init__(self, desk: IndividualsDesk, words: EventWords[IndividualsSnapshot]) -> None:
        super().__init__(desk, words)
        self.as_pairs = Session(as_pairs_desk(desk), PAIRS_UI.words)
        self.as_pairs.setParent(self)
        self.as_pairs.match_wanted.connect(self.match_wanted)
        self.as_pairs.sheet_wanted.connect(self.sheet_wanted)
        self.host(self.as_pairs)


class IndividualsScreen(BaseScreen[IndividualsSnapshot]):
    """A screen of an event for individuals."""

    session: IndividualsSession
