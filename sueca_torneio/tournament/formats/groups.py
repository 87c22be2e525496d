"""Groups: everybody meets everybody in the group, and all the rounds are drawn at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Self

from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.draw.seeding.groups import circle_rounds, deal_into_groups
from sueca_torneio.tournament.formats import counting
from sueca_torneio.tournament.formats.draw_sheet import DrawSheet, Fixture
from sueca_torneio.tournament.formats.format import Format, LatePlace, key
from sueca_torneio.tournament.limits import MAX_PAIRS
from sueca_torneio.tournament.matches import Vacancy, fill_empty_side
from sueca_torneio.tournament.records import PairNumber
from sueca_torneio.tournament.regulation.allowed_values import Number
from sueca_torneio.tournament.regulation.stage_plan import Limit
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.tournament.standings.league import league_outcome
from sueca_torneio.tournament.standings.outcome import Outcome, RankingContext

_LARGEST_LEAGUE = 32
_GROUP_SIZES = range(3, 9)


@dataclass(frozen=True, kw_only=True)
class Groups(Format):
    """A league, or several side by side."""

    kind = "groups"
    has_standings = all_play_all = True
    onward_keys = keys_open_in_play = ("qualify", "best_next")

    groups: int = key(1, Number(1, MAX_PAIRS // 2))
    legs: int = key(1, Number(1, 2))
    best_next: int = key(0, Number(0, MAX_PAIRS // 2))

    @classmethod
    def suggestions(cls, pairs: int) -> Iterator[list[Self]]:
        """Yields leagues; then groups that fill a bracket with two thirds of the field at most."""
        largest = {1: _LARGEST_LEAGUE, 2: _GROUP_SIZES[-1]}
        yield [cls(legs=legs) for legs, most in largest.items() if 3 <= pairs <= most]
        yield [
            cls(groups=groups, qualify=bracket // groups, best_next=bracket % groups)
            for groups in range(2, pairs // _GROUP_SIZES[0] + 1)
            for bracket in (
                2 ** counting.bracket_depth(groups),
                2 ** counting.bracket_depth(2 * groups),
            )
            if ceil(pairs / groups) in _GROUP_SIZES and 4 <= bracket <= 2 * pairs / 3
        ]

    @property
    def is_divided(self) -> bool:
        """Whether it is more than one league."""
        return self.groups > 1

    def last_round(self, pairs: int) -> int:
        """Returns the rounds of a group of `pairs`."""
        return self.legs * counting.league_rounds(pairs)

    def matches_by_round(self, pairs: int) -> list[int]:
        """Returns the matches of each round, over all the groups."""
        sizes = counting.shares(pairs, self.groups)
        return (
            counting.side_by_side([size // 2] * counting.league_rounds(size) for size in sizes)
            * self.legs
        )

    def fewest_matches(self, pairs: int) -> int:
        """Returns the matches of a pair in the smallest group."""
        return self.legs * (pairs // self.groups - 1)

    def limits(self, pairs: int) -> Iterator[Limit]:
        """Yields the limits on the groups, and on how many go on from them."""
        alone = _("{asked} groups would leave a pair with no opponent, so choose {most} at most")
        yield Limit(self.groups, pairs // 2, alone)
        each = _("{asked} are to go on from each group (qualify), so choose {most} at most")
        yield Limit(self.qualify, pairs // self.groups, each)
        next_placed = sum(size > self.qualify for size in counting.shares(pairs, self.groups))
        best = _(
            "it recalls {asked} of the next-placed pairs (best_next), so choose {most} at most"
        )
        yield Limit(self.best_next if self.qualify else 0, next_placed, best)

    def drawback(self, pairs: int) -> str:
        """Objects to groups from which every pair goes on, and to groups of a single match."""
        sizes = counting.shares(pairs, self.groups)
        if objection := super().drawback(pairs):
            return objection
        if min(sizes) <= self.qualify:
            return _("in groups of {size} every pair goes on, so make fewer groups").format(
                size=min(sizes)
            )
        if self.is_divided and min(sizes) == 2 and self.legs == 1:
            return _("a group of 2 is a single match, so make fewer groups")
        return ""

    def fitted(self, pairs: int) -> Self:
        """Returns the plan with no more groups than can have two pairs each."""
        return replace(self, groups=max(min(self.groups, pairs // 2), 1))

    def idle_keys(self, last: bool) -> set[str]:
        """Returns `best_next`, while it is unused and there are no groups' places to compare."""
        return set() if self.best_next or (self.is_divided and self.qualify) else {"best_next"}

    def qualifiers(self, pairs: int) -> int:
        """Returns how many go on, from all the groups together."""
        return self._cuts(counting.shares(pairs, self.groups))[-1]

    def draw(self, sheet: DrawSheet) -> None:
        """Deals the pairs into groups, the larger first, and draws every round."""
        dealt = deal_into_groups(sheet.seeds, self.groups, sheet.lot)
        for group, numbers in enumerate(sorted(dealt, key=len, reverse=True)):
            pairs = [PairNumber(number) for number in numbers]
            sheet.groups.update(dict.fromkeys(pairs, group))
            places = [*pairs, None]
            for number, ties in enumerate(circle_rounds(len(pairs), self.legs), 1):
                for slot, (first, second) in enumerate(ties):
                    sheet.add(Fixture(group, number, slot, places[first], places[second]))

    def outcome(self, stage: Stage, context: RankingContext) -> Outcome:
        """Ranks each group, and then the groups' pairs against each other."""
        return league_outcome(stage, context, self._cuts)

    def late_places(self, stage: Stage, pair: PairNumber) -> list[LatePlace]:
        """Returns the rests of the smallest odd group still in its first round."""
        opening = {state.match.group for state in stage.unfinished if state.match.round == 1}
        odd = [group for group, pairs in stage.groups.items() if len(pairs) % 2]
        if not odd:
            raise Refusal(_("No group has a rest to take; take the draw back to let a pair in."))
        if opening.isdisjoint(odd):
            raise Refusal(
                _("The groups with a rest have finished their first round; it is too late.")
            )
        group = min(opening.intersection(odd), key=lambda each: (len(stage.groups[each]), each))
        rests = (s for s in stage.states if s.match.group == group and Vacancy.NOBODY in s.sides)
        return [LatePlace(group, tuple(fill_empty_side(state.match, pair) for state in rests))]

    def _cuts(self, sizes: Sequence[int]) -> list[int]:
        if not self.qualify:
            return [sum(sizes)]
        direct = sum(min(size, self.qualify) for size in sizes)
        return [direct, direct + min(self.best_next, sum(size > self.qualify for size in sizes))]
