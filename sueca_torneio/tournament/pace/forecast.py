"""When the stage and the tournament should end, at the pace of the matches so far."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sueca_torneio.tournament.matches import MatchState, Status, Vacancy
from sueca_torneio.tournament.pace.clocks import Clocks
from sueca_torneio.tournament.pace.lengths import flows, stage_minutes, usual_minutes
from sueca_torneio.tournament.pace.rehearsal import Booking, minutes_to_play
from sueca_torneio.tournament.records import (
    CONSOLATION,
    LoserOf,
    PairNumber,
    RoundNote,
    Timing,
    WinnerOf,
)
from sueca_torneio.tournament.regulation.sequence import stages_as_played
from sueca_torneio.tournament.regulation.settings import Pace
from sueca_torneio.tournament.regulation.stage_plan import StagePlan
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.tournament.table_allocation import in_queue_order, usable_tables

_MINUTE = dt.timedelta(minutes=1)
_LONGEST_DAY = dt.timedelta(hours=16)
_LONGEST_OVERRUN = dt.timedelta(hours=3)  # past the closing hour, before it means tomorrow's
_MOST_REHEARSED = 2_500


@dataclass(frozen=True, slots=True)
class Forecast:
    """When play should end. An end is None if it falls on another day."""

    stage_ends: dt.datetime | None
    ends: dt.datetime | None  # the whole tournament
    today_ends: dt.datetime  # the tournament, or else what is set for today
    closes: dt.datetime | None  # the hall
    match_minutes: float  # of an ordinary match of this stage, in this hall
    timed_matches: int  # that it rests on; with none it is a guess

    @property
    def overruns(self) -> bool:
        """Whether play should go on after the hall closes."""
        return self.closes is not None and self.today_ends > self.closes


def forecast(clocks: Clocks) -> Forecast | None:
    """Returns the forecast, at the tempo of the `clocks`.

    There is none before the draw, after the last match, or while the hall is not playing.
    """
    snapshot, now = clocks.snapshot, clocks.now
    if not snapshot.stages or not clocks.in_session:
        return None
    tempo, stage = clocks.tempo, snapshot.stages[-1]
    cut = _first_round_of_another_day(clocks)
    unplayed = (state for each in snapshot.stages_in_play for state in _unplayed(each))
    today = [state for state in unplayed if _is_for_today(clocks, state, cut)]
    if len(today) > _MOST_REHEARSED:
        return None
    drawn = minutes_to_play(_bookings(clocks, stage, today, tempo), usable_tables(snapshot))
    own, *later = _undrawn_minutes(clocks, stage, tempo, cut)
    if not drawn + own + sum(later):
        return None
    stage_ends = now + (drawn + own) * _MINUTE
    ends = stage_ends + sum(later) * _MINUTE
    return Forecast(
        stage_ends if cut[0] > stage.number and now < stage_ends < now + _LONGEST_DAY else None,
        ends if cut[0] > len(snapshot.regulation.stages) and ends - now < _LONGEST_DAY else None,
        ends,
        _closing(snapshot.regulation.venue.closes, now),
        tempo * usual_minutes(stage.layout.usual_rules.match),
        len(clocks.timed),
    )


def _closing(hour: str, now: dt.datetime) -> dt.datetime | None:
    if not hour:
        return None
    earliest = now - _LONGEST_OVERRUN
    closes = dt.datetime.combine(earliest.date(), dt.time.fromisoformat(hour), now.tzinfo)
    return closes if closes > earliest else closes + dt.timedelta(days=1)


def _first_round_of_another_day(clocks: Clocks) -> tuple[int, int]:
    """Returns the stage and round at which today's play stops: past the last stage, if at none."""
    snapshot, today = clocks.snapshot, clocks.now.date()
    played = {(stage.number, n) for stage in snapshot.stages for n in stage.by_round}
    played -= {
        (s.match.stage, s.match.round) for stage in snapshot.stages for s in stage.unfinished
    }
    later = {
        (note.stage, note.round)
        for note in snapshot.ledger.all(RoundNote)
        if note.starts and note.starts.date() > today and not note.opened
    }
    return min(later - played, default=(len(snapshot.regulation.stages) + 1, 0))


def _unplayed(stage: Stage) -> Iterator[MatchState]:
    """Yields the unfinished matches, and the byes through which an unknown pair will pass."""
    for state in stage.states:
        passage = Vacancy.UNKNOWN in state.sides and not stage.layout.ended_early
        if state.status in (Status.READY, Status.WAITING) or passage:
            yield state


def _is_for_today(clocks: Clocks, state: MatchState, cut: tuple[int, int]) -> bool:
    match = state.match
    if match.timing is Timing.BROUGHT_FORWARD or (state.entries and state.table):
        return True
    if starts := clocks.starts(state):
        overdue = starts.date() < clocks.now.date() and match.timing is Timing.WITH_ROUND
        return overdue or starts.date() == clocks.now.date()
    return match.timing is Timing.WITH_ROUND and (
        match.stage == CONSOLATION or (match.stage, match.round) < cut
    )


def _bookings(
    clocks: Clocks, stage: Stage, states: Sequence[MatchState], tempo: float
) -> list[Booking]:
    """Returns a booking for each match in the queue's order, and then one for each round's end."""
    ordered = in_queue_order(clocks.snapshot, states)
    place = {state.id: index for index, state in enumerate(ordered)}
    rounds: dict[int, list[int]] = {}
    for state in states:
        rounds.setdefault(state.match.round, []).append(place[state.id])
    round_end = {number: len(states) + index for index, number in enumerate(rounds)}
    after: dict[int, list[int]] = {}
    latest: dict[PairNumber, int] = {}
    for state in states:
        match = state.match
        feeders = (
            each for each in (match.first, match.second) if isinstance(each, WinnerOf | LoserOf)
        )
        after[state.id] = [place[each.match] for each in feeders if each.match in place]
        after[state.id] += [latest[pair] for pair in state.pairs if pair in latest]
        latest.update(dict.fromkeys(state.pairs, place[state.id]))
        held = stage.pace is Pace.ROUNDS and match.round not in stage.open_rounds
        if held and match.stage == stage.number and match.round - 1 in round_end:
            after[state.id].append(round_end[match.round - 1])
    matches = [_booking(clocks, state, after[state.id], tempo) for state in ordered]
    return matches + [Booking(0, places) for places in rounds.values()]


def _booking(clocks: Clocks, state: MatchState, after: list[int], tempo: float) -> Booking:
    if state.status is Status.VOID:
        return Booking(0, after)
    minutes = tempo * usual_minutes(state.rules.match)
    starts = None if state.entries else clocks.starts(state)
    wait = max((starts - clocks.now) / _MINUTE, 0) if starts else 0
    played = clocks.minutes(state) if state.table else None
    if state.table and played is None:
        played = 0 if wait else minutes / 2
    return Booking(minutes, after, played, wait, state.id)


def _undrawn_minutes(
    clocks: Clocks, stage: Stage, tempo: float, cut: tuple[int, int]
) -> Iterator[float]:
    """Yields what today's undrawn rounds should take: this stage's, and then each later one's."""
    snapshot = clocks.snapshot
    regulation, tables = snapshot.regulation, usable_tables(snapshot)

    def minutes(number: int, plan: StagePlan, pairs: int, drawn: int) -> float:
        counts = plan.matches_by_round(pairs)
        rounds = []
        for index, count in enumerate(counts, 1):
            final = index > len(counts) - plan.final_rounds
            if index > drawn and (number, index) < cut:
                rounds.append((count, tempo * usual_minutes(regulation.rules(plan, final).match)))
        return stage_minutes(rounds, tables, flows(plan, stage.pace))

    pairs = len(stage.pairs)
    yield 0 if stage.fully_drawn else minutes(stage.number, stage.plan, pairs, stage.rounds_drawn)
    for number, plan, field in stages_as_played(regulation.stages, pairs, stage.number):
        if number > stage.number and field > 1:
            yield minutes(number, plan.fitted(field), field, 0)
