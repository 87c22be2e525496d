"""Notices a hand of sueca italiana that somebody else may just have entered, so as to ask.

The window and the phones ask. A script is taken at its word.
"""

import datetime as dt
from collections.abc import Callable, Collection

from sueca_torneio.individuals.italiana import Bid, Foul, ItalianaPlay
from sueca_torneio.individuals.operations.hands import Operation
from sueca_torneio.individuals.records import ItalianaEntry
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.operations.repeats import SHORTEST_HAND


class PossibleRepeatedHand(Refusal):
    """`play` may be the `earlier` entry again. `views.individuals.hands` puts the question."""

    def __init__(self, play: ItalianaPlay, earlier: ItalianaEntry) -> None:
        super().__init__(_("Somebody else may have just entered this; look at the match."))
        self.play, self.earlier = play, earlier


def unless_repeated(
    operation: Operation,
    clock: Callable[[], dt.datetime],
    agreed: int | None = None,
    elsewhere: Collection[int] = (),
) -> Operation:
    """Wraps an operation so that it raises `PossibleRepeatedHand` if it may repeat another's.

    `agreed` is the id of the earlier entry, once the person has said that theirs is another.
    `elsewhere` are the ids of entries made on other phones, perhaps under the same judge's code.
    """

    def guarded(snapshot: IndividualsSnapshot) -> Change:
        change = operation(snapshot)
        for new in (edit.after for edit in change.edits if not edit.before):
            if isinstance(new, ItalianaEntry):
                for last in snapshot.italiana_match(new.match).entries[-1:]:
                    another = new.judge != last.judge or last.id in elsewhere
                    if another and last.id != agreed and _may_repeat(new, last, clock()):
                        raise PossibleRepeatedHand(new.play, last)
        return change

    return guarded


def _may_repeat(new: ItalianaEntry, last: ItalianaEntry, now: dt.datetime) -> bool:
    hands = isinstance(new.play, Bid | Foul) and isinstance(last.play, Bid | Foul)
    too_soon = last.time is not None and now - last.time < SHORTEST_HAND
    return too_soon and (hands or new.play == last.play)
