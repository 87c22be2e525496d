"""From one snapshot to the next: applies a change, guards the results, and gives out tables."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from sueca_torneio.language import Refusal, _, ngettext
from sueca_torneio.language.text import listing
from sueca_torneio.ledger.changes import Edit, stamped
from sueca_torneio.tournament.matches import Status
from sueca_torneio.tournament.records import Entry, Lineup, MatchId
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.table_allocation import seat, unseat

_MOST_NAMED = 8


class Blocked(Refusal):
    """The change would hand the results of `matches` to other pairs, or to nobody."""

    def __init__(self, matches: Sequence[MatchId]) -> None:
        named = [*matches[:_MOST_NAMED], *(["…"] if len(matches) > _MOST_NAMED else [])]
        super().__init__(
            ngettext(
                "This would change who plays match {matches}, which has begun; "
                "clear that match's entries first.",
                "This would change who plays matches {matches}, which have begun; "
                "clear those matches' entries first.",
                len(matches),
            ).format(matches=listing(named))
        )
        self.matches = tuple(matches)


class Advance(NamedTuple):
    """The snapshot after a change, and the further edits that freed and gave out tables."""

    snapshot: Snapshot
    follow_ons: tuple[Edit, ...]


def advance(before: Snapshot, edits: Sequence[Edit], now: dt.datetime | None = None) -> Advance:
    """Applies `edits` at the time `now`, and then frees and gives out tables.

    Raises `Blocked` if a match's entries would pass to other pairs, and refuses to give a pair two
    places in a bracket.
    """
    changed = before.after(edits, now and now.date())
    same_day = before.today in (None, changed.today)
    if edits and same_day and all(_plays_on(edit, before, changed) for edit in edits):
        return Advance(changed, ())
    if blocked := misattributed(changed):
        raise Blocked(blocked)
    _refuse_two_places(changed)
    freed = unseat(changed, before.states)
    changed = changed.after(freed)
    given = stamped(seat(changed), now)
    return Advance(changed.after(given), (*freed, *given))


def misattributed(snapshot: Snapshot) -> list[MatchId]:
    """Returns the matches whose entries were made for other pairs than those now in them."""
    states = snapshot.states
    return sorted(
        lineup.match
        for lineup in snapshot.ledger.all(Lineup)
        if lineup.match not in states or states[lineup.match].sides != (lineup.first, lineup.second)
    )


def _plays_on(edit: Edit, before: Snapshot, after: Snapshot) -> bool:
    """Whether `edit` is a hand in mid-match, which moves no pair and frees no table."""
    if not isinstance(edit.record, Entry):
        return False
    both = before.states.get(edit.record.match), after.states.get(edit.record.match)
    return all(state and state.table and state.status is Status.READY for state in both)


def _refuse_two_places(snapshot: Snapshot) -> None:
    """Refuses a result by which a pair that was put back would also have won."""
    for stage in snapshot.stages:
        seen = set()
        for state in stage.states if stage.plan.can_put_back else ():
            for pair in state.pairs:
                # A pair that re-entered into a bye has also a match that it lost in that round.
                if state.match.round == 1 and state.was_lost_by(pair):
                    continue
                if (pair, state.match.round) in seen:
                    sentence = _(
                        "Pair {pair} was put back into the bracket, and would now have two places; "
                        "take it out again first."
                    )
                    raise Refusal(sentence.format(pair=pair))
                seen.add((pair, state.match.round))
