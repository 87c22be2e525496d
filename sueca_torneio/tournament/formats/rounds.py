"""Rounds for all, Swiss or by lot: nobody is knocked out, and nobody meets anybody twice."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.draw.pairing.contender import Contender
from sueca_torneio.tournament.draw.pairing.round import Pairing, pair_round
from sueca_torneio.tournament.draw.seeding.seed import in_drawn_order
from sueca_torneio.tournament.formats.counting import bracket_depth, league_rounds
from sueca_torneio.tournament.formats.draw_sheet import DrawSheet, Fixture
from sueca_torneio.tournament.formats.format import Format, key
from sueca_torneio.tournament.limits import MAX_PAIRS
from sueca_torneio.tournament.records import PairNumber
from sueca_torneio.tournament.regulation.allowed_values import Choice, Flag, Number
from sueca_torneio.tournament.regulation.settings import Measure
from sueca_torneio.tournament.regulation.stage_plan import Limit, StagePlan
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.tournament.standings.league import league_outcome
from sueca_torneio.tournament.standings.outcome import Outcome, RankingContext

DEFAULT_ROUNDS = 5
_FEWEST_SUGGESTED = 3

# The first round parts the top seeds in the way that it parts a club's pairs.
_SEEDED = "\0seeded"


class PairingRule(StrEnum):
    """What decides who meets whom after the first round."""

    SWISS = "swiss"
    LOT = "lot"


class NoRoundLeft(Refusal):
    """Withdrawals have left no round without a rematch or a second bye."""


@dataclass(frozen=True, kw_only=True)
class Rounds(Format):
    """A fixed number of rounds in which every pair plays, ranked together."""

    kind = "rounds"
    has_standings = paired_each_round = bye_is_win = can_draw_anyway = True
    onward_keys = ("qualify", "fill_bracket")
    keys_open_in_play = (*onward_keys, "rounds")

    # Left out: five, or as many as a league would have if that is fewer.
    rounds: int | None = key(None, Number(1, MAX_PAIRS - 1, if_left_out=DEFAULT_ROUNDS))
    pairing: PairingRule = key(PairingRule.SWISS, Choice(PairingRule))
    fill_bracket: bool = key(False, Flag())

    @classmethod
    def suggestions(cls, pairs: int) -> Iterator[list[Self]]:
        """Yields Swiss rounds before a knockout, Swiss rounds alone, and repescagem."""
        # At most two more than it takes to leave one pair unbeaten, and well short of a league.
        counts = range(_FEWEST_SUGGESTED, min(bracket_depth(pairs) + 2, pairs // 2) + 1)
        going_on = 4 if pairs < 24 else 8 if pairs < 96 else 16
        yield [cls(rounds=count, qualify=going_on) for count in counts if pairs >= 8]
        yield [cls(rounds=count) for count in counts]
        # Repescagem is worth its round only where a plain knockout would have byes.
        if pairs > 4 and pairs.bit_count() > 1:
            yield [cls(rounds=1, pairing=PairingRule.LOT, fill_bracket=True)]

    @property
    def selects(self) -> bool:
        """Whether a number go on, or as many as fill a bracket."""
        return bool(self.qualify or self.fill_bracket)

    @property
    def pairs_by_standings(self) -> bool:
        """Whether the pairing is Swiss."""
        return self.pairing is PairingRule.SWISS

    @property
    def recalls_losers(self) -> bool:
        """Whether a single round fills a bracket."""
        return self.fill_bracket and self.rounds == 1

    @property
    def can_draw_all_rounds(self) -> bool:
        """Whether the pairing is by lot, and so needs no results."""
        return self.pairing is PairingRule.LOT

    def last_round(self, pairs: int) -> int:
        """Returns how many rounds there are."""
        return self.rounds or min(DEFAULT_ROUNDS, league_rounds(pairs))

    def matches_by_round(self, pairs: int) -> list[int]:
        """Returns half the field for every round."""
        return [pairs // 2] * self.last_round(pairs)

    def fewest_matches(self, pairs: int) -> int:
        """Returns the matches of a pair that has a bye, if any has."""
        return self.last_round(pairs) - pairs % 2

    def limits(self, pairs: int) -> Iterator[Limit]:
        """Yields the limits on the rounds, and on how many go on."""
        rematches = _("{asked} rounds would repeat opponents, so choose {most} at most")
        yield Limit(self.last_round(pairs), league_rounds(pairs), rematches)
        if not self.fill_bracket:
            yield self.qualify_limit(pairs)

    def fitted(self, pairs: int) -> Self:
        """Returns the plan with no more rounds than a league would have."""
        return replace(self, rounds=self.rounds and min(self.rounds, league_rounds(pairs)))

    def qualifiers(self, pairs: int) -> int:
        """Returns `qualify`, or the smallest bracket that holds half the field."""
        if not self.fill_bracket:
            return super().qualifiers(pairs)
        # Of two pairs both go on, since one alone would make no bracket.
        return min(max(1 << bracket_depth((pairs + 1) // 2), 2), pairs)

    def idle_keys(self, last: bool) -> set[str]:
        """Returns `fill_bracket` with no stage to fill, and `qualify` where that overrules it."""
        return {"fill_bracket"} if last else {"qualify"} if self.fill_bracket else set()

    def as_played(self, following: StagePlan | None) -> Self:
        """Returns the plan as any format does, and with no bracket to fill if it is the last."""
        return super().as_played(following) if following else replace(self, fill_bracket=False)

    def draw(self, sheet: DrawSheet) -> None:
        """Pairs the next round, or all that are left. Raises `NoRoundLeft` at a dead end."""
        if len(sheet.seeds) < 2:
            raise Refusal(_("Fewer than two pairs are left to draw; end the stage here."))
        rounds = sheet.stage.layout.rounds if sheet.stage else self.last_round(len(sheet.seeds))
        field = self._later_field(sheet) if sheet.stage else _first_field(sheet)
        few_values = sheet.ranking_rules.first_measure in (Measure.WINS, Measure.LEAGUE_POINTS)
        exact, rematches = few_values and 2 * rounds <= len(field), sheet.allow_rematches
        for number in range(sheet.round, (rounds if sheet.all_rounds else sheet.round) + 1):
            if self.pairing is PairingRule.LOT and number > 1:
                sheet.lot.shuffle(field)
            pairing = pair_round(
                field, rounds - number, sheet.lot, exact=exact, allow_rematches=rematches
            )
            if pairing is None:
                sentence = _(
                    "Round {round} cannot be drawn without a rematch or a second bye; "
                    "end the stage here, or allow the fewest rematches."
                )
                raise NoRoundLeft(sentence.format(round=number))
            for slot, (first, second) in enumerate(pairing.matches):
                sheet.add(Fixture(0, number, slot, PairNumber(first), PairNumber(second)))
            if pairing.bye:
                sheet.add(Fixture(0, number, len(pairing.matches), PairNumber(pairing.bye), None))
            if sheet.all_rounds:
                field = _after(field, pairing, sheet)

    def outcome(self, stage: Stage, context: RankingContext) -> Outcome:
        """Ranks all the pairs together."""
        going_on = self.qualifiers(len(stage.pairs))
        return league_outcome(stage, context, lambda sizes: [min(going_on, sum(sizes))])

    def _later_field(self, sheet: DrawSheet) -> list[Contender]:
        assert sheet.stage and sheet.outcome
        seeds, met = sheet.seeds_by_number, sheet.stage.opponents
        had_bye = {state.pairs[0] for state in sheet.stage.matches if state.is_bye}
        late = {entrant.pair for entrant in sheet.stage.layout.entrants if entrant.late}
        measure = sheet.ranking_rules.first_measure
        weight = measure.sign if self.pairing is PairingRule.SWISS else 0
        lines = sorted(
            sheet.outcome.standings[0], key=lambda line: (line.place, sheet.lot.random())
        )
        return [
            Contender(
                line.pair,
                weight * line.totals.value(measure),
                met[line.pair],
                had_bye=line.pair in had_bye,
                bye_last=line.pair in late or line.totals.no_shows > 0,
                club=seeds[line.pair].club,
            )
            for line in lines
            if line.pair in seeds
        ]


def _first_field(sheet: DrawSheet) -> list[Contender]:
    seeds = in_drawn_order(sheet.seeds, sheet.lot)
    top = {seed.number for seed in seeds[: len(seeds) // 2] if seed.ranked}
    return [
        Contender(seed.number, 0, frozenset(), club=_SEEDED if seed.number in top else seed.club)
        for seed in seeds
    ]


def _after(field: Iterable[Contender], pairing: Pairing, sheet: DrawSheet) -> list[Contender]:
    opponents = {a: {b} for both in pairing.matches for a, b in (both, both[::-1])}
    seeds = sheet.seeds_by_number
    return [
        replace(
            contender,
            met=contender.met.union(opponents.get(contender.number, ())),
            had_bye=contender.had_bye or contender.number == pairing.bye,
            club=seeds[contender.number].club,
        )
        for contender in field
    ]
