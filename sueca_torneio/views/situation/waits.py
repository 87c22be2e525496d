"""What a match that has no table is waiting for."""

from functools import cached_property

from sueca_torneio.language import _, ngettext
from sueca_torneio.language.text import listing
from sueca_torneio.tournament.matches import MatchState, Status, Vacancy
from sueca_torneio.tournament.records import LoserOf, MatchId, PairNumber, Timing, WinnerOf
from sueca_torneio.tournament.regulation.settings import Pace
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.table_allocation import fixed_tables, occupied_tables, queue
from sueca_torneio.views import names
from sueca_torneio.views.match.description import describe_match


class Waits:
    """What holds up each of a snapshot's matches."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self.queue: dict[MatchId, int] = {s.id: n for n, s in enumerate(queue(snapshot), 1)}

    def matches_before(self, state: MatchState) -> list[MatchState]:
        """Lists the matches that must end first: those that its pairs are in, or will come from."""
        if state.status is Status.WAITING:
            sides = zip(state.sides, (state.match.first, state.match.second), strict=True)
            return [self._feeder(source) for side, source in sides if side is Vacancy.UNKNOWN]
        stage = self._snapshot.stage_of(state)
        in_turn = (
            stage.next_matches if stage.pace is Pace.FLOW and state.id not in self.queue else {}
        )
        found = (self._playing.get(pair) or in_turn.get(pair) for pair in state.pairs)
        return list({each.id: each for each in found if each and each is not state}.values())

    def in_brief(self, state: MatchState) -> str:
        """Says in a few words what a match waits for."""
        stage, queued = self._snapshot.stage_of(state), state.id in self.queue
        if not queued:
            date = describe_match(self._snapshot, state).short_date
            if state.match.timing is Timing.POSTPONED:
                return names.dotted(_("Postponed"), date)
            if date and (stage.pace is Pace.ROUNDS or stage.waits_for_its_day(state)):
                return _("Set for {date}").format(date=date)
            if stage.pace is Pace.ROUNDS and state.match.round not in stage.open_rounds:
                word = names.round_word([stage])
                return _("Waits for the {round} before to end").format(round=word)
        if before := self.matches_before(state):
            return _waits_for(before)
        if table := next(filter(None, map(self._fixed.get, state.pairs)), None):
            return _("Waits for its fixed table, {table}").format(table=table)
        return _("Waits for a free table")

    @cached_property
    def _playing(self) -> dict[PairNumber, MatchState]:
        seated = occupied_tables(self._snapshot).values()
        return {pair: state for state in seated for pair in state.pairs}

    @cached_property
    def _fixed(self) -> dict[PairNumber, int]:
        return fixed_tables(self._snapshot)

    def _feeder(self, source: object) -> MatchState:
        """Returns the match that a side comes from, passing through any byes."""
        assert isinstance(source, WinnerOf | LoserOf)
        state = self._snapshot.states[source.match]
        if state.status is Status.VOID and Vacancy.UNKNOWN in state.sides:
            sources = state.match.first, state.match.second
            return self._feeder(sources[state.sides.index(Vacancy.UNKNOWN)])
        return state


def _waits_for(before: list[MatchState]) -> str:
    if unseated := [state.id for state in before if not state.table]:
        sentence = ngettext("Waits for match {list}", "Waits for matches {list}", len(unseated))
        return sentence.format(list=listing(sorted(unseated)))
    sentence = ngettext(
        "Waits for table {list} to finish", "Waits for tables {list} to finish", len(before)
    )
    return sentence.format(list=listing(sorted(state.table or 0 for state in before)))
