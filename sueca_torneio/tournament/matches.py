"""How each match stands: who is in it, its score and who goes on. All of it is worked out."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from operator import attrgetter
from typing import cast

from sueca_torneio.game.plays import SIDES, Claim, Play, Side
from sueca_torneio.game.rules import Rules
from sueca_torneio.game.score import Ending, Score, walkover
from sueca_torneio.game.scoring import score_match
from sueca_torneio.ledger.changes import Edit, Ledger, update
from sueca_torneio.tournament.layout import Layout
from sueca_torneio.tournament.records import (
    Bracket,
    Entry,
    LoserOf,
    Match,
    MatchId,
    PairNumber,
    Seating,
    Source,
    WinnerOf,
    Withdrawal,
)


class Vacancy(Enum):
    """Why a side of a match has no pair."""

    UNKNOWN = auto()  # an earlier match will say
    NOBODY = auto()


# Who holds a side of a match.
Occupant = PairNumber | Vacancy


class Status(StrEnum):
    """How far a match has got."""

    WAITING = "waiting"
    READY = "ready"
    FINISHED = "finished"
    VOID = "void"  # never to be played: a bye in a bracket, a rest, or cut off by an early end


@dataclass(frozen=True, slots=True)
class MatchState:
    """A match with its pairs, score and winner worked out."""

    match: Match
    sides: tuple[Occupant, Occupant]
    rules: Rules
    entries: tuple[Entry, ...]
    recorded: Score  # what the entries alone add up to
    score: Score  # the same, unless a withdrawal or a bye decides the match
    table: int | None
    status: Status
    winner: Occupant
    loser: Occupant

    @property
    def id(self) -> MatchId:
        """The match's number."""
        return self.match.id

    @property
    def pairs(self) -> tuple[PairNumber, ...]:
        """The pairs that are known; in a match that is ready, both."""
        first, second = self.sides
        if isinstance(first, int) and isinstance(second, int):
            return first, second
        return tuple(side for side in self.sides if isinstance(side, int))

    @property
    def plays(self) -> list[Play]:
        """What its entries say happened, in order."""
        return [entry.play for entry in self.entries]

    @property
    def is_bye(self) -> bool:
        """Whether it is a bye that counts as a win."""
        return self.score.ending is Ending.BYE

    @property
    def on_a_table(self) -> bool:
        """Whether it has a table and is unfinished, so that its pairs may be playing now."""
        return self.table is not None and self.status is Status.READY

    @property
    def is_unplayed_bye(self) -> bool:
        """Whether it is a bracket's bye or a league's rest, which nobody sees as a match."""
        drawn_alone = None in (self.match.first, self.match.second)
        return drawn_alone and self.status is Status.VOID and self.match.bracket is Bracket.MAIN

    @property
    def pending_claim(self) -> Claim | None:
        """The renúncia claim that waits for a ruling, if there is one."""
        index = self.score.pending
        return None if index is None else cast(Claim, self.entries[index].play)

    @property
    def revision(self) -> int:
        """A number that changes with the pairs or the entries, to tell a stale screen by."""
        return zlib.crc32(repr((self.sides, self.entries, self.status)).encode())

    def was_lost_by(self, pair: PairNumber) -> bool:
        """Whether it is over, and that pair of it did not win."""
        return self.status is Status.FINISHED and self.winner != pair

    def side_of(self, pair: PairNumber) -> Side:
        """Returns the side that a pair of this match is on."""
        return SIDES[self.sides.index(pair)]


States = Mapping[MatchId, MatchState]
_PLAYING_ORDER = attrgetter("stage", "round", "id")


def fill_empty_side(match: Match, source: Source) -> Edit:
    """Returns the edit that gives `source` the side of a match that nobody holds."""
    return update(match, first=source) if match.first is None else update(match, second=source)


def latest_matches(states: Iterable[MatchState]) -> dict[PairNumber, MatchState]:
    """Returns each pair's last match. Of two in a round, after a re-entry, it lost the first."""
    latest: dict[PairNumber, MatchState] = {}
    for state in states:
        for pair in state.pairs:
            again = pair in latest and latest[pair].match.round == state.match.round
            if not (again and state.was_lost_by(pair)):
                latest[pair] = state
    return latest


def resolve_all(ledger: Ledger, layouts: Mapping[int, Layout], earlier: States) -> States:
    """Works out every match, in playing order. `earlier` only saves scoring entries again."""
    resolver = _Resolver(ledger, layouts, earlier)
    entries = defaultdict(list)
    for entry in ledger.all(Entry):
        entries[entry.match].append(entry)
    tables = {seating.match: seating.table for seating in ledger.all(Seating)}
    for match in sorted(ledger.all(Match), key=_PLAYING_ORDER):
        resolver.resolve(match, tuple(entries.get(match.id, ())), tables.get(match.id))
    return resolver.states


def resolve_drawn(
    ledger: Ledger, layouts: Mapping[int, Layout], earlier: States, edits: Sequence[Edit]
) -> States:
    """Works out the matches of a new draw, which change none of the `earlier` ones."""
    resolver = _Resolver(ledger, layouts, earlier)
    resolver.states.update(earlier)
    drawn = (edit.after for edit in edits if isinstance(edit.after, Match))
    for match in sorted(drawn, key=_PLAYING_ORDER):
        resolver.resolve(match, (), None)
    return resolver.states


def resolve_edited(
    ledger: Ledger, layouts: Mapping[int, Layout], earlier: States, edits: Sequence[Edit]
) -> States:
    """Works out the matches whose entries or tables were edited, and those that they feed."""
    entries: dict[MatchId, set[int]] = {}
    tables: dict[MatchId, int | None] = {}
    seatings = ledger.by_id(Seating)
    for record in (each for edit in edits for each in (edit.before, edit.after)):
        if isinstance(record, Seating):
            if seatings.get(record.id) == record:
                tables[record.match] = record.table
            else:
                tables.setdefault(record.match, None)
        elif isinstance(record, Entry):
            if record.match not in entries:
                entries[record.match] = {each.id for each in earlier[record.match].entries}
            entries[record.match].add(record.id)
    resolver = _Resolver(ledger, layouts, earlier)
    resolver.states.update(earlier)
    decided: set[MatchId] = set()
    for number, old in earlier.items():
        if number in entries or number in tables or (decided and _fed_by(old.match, decided)):
            own = old.entries
            if number in entries:
                now = map(ledger.by_id(Entry).get, sorted(entries[number]))
                own = tuple(entry for entry in now if entry and entry.match == number)
            new = resolver.resolve(old.match, own, tables.get(number, old.table))
            if (new.winner, new.loser, new.sides) != (old.winner, old.loser, old.sides):
                decided.add(number)
    return resolver.states


def _fed_by(match: Match, others: set[MatchId]) -> bool:
    first, second = match.first, match.second
    return (isinstance(first, WinnerOf | LoserOf) and first.match in others) or (
        isinstance(second, WinnerOf | LoserOf) and second.match in others
    )


class _Resolver:
    def __init__(self, ledger: Ledger, layouts: Mapping[int, Layout], earlier: States) -> None:
        self.states: dict[MatchId, MatchState] = {}
        self._layouts = layouts
        self._earlier = earlier
        self._sheets: dict[tuple[Play, int], Score] = {}
        self._withdrawals = {each.pair: each for each in ledger.all(Withdrawal)}

    def resolve(self, match: Match, entries: tuple[Entry, ...], table: int | None) -> MatchState:
        layout = self._layouts[match.stage]
        rules, sides = layout.rules(match), self._sides(match)
        old = self._earlier.get(match.id)
        if old and old.entries == entries and (old.rules is rules or old.rules == rules):
            recorded = old.recorded
        else:
            recorded = self._score([entry.play for entry in entries], rules)
        score = self._decided(layout, sides, rules, recorded)
        status, winner, loser = _standing(sides, score)
        if layout.ended_early and status is not Status.FINISHED:
            status = Status.VOID
        state = MatchState(
            match, sides, rules, entries, recorded, score, table, status, winner, loser
        )
        self.states[match.id] = state
        return state

    def _score(self, plays: Sequence[Play], rules: Rules) -> Score:
        """Scores a match, remembering typed sheets: a thousand have some thirty scores."""
        if len(plays) != 1:
            return score_match(plays, rules)
        key = plays[0], id(rules)
        return self._sheets.get(key) or self._sheets.setdefault(key, score_match(plays, rules))

    def _sides(self, match: Match) -> tuple[Occupant, Occupant]:
        if match.bracket is Bracket.SECOND_FINAL:
            final = self.states[cast(LoserOf, match.first).match]
            if final.status is not Status.FINISHED or final.score.winner is not Side.SECOND:
                return Vacancy.NOBODY, Vacancy.NOBODY
        return self._occupant(match.first), self._occupant(match.second)

    def _occupant(self, source: Source) -> Occupant:
        if isinstance(source, int):
            return source
        if isinstance(source, WinnerOf):
            return self.states[source.match].winner
        if isinstance(source, LoserOf):
            return self.states[source.match].loser
        return Vacancy.NOBODY

    def _decided(
        self, layout: Layout, sides: tuple[Occupant, Occupant], rules: Rules, recorded: Score
    ) -> Score:
        first, second = sides
        if second is Vacancy.NOBODY and layout.plan.bye_is_win:
            return walkover(rules.match, Side.SECOND, Ending.BYE)
        if recorded.ending or isinstance(first, Vacancy) or isinstance(second, Vacancy):
            return recorded
        # A withdrawal decides whatever is left to play, even in a stage that was over at the time.
        # Only the matches that an early end had already dropped stay dropped.
        gone = [
            (withdrawal.id, side)
            for side, pair in zip(SIDES, (first, second), strict=True)
            if (withdrawal := self._withdrawals.get(pair))
            if withdrawal.stage <= layout.number or not layout.ended_early
        ]
        if not gone:
            return recorded
        # Of two that have gone, the second had already won this match when it went.
        given = walkover(rules.match, min(gone)[1], Ending.WITHDRAWAL)
        return replace(given, steps=recorded.steps, deductions=recorded.deductions)


def _standing(sides: tuple[Occupant, Occupant], score: Score) -> tuple[Status, Occupant, Occupant]:
    if Vacancy.NOBODY in sides:
        status = Status.FINISHED if score.ending is Ending.BYE else Status.VOID
        return status, sides[sides[0] is Vacancy.NOBODY], Vacancy.NOBODY
    if Vacancy.UNKNOWN in sides:
        return Status.WAITING, Vacancy.UNKNOWN, Vacancy.UNKNOWN
    if not score.finished:
        return Status.READY, Vacancy.UNKNOWN, Vacancy.UNKNOWN
    if score.winner is None:
        return Status.FINISHED, Vacancy.NOBODY, Vacancy.NOBODY
    return Status.FINISHED, sides[score.winner], sides[score.winner.other]
