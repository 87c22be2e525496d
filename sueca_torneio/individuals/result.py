"""An individuals' event's final ranking as a championship takes it in."""

from sueca_torneio.individuals.records import Presence
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.ledger.results import EventResult, Finisher


def result_of(snapshot: IndividualsSnapshot) -> EventResult:
    """Returns the final ranking with the players' names and clubs."""
    finishers = tuple(
        Finisher(
            place,
            number,
            (snapshot.name_of(number),),
            club=snapshot.players[number].club,
            disqualified=snapshot.players[number].presence is Presence.DISQUALIFIED,
        )
        for place, number in snapshot.ranking
    )
    event = snapshot.event
    return EventResult(event.name, event.date, event.regulation.words.club, finishers)
