"""Reading how an event came out from its file, for a final or a championship to take in."""

from pathlib import Path
from typing import Any, NamedTuple

from sueca_torneio.desk.door import Desk
from sueca_torneio.desk.kinds import EVENT_KINDS, open_pairs
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.results import EventResult


class FinishedEvent(NamedTuple):
    """An event's result, with the identity that its file and all copies of it have."""

    identity: str
    result: EventResult


def read_finished(path: Path) -> FinishedEvent:
    """Reads a finished event of any kind that is played. The file is only read.

    Refuses, by its name, a file that is unfinished, damaged, newer or of something else.
    """
    with Desk.open(path, None, EVENT_KINDS) as desk:
        return _finished(desk)


def read_heat(path: Path) -> FinishedEvent:
    """Does as `read_finished` does, for a tournament of pairs only."""
    with open_pairs(path, None) as desk:
        return _finished(desk)


def _finished(desk: Desk[Any]) -> FinishedEvent:
    if desk.kind.result is None:
        sentence = _("The file {file} holds {found}; choose a tournament that was played.")
        raise Refusal(sentence.format(file=desk.path.name, found=_(desk.kind.title)))
    result = desk.kind.result(desk.snapshot)
    if not result.finishers:
        sentence = _("The tournament in {file} is not finished; record its last results first.")
        raise Refusal(sentence.format(file=desk.path.name))
    return FinishedEvent(desk.file.identity, result)
