"""What has to happen next in an event for individuals."""

from enum import Enum, auto
from typing import NamedTuple

from sueca_torneio.individuals.regulation import SMALL_TABLE
from sueca_torneio.individuals.snapshot import IndividualsSnapshot


class Task(Enum):
    """A kind of thing that the organiser has to do next."""

    ENTER_PLAYERS = auto()  # too few are left for a table
    DRAW = auto()
    PLAY = auto()
    FINISHED = auto()


class Progress(NamedTuple):
    """The next task, and the round that it is in."""

    task: Task
    round: int


def progress(snapshot: IndividualsSnapshot) -> Progress:
    """Returns what has to happen next."""
    drawn = len(snapshot.rounds)
    if snapshot.unfinished:
        return Progress(Task.PLAY, snapshot.unfinished[0].round)
    if snapshot.finished:
        return Progress(Task.FINISHED, drawn)
    enough = len(snapshot.playing) >= SMALL_TABLE
    return Progress(Task.DRAW if enough else Task.ENTER_PLAYERS, drawn + 1)
