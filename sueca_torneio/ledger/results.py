"""How a finished event came out, in a form that another event can keep a copy of."""

import datetime as dt
from dataclasses import dataclass
from typing import NamedTuple

from sueca_torneio.language.text import clean, dotted, fold


class Finisher(NamedTuple):
    """A pair, or a player who entered alone, in an event's final ranking."""

    place: int
    number: int  # in its own event
    players: tuple[str, ...]
    name: str = ""  # a pair's own, if it has one
    club: str = ""
    qualified: bool = False  # its regulation sends it on to another event
    disqualified: bool = False

    @property
    def title(self) -> str:
        """What it is called: its own name, or else its players'."""
        return self.name or " / ".join(self.players)

    @property
    def in_full(self) -> str:
        """Its own name, if it has one, and its players'."""
        return dotted(self.name, " / ".join(self.players))


@dataclass(frozen=True, slots=True)
class EventResult:
    """An event with its final ranking, best first. There are no `finishers` until it ends."""

    name: str
    date: dt.date | None
    club_word: str  # the town's own, or empty
    finishers: tuple[Finisher, ...]
    onward: int = 0  # how many its regulation sends on; a tie may leave fewer `qualified`


def name_key(name: str) -> str:
    """Returns what is left of a name without its case, accents and spacing."""
    return fold(clean(name)).replace(" ", "")
