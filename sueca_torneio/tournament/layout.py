"""The shape of each drawn stage: who is in it, how many rounds it has, and under which rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sueca_torneio.game.rules import Rules
from sueca_torneio.ledger.changes import Ledger
from sueca_torneio.tournament.plan import bracket_depth, course, league_rounds, rounds_in
from sueca_torneio.tournament.records import ONLY, Draw, EarlyEnd, Entrant, Event, Match
from sueca_torneio.tournament.regulation.settings import Regulation, StageKind, StagePlan


@dataclass(frozen=True, slots=True)
class Layout:
    number: int
    plan: StagePlan  # as it is played: see `fitted_plan`
    entrants: tuple[Entrant, ...]
    draws: tuple[Draw, ...]
    last_rounds: Mapping[int, int]  # by group or tier; a second final comes after it
    ended_early: bool
    usual_rules: Rules
    final_rules: Rules

    @property
    def rounds(self) -> int:
        return max(self.last_rounds.values())

    @property
    def lot(self) -> str:
        """What this stage's ties are drawn from."""
        return f"{self.draws[0].seed}/{self.number}"

    def rules(self, match: Match) -> Rules:
        final = match.round > self.last_rounds[match.group] - self.plan.final_rounds
        return self.final_rules if final else self.usual_rules


def fitted_plan(regulation: Regulation, number: int, pairs: int) -> StagePlan:
    """The stage's plan, cut down where withdrawals have left too few pairs for it."""
    plan = next(course(regulation.stages, pairs, number))[1]
    match plan.kind:
        case StageKind.GROUPS:
            return replace(plan, groups=max(min(plan.groups, pairs // 2), 1))
        case StageKind.ROUNDS if plan.rounds:
            return replace(plan, rounds=min(plan.rounds, league_rounds(pairs)))
        case StageKind.KNOCKOUT:
            return replace(plan, qualify=min(plan.qualify, pairs))
        case StageKind.DOUBLE_KNOCKOUT:
            return replace(plan, qualify=min(plan.qualify, 2 ** bracket_depth(pairs)))
    return plan


def lay_out(ledger: Ledger) -> tuple[Layout, ...]:
    regulation = ledger.by_id(Event)[ONLY].regulation
    ended = {end.stage for end in ledger.all(EarlyEnd)}
    layouts = []
    for number in sorted({draw.stage for draw in ledger.all(Draw)}):
        entrants = tuple(each for each in ledger.all(Entrant) if each.stage == number)
        plan = fitted_plan(regulation, number, len(entrants))
        layouts.append(
            Layout(
                number,
                plan,
                entrants,
                tuple(draw for draw in ledger.all(Draw) if draw.stage == number),
                _last_rounds(plan, entrants),
                number in ended,
                regulation.rules(plan),
                regulation.rules(plan, final=True),
            )
        )
    return tuple(layouts)


def _last_rounds(plan: StagePlan, entrants: Sequence[Entrant]) -> dict[int, int]:
    sizes = Counter(entrant.group for entrant in entrants if not entrant.late)
    if plan.kind is StageKind.GROUPS:
        return {group: plan.legs * league_rounds(sizes[group]) for group in sorted(sizes)}
    if plan.tiers:
        return {tier: bracket_depth(sizes[tier]) for tier in sorted(sizes)}
    return {0: rounds_in(replace(plan, reset_final=False), sizes[0])}
