"""The shape of each drawn stage: who is in it, how many rounds it has, and under which rules."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from sueca_torneio.game.rules import Rules
from sueca_torneio.ledger.changes import Ledger
from sueca_torneio.tournament.records import (
    CONSOLATION,
    ONLY,
    Bracket,
    Draw,
    EarlyEnd,
    Entrant,
    EventDetails,
    Match,
)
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
    fields: Mapping[int, int]  # the pairs drawn into each round, if the plan is `open_ended`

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
        final = self.rounds_after(match.round, match.group) < self.plan.final_rounds
        return self.final_rules if final else self.usual_rules

    def rounds_after(self, number: int, group: int) -> int:
        """Returns how many rounds of a group or tier follow round `number`.

        An open-ended stage counts as a knockout of the pairs that are left would: a round of two
        pairs is a final, however many of those it takes.
        """
        if number in self.fields:
            return ((self.fields[number] - 1) // max(self.plan.qualify, 1)).bit_length() - 1
        return self.last_rounds[group] - number


def lay_out(ledger: Ledger, consolation: StagePlan) -> dict[int, Layout]:
    """Returns the layout of every stage that is drawn, and last of any `consolation`, by number."""
    regulation = ledger.by_id(EventDetails)[ONLY].regulation
    ended = {end.stage for end in ledger.all(EarlyEnd)}
    layouts = []
    for number in sorted({draw.stage for draw in ledger.all(Draw)}):
        entrants = tuple(each for each in ledger.all(Entrant) if each.stage == number)
        if number == CONSOLATION:
            plan = replace(consolation, match=regulation.consolation.match)
        else:
            plan = fitted_plan(regulation, number, len(entrants))
        sizes = Counter(entrant.group for entrant in entrants if not entrant.late)
        last_rounds = {group: plan.last_round(sizes[group]) for group in sorted(sizes)}
        fields = _fields(ledger, number) if plan.open_ended else {}
        if fields:
            last_rounds[0] = max(last_rounds[0], *fields)
        layouts.append(
            Layout(
                number,
                plan,
                entrants,
                tuple(draw for draw in ledger.all(Draw) if draw.stage == number),
                last_rounds,
                number in ended,
                regulation.rules(plan),
                regulation.rules(plan, final=True),
                fields,
            )
        )
    return {layout.number: layout for layout in layouts}


def _fields(ledger: Ledger, stage: int) -> Mapping[int, int]:
    own = (match for match in ledger.all(Match) if match.stage == stage)
    return Counter(match.round for match in own for side in (match.first, match.second) if side)
