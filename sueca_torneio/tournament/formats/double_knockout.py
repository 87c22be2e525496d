"""A double knockout: a pair leaves at its second loss."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from sueca_torneio.language import _
from sueca_torneio.tournament.draw.seeding import double, place_in_bracket
from sueca_torneio.tournament.formats.counting import (
    bracket_depth,
    bracket_matches,
    shares,
    side_by_side,
)
from sueca_torneio.tournament.formats.draw_sheet import DrawSheet, Fixture, From, source
from sueca_torneio.tournament.formats.format import key
from sueca_torneio.tournament.formats.tree import TreeFormat
from sueca_torneio.tournament.records import Bracket, Source
from sueca_torneio.tournament.regulation.allowed_values import Flag
from sueca_torneio.tournament.regulation.stage_plan import Limit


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
            return max(2 * (bracket_depth(pairs) - bracket_depth(self.qualify)) + 1, 0)
        return 2 * bracket_depth(pairs)

    def matches_by_round(self, pairs: int) -> list[int]:
        """Returns the matches of each round, counting a second final as played."""
        finals = [1] * (1 + self.reset_final) if self.qualify <= 1 else []
        return side_by_side(map(_matches_before_final, shares(pairs, self._parts))) + finals

    def fewest_matches(self, pairs: int) -> int:
        """Returns the 2 that a pair has to lose."""
        return 2

    def limits(self, pairs: int) -> list[Limit]:
        """Returns the limit that no more than half the bracket goes on."""
        return [self.qualify_limit(2 ** (bracket_depth(pairs) - 1))]

    def fitted(self, pairs: int) -> Self:
        """Returns the plan with no more going on than the bracket has places."""
        return replace(self, qualify=min(self.qualify, 2 ** bracket_depth(pairs)))

    def objection(self, number: int) -> str:
        """Objects unless those that go on are a power of two."""
        sentence = _(
            "Stage {stage} is a double knockout, which cannot stop at {qualify} pairs: "
            "let 1, 2, 4, 8 or another power of two go on (qualify), or 0 for all."
        )
        return sentence.format(stage=number, qualify=self.qualify) * (self.qualify.bit_count() > 1)

    def reach(self, round_: int, losses: int) -> int:
        """Ranks the unbeaten above those in the losers' bracket, whatever the round."""
        return -losses

    def draw(self, sheet: DrawSheet) -> None:
        """Draws both brackets whole, with the finals."""
        has_final = self.qualify <= 1
        for index, places in enumerate(place_in_bracket(sheet.seeds, sheet.lot, self._parts)):
            ties = double.double_knockout(len(places))
            widths = {(tie.part, tie.round): tie.slot + 1 for tie in ties}
            start = len(sheet.fixtures)
            for tie in ties if has_final else ties[:-1]:
                slot = index * widths[tie.part, tie.round] + tie.slot
                first, second = (_side(each, places, start) for each in (tie.first, tie.second))
                sheet.add(Fixture(0, tie.round, slot, first, second, tie.part))
        if has_final and self.reset_final:
            final = len(sheet.fixtures) - 1
            after = sheet.fixtures[final].round + 1
            sheet.add(Fixture(0, after, 0, From(final, False), From(final), Bracket.SECOND_FINAL))

    @property
    def _parts(self) -> int:
        return max(self.qualify // 2, 1)


def _matches_before_final(pairs: int) -> list[int]:
    winners = bracket_matches(pairs)
    losers = [count for count in winners[1:] for _twice in range(2)]
    if losers:
        # The first round's byes send nobody down.
        losers[:2] = max(winners[0] - winners[1], 0), min(winners[0], winners[1])
    return side_by_side([winners, [0, *losers]])


def _side(side: double.Source, places: Sequence[int | None], start: int) -> Source | From:
    if isinstance(side, double.Place):
        return source(places[side.slot])
    return From(start + side.tie, isinstance(side, double.Winner))
