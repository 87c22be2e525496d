"""A championship at one instant. It never changes, so any thread may read it."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from sueca_torneio.championship.names import near_matches, usual_spellings
from sueca_torneio.championship.ranking import Ranked, Showing, points_for, rank
from sueca_torneio.championship.records import IncludedEvent, NameDecision, Namesake, Seat, Subject
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Ledger, add
from sueca_torneio.ledger.results import EventResult, Finisher, name_key
from sueca_torneio.tournament.records import ONLY, EventDetails
from sueca_torneio.tournament.regulation.settings import ChampionshipRules, Words


class Suggestion(NamedTuple):
    """Two names that may be one player's or one club's."""

    subject: Subject
    written: str
    other: str


class ChampionshipSnapshot:
    """A championship's records, and everything that is worked out from them."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.event = ledger.by_id(EventDetails)[ONLY]
        self._rankings: dict[Subject, tuple[Ranked, ...]] = {}

    @property
    def rules(self) -> ChampionshipRules:
        """What places are worth, and which results count."""
        return self.event.regulation.championship

    @property
    def words(self) -> Words:
        """The town's own words. With none for a club, it takes that of its events."""
        given = self.event.regulation.words
        theirs = (each.result.club_word for each in self.events.values())
        return replace(given, club=given.club or next(filter(None, theirs), ""))

    @cached_property
    def events(self) -> Mapping[int, IncludedEvent]:
        """The events by id, in order of date; those without one come last."""
        included = self.ledger.all(IncludedEvent)
        return {e.id: e for e in sorted(included, key=lambda e: e.result.date or dt.date.max)}

    def included(self, number: int) -> IncludedEvent:
        """Returns the event with that id, or refuses."""
        if number not in self.events:
            raise Refusal(_("The championship has no such event; check its list of events."))
        return self.events[number]

    @cached_property
    def showings(self) -> tuple[Showing, ...]:
        """Every row of every event's ranking, with its points, under the names that count."""
        rows = [(each, f) for each in self.events.values() for f in self._parted(each)]
        players = usual_spellings(
            (name for _event, f in rows for name in f.players), self._joins(Subject.PLAYERS)
        )
        clubs = usual_spellings((f.club for _event, f in rows), self._joins(Subject.CLUBS))
        return tuple(
            Showing(
                event.id,
                f._replace(players=tuple(players[name] for name in f.players), club=clubs[f.club]),
                points_for(f, len(event.result.finishers), self.rules),
            )
            for event, f in rows
        )

    def ranking(self, subject: Subject) -> tuple[Ranked, ...]:
        """Returns the players, the pairs or the clubs in order."""
        if subject not in self._rankings:
            self._rankings[subject] = rank(subject, self.showings, self.rules)
        return self._rankings[subject]

    @cached_property
    def seats(self) -> Mapping[str, list[tuple[Seat, Showing]]]:
        """Where each player took part, by the name that they go by."""
        found = defaultdict(list)
        for showing in self.showings:
            for position, name in enumerate(showing.finisher.players):
                seat = Seat(showing.event, showing.finisher.number, position)
                found[name].append((seat, showing))
        return dict(found)

    @cached_property
    def doubled(self) -> list[tuple[str, int]]:
        """Each name that is in one event more than once, with that event: likely namesakes."""
        counts = Counter((name, s.event) for s in self.showings for name in s.finisher.players)
        return [couple for couple, count in counts.items() if count > 1]

    @cached_property
    def suggestions(self) -> list[Suggestion]:
        """The near matches on which the organiser has not yet decided, the clubs' first."""
        clubs = defaultdict(set)
        for showing in self.showings:
            clubs[showing.finisher.club].add(showing.event)
        clubs.pop("", None)
        players = {name: {seat.event for seat, _showing in own} for name, own in self.seats.items()}
        decided = {
            (subject, frozenset(map(name_key, couple))) for subject, *couple in self._decided()
        }
        return [
            Suggestion(subject, *couple)
            for subject, names in ((Subject.CLUBS, clubs), (Subject.PLAYERS, players))
            for couple in near_matches(names, may_meet=subject is Subject.CLUBS)
            if (subject, frozenset(map(name_key, couple))) not in decided
        ]

    def _decided(self) -> Iterator[tuple[Subject, str, str]]:
        yield from ((d.subject, d.written, d.other) for d in self.ledger.all(NameDecision))
        yield from ((Subject.PLAYERS, n.written, n.name) for n in self.ledger.all(Namesake))

    def _joins(self, subject: Subject) -> dict[str, str]:
        decisions = self.ledger.all(NameDecision)
        return {name_key(d.written): d.other for d in decisions if d.same and d.subject is subject}

    def _parted(self, event: IncludedEvent) -> list[Finisher]:
        """Gives namesakes their own names, unless a correction has put another in their seat."""
        finishers = {each.number: each for each in event.result.finishers}
        for namesake in self.ledger.all(Namesake):
            if namesake.event == event.id and (finisher := finishers.get(namesake.number)):
                players = tuple(
                    namesake.name
                    if n == namesake.position and name_key(name) == name_key(namesake.written)
                    else name
                    for n, name in enumerate(finisher.players)
                )
                finishers[namesake.number] = finisher._replace(players=players)
        return list(finishers.values())


def on_its_own(event: EventDetails, result: EventResult) -> ChampionshipSnapshot:
    """Returns the championship of one event alone, which is what ranks that event's clubs."""
    return ChampionshipSnapshot(Ledger().apply([add(event), add(IncludedEvent(ONLY, "", result))]))
