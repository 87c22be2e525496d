"""What the screens of a championship are built on: their pages and their session."""

from enum import StrEnum

from sueca_torneio.championship.snapshot import ChampionshipSnapshot
from sueca_torneio.ui.frame.session import BaseSession

ChampionshipSession = BaseSession[ChampionshipSnapshot]


class Page(StrEnum):
    """The code of each page in the sidebar."""

    CHAMPIONSHIP = "event"
    EVENTS = "events"
    RANKINGS = "standings"
    NAMES = "pairs"
    HISTORY = "history"
