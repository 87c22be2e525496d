"""What has to happen next in a tournament."""

from dataclasses import dataclass
from enum import Enum, auto

from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.standings.outcome import Level


class Task(Enum):
    """A kind of thing that the organiser has to do next."""

    ENTER_PAIRS = auto()
    DRAW = auto()
    PLAY = auto()
    SETTLE = auto()
    FINISHED = auto()


@dataclass(frozen=True, slots=True)
class Progress:
    """The next task, and the stage and round that it is in."""

    task: Task
    stage: int = 1
    round: int = 1
    tie: Level = ()  # the pairs that are owed a play-off


def progress(snapshot: Snapshot) -> Progress:
    """Returns what has to happen next."""
    if not snapshot.stages:
        return Progress(Task.DRAW if len(snapshot.playing) >= 2 else Task.ENTER_PAIRS)
    for stage in snapshot.stages:
        if stage.unfinished:
            return Progress(Task.PLAY, stage.number, stage.current_round)
    stage = snapshot.stages[-1]
    if not stage.fully_drawn:
        return Progress(Task.DRAW, stage.number, stage.rounds_drawn + 1)
    if owed := snapshot.outcome(stage.number).owed:
        return Progress(Task.SETTLE, stage.number, stage.current_round, owed[0])
    if snapshot.decided and (last := snapshot.all_stages[-1]).unfinished:
        return Progress(Task.PLAY, last.number, last.current_round)
    if snapshot.finished:
        return Progress(Task.FINISHED, stage.number, stage.current_round)
    return Progress(Task.DRAW, stage.number + 1)
