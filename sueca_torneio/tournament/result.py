"""A tournament's final ranking as other events take it in."""

from sueca_torneio.ledger.results import EventResult, Finisher
from sueca_torneio.tournament.records import PairNumber, RoundNote
from sueca_torneio.tournament.snapshot import Snapshot


def places_onward(snapshot: Snapshot) -> int:
    """Returns how many pairs a finished tournament sends on to another event; often none."""
    regulation = snapshot.regulation
    # A bracket that stops early has no `going_on`: those left in it share first place.
    asked = regulation.stages[-1].qualify or regulation.heat.qualify
    return len(_going_on(snapshot)) or min(asked, len(snapshot.ranking))


def qualified_onward(snapshot: Snapshot) -> set[PairNumber]:
    """Returns the pairs that are sure of those places. A tie across the line is left out."""
    if going_on := _going_on(snapshot):
        return going_on
    ranked = [each for each in snapshot.ranking if not _is_disqualified(snapshot, each.pair)]
    count = places_onward(snapshot)
    first_out = ranked[count].place if count < len(ranked) else None
    return {pair for place, pair in ranked[:count] if place != first_out}


def result_of(snapshot: Snapshot) -> EventResult:
    """Returns the final ranking with names and clubs. A league is dated by its last round."""
    qualified, event = qualified_onward(snapshot), snapshot.event
    finishers = tuple(
        Finisher(
            place,
            number,
            (pair.player1, pair.player2),
            pair.name,
            pair.club,
            qualified=number in qualified,
            disqualified=_is_disqualified(snapshot, number),
        )
        for place, number in snapshot.ranking
        for pair in [snapshot.pairs[number]]
    )
    days = (note.starts.date() for note in snapshot.ledger.all(RoundNote) if note.starts)
    date = max(days, default=event.date)
    club_word = snapshot.regulation.words.club
    return EventResult(event.name, date, club_word, finishers, places_onward(snapshot))


def _going_on(snapshot: Snapshot) -> set[PairNumber]:
    """Returns those that the last stage's own `qualify` sends on."""
    last = len(snapshot.regulation.stages)
    if not snapshot.finished or len(snapshot.stages) < last:
        return set()
    return {pair for level in snapshot.outcome(last).going_on for pair in level}


def _is_disqualified(snapshot: Snapshot, pair: PairNumber) -> bool:
    return pair in snapshot.withdrawals and snapshot.withdrawals[pair].disqualified
