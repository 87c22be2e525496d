"""The stages and matches that an order is about."""

from collections.abc import Iterable, Sequence

from sueca_torneio.game.rules import Rules
from sueca_torneio.language import Refusal, _
from sueca_torneio.reports.orders import Order
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.views.fixtures import by_table


def stages_of(snapshot: Snapshot, order: Order) -> Sequence[Stage]:
    """A round or group named without its stage is one of the last stage drawn."""
    if not snapshot.stages:
        raise Refusal(_("Nothing has been drawn yet; make the draw, and then print."))
    if order.stage is order.round is order.group is None:
        return snapshot.stages
    stage = snapshot.stage(len(snapshot.stages) if order.stage is None else order.stage)
    if order.round is not None and not 1 <= order.round <= stage.rounds_drawn:
        sentence = _("Round {round} has not been drawn; choose one from 1 to {last}.")
        raise Refusal(sentence.format(round=order.round, last=stage.rounds_drawn))
    if order.group is not None and order.group not in stage.groups:
        raise Refusal(_("That stage has no such group; check the standings for their names."))
    return [stage]


def groups_of(stage: Stage, order: Order) -> list[int]:
    return [group for group in stage.groups if order.group in (None, group)]


def within(states: Iterable[MatchState], order: Order) -> list[MatchState]:
    return [
        state
        for state in states
        if order.round in (None, state.match.round) and order.group in (None, state.match.group)
    ]


def to_play(snapshot: Snapshot, order: Order) -> list[MatchState]:
    """In the order of their tables: those that are due, unless a round or a match is named."""
    if order.match is not None:
        state = snapshot.match(order.match)
        states = [] if state.is_bye else [state]
    else:
        stages = stages_of(snapshot, order)
        pools = (stage.due if order.round is None else stage.unfinished for stage in stages)
        states = within((state for pool in pools for state in pool), order)
    if not states:
        raise Refusal(_("No match is waiting to be played; draw or choose the next round."))
    return by_table(states)


def played(snapshot: Snapshot, order: Order) -> list[MatchState]:
    if order.match is not None:
        states = [snapshot.match(order.match)]
    else:
        stages = stages_of(snapshot, order)
        states = within((state for stage in stages for state in stage.matches), order)
    begun = [s for s in states if s.entries or (s.status is Status.FINISHED and not s.is_bye)]
    if not begun:
        raise Refusal(_("Nothing has been recorded there yet; print the scoresheets instead."))
    return begun


def rules_of(snapshot: Snapshot, order: Order) -> Rules:
    """Those of the stage named, drawn or only planned, or else of the stage in play."""
    plans = snapshot.regulation.stages
    number = max(len(snapshot.stages), 1) if order.stage is None else order.stage
    if not 1 <= number <= len(plans):
        sentence = _("There is no stage {stage}; the regulation has {count}.")
        raise Refusal(sentence.format(stage=number, count=len(plans)))
    return snapshot.regulation.rules(plans[number - 1])
