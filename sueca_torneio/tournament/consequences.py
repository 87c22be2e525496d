"""What a change would do to results that already stand, so that it can be shown first."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from sueca_torneio.tournament.consolation import misplaced
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.records import CONSOLATION, DrawMethod, PairNumber
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.tournament.standings.outcome import Level


class Altered(NamedTuple):
    """One match, before and after a change."""

    before: MatchState
    after: MatchState


class Requalified(NamedTuple):
    """A stage that was drawn from results which now send on other pairs, or in another order."""

    stage: int
    should_be_in: tuple[PairNumber, ...]
    should_be_out: tuple[PairNumber, ...]
    overtaken: tuple[PairNumber, ...] = ()  # pairs that are in it, seeded in the wrong order


@dataclass(frozen=True, slots=True)
class Consequences:
    """What a change does to other matches and to later stages."""

    rescored: tuple[Altered, ...]
    pairs_changed: tuple[Altered, ...]  # matches in which another pair now plays
    requalified: tuple[Requalified, ...]
    rounds_stay: bool  # a winner changes after later rounds were drawn from it
    reopened: tuple[int, ...]  # the stages that were over, and no longer are

    @property
    def broken_up(self) -> tuple[Altered, ...]:
        """The matches of `pairs_changed` that were on a table: play may have begun on paper."""
        return tuple(each for each in self.pairs_changed if each.before.on_a_table)

    @property
    def reach_play(self) -> bool:
        """Whether they touch what is being played or was drawn, and not only matches to come."""
        begun = any(each.before.entries for each in self.pairs_changed)
        return bool(begun or self.broken_up or self.rounds_stay or self.requalified)


def consequences(before: Snapshot, after: Snapshot) -> Consequences:
    """Compares two snapshots, and returns what the change between them disturbs."""
    rescored, pairs_changed = [], []
    for number, new in after.states.items():
        old = before.states.get(number)
        if old is None or old is new or Status.VOID is old.status is new.status:
            continue
        if old.is_unplayed_bye:  # its number may have gone to another: see `late.find_place`
            continue
        if _has_other_pairs(old, new):
            pairs_changed.append(Altered(old, new))
        elif _result(old) != _result(new) and (old.entries or new.entries or new.score.ending):
            rescored.append(Altered(old, new))
    known = requalified(before)
    return Consequences(
        tuple(rescored),
        tuple(pairs_changed),
        tuple(each for each in requalified(after, before) if each not in known),
        any(old.winner != new.winner and _drawn_after(after, new) for old, new in rescored),
        reopened(before, after),
    )


def reopened(before: Snapshot, after: Snapshot) -> tuple[int, ...]:
    """Returns the stages that were over `before`, and are in play again `after`."""
    stages = zip(before.stages, after.stages, strict=False)
    return tuple(new.number for old, new in stages if old.over and not new.over)


def requalified(snapshot: Snapshot, before: Snapshot | None = None) -> list[Requalified]:
    """Returns the stages whose pairs, or their seeding, are no longer what the results give.

    This is pointed out and never applied: the organiser decides whether to draw again. A draw that
    was changed by hand has lost its seeding, so its order is only compared with that `before`.
    """
    found = []
    for earlier, stage in zip(snapshot.stages, snapshot.stages[1:], strict=False):
        going_on = snapshot.outcome(earlier.number).going_on
        earned = {pair for level in going_on for pair in level}
        drawn = [entrant.pair for entrant in stage.layout.entrants if not entrant.late]
        seeded: Sequence[Level] = ()
        if stage.layout.draws[0].method is DrawMethod.LOT:
            seeded = [(pair,) for pair in drawn]
        elif before and len(before.stages) >= stage.number:
            seeded = before.outcome(earlier.number).going_on
        missing, extra = tuple(sorted(earned - {*drawn})), tuple(sorted({*drawn} - earned))
        overtaken = _overtaken(earlier, stage, seeded, going_on)
        if earlier.over and (missing or extra or overtaken):
            found.append(Requalified(stage.number, missing, extra, overtaken))
    if any(pairs := misplaced(snapshot, before)):
        found.append(Requalified(CONSOLATION, *pairs))
    return found


def _overtaken(
    earlier: Stage, stage: Stage, then: Sequence[Level], now: Sequence[Level]
) -> tuple[PairNumber, ...]:
    """Returns the pairs that have changed order within a group, or across the line of a tier."""
    was, is_ = ({p: rank for rank, level in enumerate(each) for p in level} for each in (then, now))
    both = was.keys() & is_.keys() & stage.pairs
    comparisons = [{pair: was[pair] for pair in both & {*own}} for own in earlier.groups.values()]
    if stage.plan.tiers:
        comparisons.append({e.pair: e.group for e in stage.layout.entrants if e.pair in both})
    moved = set()
    for ranks in comparisons:
        for sign in (1, -1):
            # In their old order, no pair may now rank above one that was before it.
            pairs = sorted(ranks, key=lambda pair: (sign * ranks[pair], sign * is_[pair]))
            lowest = accumulate((sign * is_[pair] for pair in pairs), max)
            moved |= {p for p, low in zip(pairs, lowest, strict=True) if sign * is_[p] < low}
    return tuple(sorted(moved, key=lambda pair: (is_[pair], pair)))


def _has_other_pairs(old: MatchState, new: MatchState) -> bool:
    """Whether a pair has left its side of the match, or has been given a rival for its bye."""
    left = (was != now for was, now in zip(old.sides, new.sides, strict=True) if was in old.pairs)
    return any(left) or (old.is_bye and len(new.pairs) == 2)


def _result(state: MatchState) -> object:
    return state.score.sets, state.score.finished, state.score.winner, state.score.deductions


def _drawn_after(snapshot: Snapshot, state: MatchState) -> bool:
    stage = snapshot.stage_of(state)
    return not stage.plan.has_tree and stage.layout.draws[-1].round > state.match.round
