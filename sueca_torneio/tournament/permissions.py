"""What a judge may touch: the unfinished matches of their tables, and their own last entry."""

from collections.abc import Collection
from dataclasses import dataclass

from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.records import Call, Judge
from sueca_torneio.tournament.matches import MatchState, Status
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
        if not self.covers(state):
            raise NotPermitted(_("This match is not at one of your tables; call the organiser."))
        return state

    def check_write(self, state: MatchState) -> None:
        """Refuses a new entry on a match that is finished."""
        if state.status is not Status.READY:
            raise NotPermitted(_("This match is finished; only the organiser can change it."))

    def check_undo(self, state: MatchState) -> None:
        """Refuses to take back an entry unless the judge `may_undo` it."""
        if not self.may_undo(state):
            raise NotPermitted(_("Only the organiser can take that entry back."))

    def covers(self, state: MatchState) -> bool:
        """Whether a match is this judge's: at one of their tables, or reopened by them."""
        if len(state.pairs) < 2 or state.status is Status.VOID:
            return False
        if state.id in self.reopened:
            return True
        if self.judge.tables:
            return state.table in self.judge.tables
        return bool(state.table or state.entries)

    def in_play(self) -> list[MatchState]:
        """Lists the judge's matches that are to be played now."""
        return [state for state in self.snapshot.due if self.covers(state)]

    def just_finished(self) -> list[MatchState]:
        """Lists the last few finished matches that the judge may reopen, the latest first."""
        stages, name = self.snapshot.stages, self.judge.name
        own = [
            state
            for state in (stages[-1].states if stages else ())
            if state.status is Status.FINISHED and state.entries
            if state.entries[-1].judge == name and self.covers(state)
        ]
        own.sort(key=lambda state: -state.entries[-1].id)
        return [state for state in own[:3] if self.may_undo(state)]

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

    def _built_on(self, state: MatchState) -> bool:
        """Whether a draw has been made since it ended, or one of its pairs has played on."""
        stage = self.snapshot.stages[-1]
        if state.match.stage != stage.number or state.match.round < stage.layout.draws[-1].round:
            return True
        last, (first, second) = state.entries[-1].id, state.pairs
        return any(
            other.entries[-1].id > last and (first in other.sides or second in other.sides)
            for other in stage.states
            if other.entries
        )
