"""A knockout: one bracket, or a bracket for each tier, drawn whole or a round at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Self

from sueca_torneio.language import _
from sueca_torneio.tournament.draw.seeding.bracket import pair_by_lot, place_in_bracket
from sueca_torneio.tournament.draw.seeding.seed import Seed
from sueca_torneio.tournament.formats import counting
from sueca_torneio.tournament.formats.draw_sheet import DrawSheet, Fixture, From, source
from sueca_torneio.tournament.formats.format import key
from sueca_torneio.tournament.formats.tree import TreeFormat
from sueca_torneio.tournament.matches import MatchState, Vacancy
from sueca_torneio.tournament.records import Bracket, LoserOf, MatchId, PairNumber, Source, WinnerOf
from sueca_torneio.tournament.regulation.allowed_values import Flag
from sueca_torneio.tournament.regulation.stage_plan import Limit


@dataclass(frozen=True, kw_only=True)
class Knockout(TreeFormat):
    """A bracket in which a pair that loses is out. It has a part for each pair that goes on."""

    kind = "knockout"
    can_put_back = can_have_tiers = True

    redraw: bool = key(False, Flag())
    third_place: bool = key(False, Flag())

    @classmethod
    def suggestions(cls, pairs: int) -> list[list[Self]]:
        """Returns a knockout without a match for third place, and one with it."""
        return [[cls(), cls(third_place=True)] if pairs >= 4 else [cls()]]

    def last_round(self, pairs: int) -> int:
        """Returns the rounds that it takes to leave those that go on."""
        return counting.bracket_depth(ceil(pairs / self._parts))

    def matches_by_round(self, pairs: int) -> list[int]:
        """Returns the matches of each round, over all the tiers."""
        sizes = self.tier_sizes(pairs) or counting.shares(pairs, self._parts)
        return counting.side_by_side(
            counting.bracket_matches(size, self.plays_for_third) for size in sizes
        )

    def fewest_matches(self, pairs: int) -> int:
        """Returns 1, or 0 if the tiers have no room for some of the pairs."""
        return int(not self.tiers or sum(self.tier_sizes(pairs)) == pairs)

    def limits(self, pairs: int) -> list[Limit]:
        """Returns the limits that every tier gets a pair, and that somebody goes out."""
        filled = sum(size > 0 for size in self.tier_sizes(pairs))
        empty = _(
            "they reach only {most} of its {asked} parallel brackets (tiers), "
            "so make the brackets smaller or fewer"
        )
        return [Limit(len(self.tiers), filled, empty), self.qualify_limit(pairs - 1)]

    def drawback(self, pairs: int) -> str:
        """Objects to a tier of one pair, which would win it without playing."""
        if 1 in self.tier_sizes(pairs):
            return _("one of its brackets has a single pair, so change the brackets' sizes")
        return super().drawback(pairs)

    def fitted(self, pairs: int) -> Self:
        """Returns the plan with no more going on than there are."""
        return replace(self, qualify=min(self.qualify, pairs))

    def draw(self, sheet: DrawSheet) -> None:
        """Draws every tier's bracket; with `redraw`, only its next round."""
        if sheet.stage:
            for tier, last_round in sheet.stage.layout.last_rounds.items():
                if sheet.round <= last_round:
                    self._redraw(sheet, tier, sheet.stage.states)
            return
        seeds = list(sheet.seeds)
        for tier, size in enumerate(self.tier_sizes(len(seeds)) or [len(seeds)]):
            own, seeds = seeds[:size], seeds[size:]
            sheet.groups.update({PairNumber(seed.number): tier for seed in own})
            if own:
                self._draw_bracket(sheet, tier, own)

    @property
    def _parts(self) -> int:
        return max(self.qualify, 1)

    @property
    def is_drawn_whole(self) -> bool:
        """Whether the bracket is drawn once, and not before each round."""
        return not self.redraw

    @property
    def plays_for_third(self) -> bool:
        """Whether third place is asked for, and the bracket goes on to a final."""
        return self.third_place and self._parts == 1

    def _draw_bracket(self, sheet: DrawSheet, tier: int, seeds: Sequence[Seed]) -> None:
        parts = place_in_bracket(seeds, sheet.lot, self._parts)
        sides: list[Source | From] = [source(number) for part in parts for number in part]
        number = 1
        while len(sides) > self._parts and not (self.redraw and number > 1):
            if self.plays_for_third and len(sides) == 2 and len(seeds) >= 4:
                first, second = (From(s.fixture, False) for s in sides if isinstance(s, From))
                sheet.add(Fixture(tier, number, 0, first, second, Bracket.THIRD_PLACE))
            sides = [
                From(sheet.add(Fixture(tier, number, slot, *tie)))
                for slot, tie in enumerate(zip(sides[::2], sides[1::2], strict=True))
            ]
            number += 1

    def _redraw(self, sheet: DrawSheet, tier: int, states: Sequence[MatchState]) -> None:
        """Pairs the last matches, not their winners, so that a correction carries through."""
        last = [s for s in states if (s.match.group, s.match.round) == (tier, sheet.round - 1)]
        seeds = sheet.seeds_by_number
        clubs = {
            state.id: replace(seeds[state.winner], number=state.id)
            for state in last
            if not isinstance(state.winner, Vacancy) and state.winner in seeds
        }
        field = [clubs.get(state.id, Seed(state.id)) for state in last]
        if self.plays_for_third and len(last) == 2:
            first, second = (LoserOf(state.id) for state in last)
            sheet.add(Fixture(tier, sheet.round, 0, first, second, Bracket.THIRD_PLACE))
        for slot, tie in enumerate(pair_by_lot(field, sheet.lot)):
            one, other = (WinnerOf(MatchId(match)) for match in tie)
            sheet.add(Fixture(tier, sheet.round, slot, one, other))
