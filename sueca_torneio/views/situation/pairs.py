"""Works out each pair's situation from a snapshot."""

import datetime as dt
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from sueca_torneio.language import _
from sueca_torneio.language.text import fold, listing
from sueca_torneio.tournament.formats.format import format_of
from sueca_torneio.tournament.matches import MatchState, Status, Vacancy
from sueca_torneio.tournament.pace.clocks import Clocks
from sueca_torneio.tournament.pair import Pair
from sueca_torneio.tournament.records import (
    Admission,
    MatchId,
    PairNumber,
    Timing,
)
from sueca_torneio.tournament.regulation.settings import Pace
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.views import names
from sueca_torneio.views.match.description import MatchDescription, describe_match
from sueca_torneio.views.pace.calls import call_note
from sueca_torneio.views.situation.consolation import ConsolationNews
from sueca_torneio.views.situation.elimination import Elimination, Fate
from sueca_torneio.views.situation.waits import Waits
from sueca_torneio.views.situation.words import Kind, PairSituation


class Situations:
    """The situations of a snapshot's pairs. Make one and ask it about as many as you like.

    Given the time `now`, it also tells a pair that has just been called.
    """

    def __init__(self, snapshot: Snapshot, now: dt.datetime | None = None) -> None:
        self.snapshot = snapshot
        self._waits, self._clocks = Waits(snapshot), Clocks(snapshot, now) if now else None
        self.queue = self._waits.queue
        self._described: dict[MatchId, MatchDescription] = {}
        self._ahead: dict[PairNumber, list[MatchState]] = defaultdict(list)
        self._tables: dict[PairNumber, int] = {}
        for state in (state for stage in snapshot.all_stages for state in stage.unfinished):
            for pair in state.pairs:
                self._ahead[pair].append(state)
                if state.table:
                    self._tables[pair] = state.table
        self._rounds = {stage.number: stage.current_round for stage in snapshot.all_stages}

    def of(self, number: int) -> PairSituation:
        """Returns a pair's situation. Refuses a number that no pair has."""
        situation = self._of(self.snapshot.pair(number))
        lives = self._lives.get(situation.pair.id) if situation.in_play else None
        return replace(situation, lives=lives) if lives else situation

    def alphabetical(self) -> list[PairSituation]:
        """Returns the situation of every pair on the list, in the order of their names."""
        pairs = sorted(self.snapshot.pairs.values(), key=lambda pair: fold(pair.title))
        return [self.of(pair.id) for pair in pairs]

    def _of(self, pair: Pair) -> PairSituation:
        snapshot = self.snapshot
        if pair.admission is Admission.WAITING:
            return PairSituation(pair, Kind.WAITING_LIST, _("It plays if a place comes free."))
        if withdrawal := snapshot.withdrawals.get(pair.id):
            if withdrawal.disqualified:
                return PairSituation(pair, Kind.DISQUALIFIED)
            return PairSituation(pair, Kind.WITHDRAWN, place=self._final_places.get(pair.id))
        stages = [stage for stage in snapshot.stages if pair.id in stage.pairs]
        if pair.admission is Admission.LEFT_OUT or (snapshot.stages and not stages):
            return PairSituation(pair, Kind.LEFT_OUT)
        if not stages:
            return PairSituation(pair, Kind.ENTERED, _("The draw has not been made yet."))
        if pair.id in self._ahead:
            return self._with_a_match(pair)
        in_the_stages = self._at_the_end if snapshot.decided else self._without_a_match
        return self._consolation.added_to(in_the_stages(pair, stages[-1]))

    @cached_property
    def _consolation(self) -> ConsolationNews:
        return ConsolationNews(self.snapshot)

    @cached_property
    def _lives(self) -> Mapping[PairNumber, int]:
        stage = next((each for each in self.snapshot.stages[-1:] if not each.over), None)
        return format_of(stage.plan).lives_left(stage) if stage else {}

    @cached_property
    def _final_places(self) -> dict[PairNumber, int]:
        return {pair: place for place, pair in self.snapshot.decided_ranking}

    @cached_property
    def _elimination(self) -> Elimination:
        return Elimination(self.snapshot, self.snapshot.stages[-1])

    @cached_property
    def _resting(self) -> set[PairNumber]:
        """The pairs with a bye in a round that is being played. In a tree, a bye is no rest."""
        return {
            pair
            for stage in self.snapshot.stages
            if stage.due and not stage.plan.has_tree
            for state in stage.states
            if state.match.round == self._rounds[stage.number] and Vacancy.NOBODY in state.sides
            for pair in state.pairs
        }

    def _with_a_match(self, pair: Pair) -> PairSituation:
        state = min(self._ahead[pair.id], key=self._urgency)
        if state.id not in self._described:
            self._described[state.id] = describe_match(self.snapshot, state)
        match = self._described[state.id]
        if state.table:
            call = call_note(self._clocks, state) if self._clocks else ""
            return PairSituation(pair, Kind.AT_TABLE, call, match)
        if state.id in self.queue:
            detail = _("The match is called when a table comes free.")
            if busy := [self._tables[each] for each in state.pairs if each in self._tables]:
                detail = _("The opponents are still at table {table}.").format(table=busy[0])
            return PairSituation(pair, Kind.QUEUED, detail, match, self.queue[state.id])
        stage = self.snapshot.stage_of(state)
        flowing = stage.pace is Pace.FLOW and state.match.timing is Timing.WITH_ROUND
        if flowing and not stage.waits_for_its_day(state) and self._waits.matches_before(state):
            return PairSituation(pair, Kind.WAITING, self._awaited(state), match)
        if pair.id in self._resting:
            return PairSituation(pair, Kind.RESTING, _sits_out(stage), match)
        if state.match.timing is Timing.POSTPONED:
            detail = _("The match was postponed, and has no new date yet.")
            if match.starts:
                detail = _("The match was postponed to this date.")
            return PairSituation(pair, Kind.POSTPONED, detail, match)
        if state.status is Status.WAITING:
            return PairSituation(pair, Kind.WAITING, self._awaited(state), match)
        if match.starts:
            return PairSituation(pair, Kind.SCHEDULED, match=match)
        return PairSituation(pair, Kind.WAITING, _("It plays when its round begins."), match)

    def _urgency(self, state: MatchState) -> tuple[bool, bool, bool, dt.datetime]:
        """Sorts the match at a table first, then the queued, the dated, and those left behind."""
        stage = self.snapshot.stage_of(state)
        starts = stage.starts(state)
        postponed = state.match.timing is Timing.POSTPONED and not starts
        behind = postponed and state.match.round < self._rounds[state.match.stage]
        when = starts or stage.round_starts(state.match.round) or dt.datetime.max
        return not state.table, state.id not in self.queue, behind, when

    def _awaited(self, state: MatchState) -> str:
        """Says which match has to end before this one can be called."""
        state = self._waits.matches_before(state)[0]
        sentence = _("It waits for the result of match {match}.")
        if state.table:
            sentence = _("It waits for the result of match {match}, at table {table}.")
        return sentence.format(match=state.id, table=state.table)

    def _without_a_match(self, pair: Pair, stage: Stage) -> PairSituation:
        if stage is not self.snapshot.stages[-1]:
            return self._out_of(pair, stage)
        if stage.over:
            return self._between_stages(pair, stage)
        if not stage.plan.has_standings:
            return self._in_elimination(pair, stage)
        if pair.id in self._resting:
            return PairSituation(pair, Kind.RESTING, _sits_out(stage))
        if not stage.fully_drawn:
            return PairSituation(pair, Kind.WAITING, _("The next round has not been drawn yet."))
        return PairSituation(pair, Kind.WAITING, _played_them_all())

    def _between_stages(self, pair: Pair, stage: Stage) -> PairSituation:
        outcome = self.snapshot.outcome(stage.number)
        for tie in outcome.owed:
            if pair.id in tie:
                others = (names.pair_label(self.snapshot, each) for each in tie if each != pair.id)
                sentence = _("It is level with {pairs}, and a play-off decides.")
                return PairSituation(pair, Kind.PLAY_OFF, sentence.format(pairs=listing(others)))
        if outcome.owed and stage.plan.has_standings:
            return PairSituation(pair, Kind.WAITING, _("A play-off has to be decided first."))
        if any(pair.id in level for level in outcome.going_on):
            return self._through(pair, stage)
        return self._out_of(pair, stage)

    def _in_elimination(self, pair: Pair, stage: Stage) -> PairSituation:
        journey, plans = self._elimination.journey(pair.id), self.snapshot.regulation.stages
        if journey.fate is Fate.STILL_IN:
            return PairSituation(pair, Kind.THROUGH, _("The next round has not been drawn yet."))
        if journey.fate is Fate.FOR_THIRD:
            detail = _("It plays for third place, once that is drawn.")
            return PairSituation(pair, Kind.WAITING, detail)
        if stage.number < len(plans):
            if plans[stage.number].tiers:
                return PairSituation(pair, Kind.WAITING, _played_them_all())
            if journey.fate is Fate.SURVIVED or not stage.plan.qualify:
                return self._through(pair, stage)
            return self._out_of(pair, stage)
        tier, last = names.group_title(stage, journey.tier), journey.last
        if last is None or journey.fate is Fate.SURVIVED or (journey.to_the_end and journey.place):
            return PairSituation(pair, Kind.PLACED, place=journey.place, tier=tier)
        detail = _("Its last match: {round}.").format(
            round=describe_match(self.snapshot, last).round
        )
        return PairSituation(pair, Kind.OUT, detail, place=journey.place, tier=tier)

    def _through(self, pair: Pair, stage: Stage) -> PairSituation:
        following = names.stage_title(self.snapshot, stage.number + 1)
        sentence = _("It goes on, and waits for the draw ({stage}).")
        return PairSituation(pair, Kind.THROUGH, sentence.format(stage=following))

    def _out_of(self, pair: Pair, stage: Stage) -> PairSituation:
        title = names.stage_title(self.snapshot, stage.number)
        return PairSituation(pair, Kind.OUT, _("It did not go on ({stage}).").format(stage=title))

    def _at_the_end(self, pair: Pair, stage: Stage) -> PairSituation:
        overall = PairSituation(
            pair, Kind.PLACED, _("Final ranking"), place=self._final_places[pair.id]
        )
        if not stage.plan.tiers:
            return overall
        journey = self._elimination.journey(pair.id)
        return replace(
            overall,
            detail=f"{overall.detail}: {overall.place_text}",
            place=journey.place,
            tier=names.group_title(stage, journey.tier),
        )


def _sits_out(stage: Stage) -> str:
    return _("It does not play in this {round}.").format(round=names.round_word([stage]))


def _played_them_all() -> str:
    return _("It has played all its matches, and waits for the other results.")
