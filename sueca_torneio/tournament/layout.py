"""The shape of each drawn stage: who is in it, how many rounds it has, and under which rules."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from sueca_torneio.game.rules import Rules
from sueca_torneio.ledger.changes import Ledger
from sueca_torneio.tournament.records import ONLY, Bracket, Draw, EarlyEnd, Entrant, Event, Match
from sueca_torneio.tournament.regulation.sequence import fitted_plan
from sueca_torneio.tournament.regulation.stage_plan import StagePlan


@dataclass(frozen=True, slots=True)
class Layout:
    """What is fixed about a drawn stage, whatever its results."""

    number: int
    plan: StagePlan  # as it is played: see `sequence.fitted_plan`
    entrants: tuple[Entrant, ...]
    draws: tuple[Draw, ...]
    last_rounds: Mapping[int, int]  # by group or tier; a second final comes after it
    ended_early: bool
    usual_rules: Rules
    final_rules: Rules

    @property
    def rounds(self) -> int:
        """The last round of its longest group or tier."""
        return max(self.last_rounds.values())

    @property
    def lot(self) -> str:
        """The seed of the lot that settles this stage's ties."""
        return f"{self.draws[0].seed}/{self.number}"

    def rules(self, match: Match) -> Rules:
        """Returns what a match is played under: the usual rules, or those of the last rounds."""
        if match.bracket is Bracket.THIRD_PLACE and not self.plan.third_place_as_final:
            return self.usual_rules
        final = match.round > self.last_rounds[match.group] - self.plan.final_rounds
        return self.final_rules if final else self.usual_rules


def lay_out(ledger: Ledger) -> tuple[Layout, ...]:
    """Returns the layout of every stage that is drawn."""
    regulation = ledger.by_id(Event)[ONLY].regulation
    ended = {end.stage for end in ledger.all(EarlyEnd)}
    layouts = []
    for number in sorted({draw.stage for draw in ledger.all(Draw)}):
        entrants = tuple(each for each in ledger.all(Entrant) if each.stage == number)
        plan = fitted_plan(regulation, number, len(entrants))
        sizes = Counter(entrant.group for entrant in entrants if not entrant.late)
        layouts.append(
            Layout(
                number,
                plan,
                entrants,
                tuple(draw for draw in ledger.all(Draw) if draw.stage == number),
                {group: plan.last_round(sizes[group]) for group in sorted(sizes)},
                number in ended,
                regulation.rules(plan),
                regulation.rules(plan, final=True),
            )
        )
    return tuple(layouts)
