"""What a judge may touch: the unfinished matches of their tables, and their own last entry."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from sueca_torneio.game.claims import open_to_challenge
from sueca_torneio.game.plays import Claim, Play
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.history import HistoryLine
from sueca_torneio.ledger.records import Call, Judge
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.records import Seating
from sueca_torneio.tournament.snapshot import Snapshot


class NotPermitted(Refusal):
    """A judge asked for something that is the organiser's, or another judge's, to do."""


@dataclass(frozen=True, slots=True)
class Permissions:
    """What one judge may do in one snapshot.

    A match that the judge `reopened` stays theirs, though its table may have been given away.
    """

    snapshot: Snapshot
    judge: Judge
    reopened: Collection[int] = ()

    def match(self, number: int) -> MatchState:
        """Returns a match, and refuses one that is not this judge's."""
        state = self.snapshot.match(number)
        if self.covers(state):
            return state
        sentence = _("This match is not at one of your tables; call the organiser.")
        if state.table and state.status is Status.READY:
            sentence = _("This match is at table {table}, not at one of your tables.")
        raise NotPermitted(sentence.format(table=state.table))

    def check_write(self, state: MatchState, play: Play | None = None) -> None:
        """Refuses to write on a match that is finished, but for a claim that it `may_claim`."""
        in_time = isinstance(play, Claim) and play.hand is not None and self.may_claim(state)
        if state.status is not Status.READY and not in_time:
            raise NotPermitted(_("This match is finished; only the organiser can change it."))

    def check_undo(self, state: MatchState) -> None:
        """Refuses to take back an entry unless the judge `may_undo` it."""
        if not self.may_undo(state):
            raise NotPermitted(_("Only the organiser can take that entry back."))

    def covers(self, state: MatchState) -> bool:
        """Whether a match is this judge's: at their table, reopened by them, or theirs and waiting.

        The last is a match with entries of theirs that has lost its table.
        """
        if len(state.pairs) < 2 or state.status is Status.VOID:
            return False
        if state.id in self.reopened or (state.table is None and self._wrote_on(state)):
            return True
        if self.judge.tables:
            return state.table in self.judge.tables
        return bool(state.table or state.entries)

    def in_play(self) -> list[MatchState]:
        """Lists the judge's matches that are to be played now."""
        return [state for state in self.snapshot.due if self.covers(state)]

    def just_finished(self) -> list[MatchState]:
        """Lists the last few matches that the judge scored and may still touch, latest first."""
        own = [
            state
            for stage in self.snapshot.stages_in_play
            for state in stage.states
            if state.status is Status.FINISHED and self._wrote_on(state) and self.covers(state)
        ]
        own.sort(key=lambda state: -state.entries[-1].id)
        return [state for state in own[:3] if self.may_undo(state) or self.may_claim(state)]

    def may_claim(self, state: MatchState) -> bool:
        """Whether a finished match still takes a claim on its last hand: nothing is built on it."""
        finished = state.status is Status.FINISHED and state.recorded.finished
        if not finished or not open_to_challenge(state.plays, state.rules):
            return False
        return not self._built_on(state)

    def may_undo(self, state: MatchState) -> bool:
        """Whether the last entry is the judge's own, and nothing has been built on it."""
        if not state.entries or state.entries[-1].judge != self.judge.name:
            return False
        if state.status is Status.READY:
            return True
        return state.recorded.finished and not self._built_on(state)

    def calls(self) -> list[Call]:
        """Lists the judge's calls that the organiser has not answered."""
        return [call for call in self.snapshot.ledger.all(Call) if call.judge == self.judge.id]

    def _wrote_on(self, state: MatchState) -> bool:
        return any(entry.judge == self.judge.name for entry in state.entries)

    def _built_on(self, state: MatchState) -> bool:
        """Whether a draw has been made since it ended, or one of its pairs has played on."""
        stage, in_play = self.snapshot.stage_of(state), self.snapshot.stages_in_play
        latest = any(each is stage for each in in_play)
        if not latest or state.match.round < stage.layout.draws[-1].round:
            return True
        consolation = self.snapshot.consolation
        if consolation and consolation is not stage and state.loser in consolation.pairs:
            return True
        last, (first, second) = state.entries[-1].id, state.pairs
        return any(
            other.entries[-1].id > last and (first in other.sides or second in other.sides)
            for each in in_play
            for other in each.states
            if other.entries
        )


def reopened_in(lines: Iterable[HistoryLine]) -> set[int]:
    """Returns the matches that lost their tables by being reopened in these lines of history."""
    return {
        edit.before.match
        for line in lines
        for edit in line.follow_ons
        if isinstance(edit.before, Seating) and edit.before.match == line.facts.get("match")
    }
