"""A double knockout: a pair leaves at its second loss."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from sueca_torneio.language import _
from sueca_torneio.tournament.draw.seeding.bracket import place_in_bracket
from sueca_torneio.tournament.formats import counting
from sueca_torneio.tournament.formats.draw_sheet import DrawSheet, Fixture, From, source
from sueca_torneio.tournament.formats.format import key
from sueca_torneio.tournament.formats.tree import TreeFormat
from sueca_torneio.tournament.records import Bracket, Source
from sueca_torneio.tournament.regulation.allowed_values import Flag
from sueca_torneio.tournament.regulation.stage_plan import Limit

_Side = Source | From


@dataclass(frozen=True, kw_only=True)
class DoubleKnockout(TreeFormat):
    """A winners' bracket and a losers' bracket.

    Where several go on it is cut into parts, each of which sends its unbeaten pair and the best
    of its losers, and there is no final.
    """

    kind = "double_knockout"

    reset_final: bool = key(True, Flag())

    def last_round(self, pairs: int) -> int:
        """Returns the round of the first final, or else the last round of the losers' bracket."""
        if self.qualify > 1:
            return max(
                2 * (counting.bracket_depth(pairs) - counting.bracket_depth(self.qualify)) + 1, 0
            )
        return 2 * counting.bracket_depth(pairs)

    def matches_by_round(self, pairs: int) -> list[int]:
        """Returns the matches of each round, counting a second final as played."""
        finals = [1] * (1 + self.reset_final) if self.qualify <= 1 else []
        return (
            counting.side_by_side(map(_matches_before_final, counting.shares(pairs, self._parts)))
            + finals
        )

    def fewest_matches(self, pairs: int) -> int:
        """Returns the 2 that a pair has to lose."""
        return 2

    def limits(self, pairs: int) -> list[Limit]:
        """Returns the limit that no more than half the bracket goes on."""
        return [self.qualify_limit(2 ** (counting.bracket_depth(pairs) - 1))]

    def fitted(self, pairs: int) -> Self:
        """Returns the plan with no more going on than the bracket has places."""
        return replace(self, qualify=min(self.qualify, 2 ** counting.bracket_depth(pairs)))

    def objection(self, number: int) -> str:
        """Objects unless those that go on are a power of two."""
        sentence = _(
            "Stage {stage} is a double knockout, which cannot stop at {qualify} pairs: "
            "let 1, 2, 4, 8 or another power of two go on (qualify), or 0 for all."
        )
        uneven = self.qualify.bit_count() > 1
        return sentence.format(stage=number, qualify=self.qualify) if uneven else ""

    def reach(self, round_: int, losses: int) -> int:
        """Ranks the unbeaten above those in the losers' bracket, whatever the round."""
        return -losses

    def draw(self, sheet: DrawSheet) -> None:
        """Draws both brackets whole, with the finals."""
        for part, places in enumerate(place_in_bracket(sheet.seeds, sheet.lot, self._parts)):
            finalists = _draw_part(sheet, part, [source(number) for number in places])
        if self.qualify <= 1:
            number = self.last_round(len(sheet.seeds))
            final = sheet.add(Fixture(0, number, 0, *finalists, Bracket.FINAL))
            if self.reset_final:
                sides = From(final, won=False), From(final)
                sheet.add(Fixture(0, number + 1, 0, *sides, Bracket.SECOND_FINAL))

    @property
    def _parts(self) -> int:
        return max(self.qualify // 2, 1)


def _matches_before_final(pairs: int) -> list[int]:
    winners = counting.bracket_matches(pairs)
    losers = [count for count in winners[1:] for _twice in range(2)]
    if losers:
        # The first round's byes send nobody down.
        losers[:2] = max(winners[0] - winners[1], 0), min(winners[0], winners[1])
    return counting.side_by_side([winners, [0, *losers]])


def _draw_part(sheet: DrawSheet, part: int, places: Sequence[_Side]) -> tuple[_Side, _Side]:
    """Draws both brackets for a power of two of `places`, and returns who wins each."""

    def play(bracket: Bracket, number: int, sides: Sequence[_Side]) -> list[From]:
        ties = list(zip(sides[::2], sides[1::2], strict=True))
        slots = enumerate(ties, part * len(ties))
        return [From(sheet.add(Fixture(0, number, slot, *tie, bracket))) for slot, tie in slots]

    unbeaten = play(Bracket.MAIN, 1, places)
    beaten = [From(winner.fixture, won=False) for winner in unbeaten]
    for drop in range(1, counting.bracket_depth(len(places))):
        unbeaten = play(Bracket.MAIN, 2 * drop, unbeaten)
        survivors = play(Bracket.LOSERS, 2 * drop, beaten)
        dropping = _dropping_order([From(each.fixture, won=False) for each in unbeaten], drop)
        sides = [side for tie in zip(dropping, survivors, strict=True) for side in tie]
        beaten = play(Bracket.LOSERS, 2 * drop + 1, sides)
    return unbeaten[0], beaten[0]


def _dropping_order(losers: list[From], drop: int) -> list[From]:
    """Orders a round's losers to land in a different quarter from those of the rounds before."""
    half = len(losers) // 2
    halves_swapped = losers[half:] + losers[:half]
    return (losers, losers[::-1], halves_swapped[::-1], halves_swapped)[drop % 4]
