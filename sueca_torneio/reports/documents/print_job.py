"""What a document's function is given, and the stages and matches that its request is about."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from sueca_torneio.game.rules import Rules
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.history import HistoryLine
from sueca_torneio.reports.pdf.pages import Letterhead
from sueca_torneio.reports.print_request import Document, PrintRequest, Sheets
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.pace.calls import unprinted
from sueca_torneio.tournament.records import CONSOLATION
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.views.results.fixtures import by_table


@dataclass(frozen=True, slots=True)
class PrintJob:
    """A request, with the tournament that it is to be printed from."""

    snapshot: Snapshot
    request: PrintRequest
    head: Letterhead
    history: Callable[[], Sequence[HistoryLine]]

    def stages(self) -> Sequence[Stage]:
        """Returns the stages asked for, and refuses a stage, round or group that is not drawn.

        A round or group named without its stage is one of the last stage drawn.
        """
        snapshot, request = self.snapshot, self.request
        if not snapshot.stages:
            raise Refusal(_("Nothing has been drawn yet; make the draw, and then print."))
        if request.stage is request.round is request.group is None:
            return snapshot.all_stages
        stage = snapshot.stage(len(snapshot.stages) if request.stage is None else request.stage)
        if request.round is not None and not 1 <= request.round <= stage.rounds_drawn:
            sentence = _("Round {round} has not been drawn; choose one from 1 to {last}.")
            raise Refusal(sentence.format(round=request.round, last=stage.rounds_drawn))
        if request.group is not None and request.group not in stage.groups:
            raise Refusal(_("That stage has no such group; check the standings for their names."))
        return [stage]

    def groups(self, stage: Stage) -> list[int]:
        """Returns the group asked for, or else all those of `stage`."""
        return [group for group in stage.groups if self.request.group in (None, group)]

    def within(self, states: Iterable[MatchState]) -> list[MatchState]:
        """Keeps the matches that are in the round and the group asked for."""
        number, group = self.request.round, self.request.group
        return [
            s for s in states if number in (None, s.match.round) and group in (None, s.match.group)
        ]

    def to_play(self) -> list[MatchState]:
        """Returns, by table, the matches that are due, or those of the round or number asked for.

        Refuses if there is none.
        """
        if self.request.match is not None:
            state = self.snapshot.match(self.request.match)
            states = [] if state.is_bye else [state]
        elif self.request.sheets:
            ahead, stages = (
                self.request.sheets is Sheets.AHEAD,
                {each.number for each in self.stages()},
            )
            states = self.within(
                s for s in unprinted(self.snapshot, ahead) if s.match.stage in stages
            )
            if not states:
                raise Refusal(_("Those scoresheets have all been printed."))
        else:
            due = self.request.round is None
            pools = (stage.due if due else stage.unfinished for stage in self.stages())
            states = self.within(state for pool in pools for state in pool)
        if not states:
            raise Refusal(_("No match is waiting to be played; draw or choose the next round."))
        return by_table(states)

    def played(self) -> list[MatchState]:
        """Returns the matches asked for that have something recorded, and refuses if none has."""
        if self.request.match is not None:
            states = [self.snapshot.match(self.request.match)]
        else:
            states = self.within(state for stage in self.stages() for state in stage.matches)
        begun = [s for s in states if s.entries or (s.status is Status.FINISHED and not s.is_bye)]
        if not begun:
            raise Refusal(_("Nothing has been recorded there yet; print the scoresheets instead."))
        return begun

    def rules(self) -> Rules:
        """Returns the rules of the stage asked for, even if only planned, or of the one in play."""
        regulation = self.snapshot.regulation
        if self.request.stage == CONSOLATION:
            return regulation.consolation_rules
        number = self.request.stage or max(len(self.snapshot.stages), 1)
        return regulation.rules(regulation.stages[number - 1])


def sheets_in(snapshot: Snapshot, request: PrintRequest) -> list[MatchState]:
    """Returns the matches for which a document has a scoresheet to be filled in."""
    if request.document not in (Document.ROUND, Document.SCORESHEETS):
        return []
    return PrintJob(snapshot, request, Letterhead(), list).to_play()
