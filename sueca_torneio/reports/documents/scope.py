"""The stages and matches that an order is about."""

from collections.abc import Iterable, Sequence

from sueca_torneio.game.rules import Rules
from sueca_torneio.language import Refusal, _
from sueca_torneio.reports.print_request import PrintRequest
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.views.results.fixtures import by_table


def stages_of(snapshot: Snapshot, request: PrintRequest) -> Sequence[Stage]:
    """A round or group named without its stage is one of the last stage drawn."""
    if not snapshot.stages:
        raise Refusal(_("Nothing has been drawn yet; make the draw, and then print."))
    if request.stage is request.round is request.group is None:
        return snapshot.stages
    stage = snapshot.stage(len(snapshot.stages) if request.stage is None else request.stage)
    if request.round is not None and not 1 <= request.round <= stage.rounds_drawn:
        sentence = _("Round {round} has not been drawn; choose one from 1 to {last}.")
        raise Refusal(sentence.format(round=request.round, last=stage.rounds_drawn))
    if request.group is not None and request.group not in stage.groups:
        raise Refusal(_("That stage has no such group; check the standings for their names."))
    return [stage]


def groups_of(stage: Stage, request: PrintRequest) -> list[int]:
    return [group for group in stage.groups if request.group in (None, group)]


def within(states: Iterable[MatchState], request: PrintRequest) -> list[MatchState]:
    return [
        state
        for state in states
        if request.round in (None, state.match.round) and request.group in (None, state.match.group)
    ]


def to_play(snapshot: Snapshot, request: PrintRequest) -> list[MatchState]:
    """In the order of their tables: those that are due, unless a round or a match is named."""
    if request.match is not None:
        state = snapshot.match(request.match)
        states = [] if state.is_bye else [state]
    else:
        stages = stages_of(snapshot, request)
        pools = (stage.due if request.round is None else stage.unfinished for stage in stages)
        states = within((state for pool in pools for state in pool), request)
    if not states:
        raise Refusal(_("No match is waiting to be played; draw or choose the next round."))
    return by_table(states)


def played(snapshot: Snapshot, request: PrintRequest) -> list[MatchState]:
    if request.match is not None:
        states = [snapshot.match(request.match)]
    else:
        stages = stages_of(snapshot, request)
        states = within((state for stage in stages for state in stage.matches), request)
    begun = [s for s in states if s.entries or (s.status is Status.FINISHED and not s.is_bye)]
    if not begun:
        raise Refusal(_("Nothing has been recorded there yet; print the scoresheets instead."))
    return begun


def rules_of(snapshot: Snapshot, request: PrintRequest) -> Rules:
    """Those of the stage named, drawn or only planned, or else of the stage in play."""
    plans = snapshot.regulation.stages
    number = max(len(snapshot.stages), 1) if request.stage is None else request.stage
    if not 1 <= number <= len(plans):
        sentence = _("There is no stage {stage}; the regulation has {count}.")
        raise Refusal(sentence.format(stage=number, count=len(plans)))
    return snapshot.regulation.rules(plans[number - 1])
