"""Notices an entry that may be one that somebody else has just made, so that a person is asked.

The window and the phones ask. A script is taken at its word.
"""

import datetime as dt
from collections.abc import Callable, Collection

from sueca_torneio.game.plays import Claim, Offence, Play, Redeal, RunningScore, TypedScore
from sueca_torneio.game.scoring import score_match, takes_a_number
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.records import Entry
from sueca_torneio.tournament.snapshot import Snapshot

SHORTEST_HAND = dt.timedelta(seconds=90)
SHORTEST_MATCH = dt.timedelta(minutes=10)


class PossibleRepeat(Refusal):
    """`play` may be the `earlier` entry again. `views.match.questions` puts the question."""

    def __init__(self, play: Play, earlier: Entry, now: dt.datetime) -> None:
        super().__init__(_("Somebody else may have just entered this; look at the match."))
        self.play, self.earlier, self.now = play, earlier, now


def unless_repeated(
    operation: Callable[[Snapshot], Change],
    clock: Callable[[], dt.datetime],
    agreed: int | None = None,
    elsewhere: Collection[int] = (),
) -> Callable[[Snapshot], Change]:
    """Wraps an operation so that it raises `PossibleRepeat` if it may repeat another's entry.

    `agreed` is the id of the earlier entry, once the person has said that theirs is another.
    `elsewhere` are the ids of entries that were made in the same name on another phone.
    """

    def guarded(snapshot: Snapshot) -> Change:
        change, now = operation(snapshot), clock()
        if (new := new_entry(change)) and (earlier := recently_entered(snapshot, new, now)):
            anothers = earlier.judge != new.judge or earlier.id in elsewhere
            if anothers and earlier.id != agreed:
                raise PossibleRepeat(new.play, earlier, now)
        return change

    return guarded


def new_entry(change: Change) -> Entry | None:
    """Returns the entry that a change ends by adding; None if it replaces or removes any."""
    edits = [edit for edit in change.edits if isinstance(edit.record, Entry)]
    last = edits[-1].after if edits and not any(edit.before for edit in edits) else None
    return last if isinstance(last, Entry) else None


def recently_entered(snapshot: Snapshot, new: Entry, now: dt.datetime) -> Entry | None:
    """Returns the entry that `new` follows too closely to be surely another, whoever made it."""
    state = snapshot.match(new.match)
    if isinstance(new.play, TypedScore):
        earlier = _same_result_at_table(snapshot, state, new.play)
        return earlier if earlier and _within(SHORTEST_MATCH, earlier, now) else None
    earlier = last_alike(state, new.play)
    if earlier is None or _within(SHORTEST_HAND, earlier, now):
        return earlier
    # News of an incident may reach the desk much later, but within the same hand or on its sheet.
    since = state.plays[state.entries.index(earlier) + 1 :]
    same_hand = _same_incident(earlier.play, new.play) and not any(map(takes_a_number, since))
    return earlier if same_hand else None


def last_alike(state: MatchState, play: Play) -> Entry | None:
    """Returns the match's latest entry that could be a record of the same thing as `play`."""
    return next((entry for entry in reversed(state.entries) if _alike(entry.play, play)), None)


def _alike(earlier: Play, play: Play) -> bool:
    if takes_a_number(play) and (takes_a_number(earlier) or isinstance(earlier, RunningScore)):
        return True
    return earlier == play == Redeal() or _same_incident(earlier, play)


def _same_incident(earlier: Play, play: Play) -> bool:
    if isinstance(earlier, Offence) and isinstance(play, Offence):
        return earlier.against is play.against
    return (
        isinstance(earlier, Claim) and isinstance(play, Claim) and earlier.against is play.against
    )


def _same_result_at_table(snapshot: Snapshot, state: MatchState, typed: TypedScore) -> Entry | None:
    """A table goes to its next match at once, where the last one's sheet could be typed again."""
    if state.entries or state.table is None:
        return None
    sets = [sorted(each) for each in score_match([typed], state.rules).sets]
    endings = (
        other.entries[-1]
        for other in snapshot.states.values()
        if other.table == state.table and other.status is Status.FINISHED and other.entries
        if [sorted(each) for each in other.score.sets] == sets
    )
    return max(endings, key=lambda entry: entry.id, default=None)


def _within(shortest: dt.timedelta, earlier: Entry, now: dt.datetime) -> bool:
    """After the clock is set back nobody can tell, and so the answer is yes."""
    return earlier.time is not None and now - earlier.time < shortest
