"""What a change would do to results that already stand, so that it can be shown first."""

from dataclasses import dataclass
from typing import NamedTuple

from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.records import PairNumber
from sueca_torneio.tournament.snapshot import Snapshot


class Altered(NamedTuple):
    """One match, before and after a change."""

    before: MatchState
    after: MatchState


class Requalified(NamedTuple):
    """A stage that was drawn from results which now send on other pairs."""

    stage: int
    should_be_in: tuple[PairNumber, ...]
    should_be_out: tuple[PairNumber, ...]


@dataclass(frozen=True, slots=True)
class Consequences:
    """What a change does to other matches and to later stages."""

    rescored: tuple[Altered, ...]
    pairs_changed: tuple[Altered, ...]  # matches in which another pair now plays
    requalified: tuple[Requalified, ...]
    rounds_stay: bool  # a winner changes after later rounds were drawn from it

    @property
    def broken_up(self) -> tuple[Altered, ...]:
        """The matches of `pairs_changed` that were on a table: play may have begun on paper."""
        return tuple(each for each in self.pairs_changed if each.before.on_a_table)


def consequences(before: Snapshot, after: Snapshot) -> Consequences:
    """Compares two snapshots, and returns what the change between them disturbs."""
    rescored, pairs_changed = [], []
    for number, new in after.states.items():
        old = before.states.get(number)
        if old is None or old is new or Status.VOID is old.status is new.status:
            continue
        if _has_other_pairs(old, new):
            pairs_changed.append(Altered(old, new))
        elif _result(old) != _result(new) and (old.entries or new.entries or new.score.ending):
            rescored.append(Altered(old, new))
    known = requalified(before)
    return Consequences(
        tuple(rescored),
        tuple(pairs_changed),
        tuple(each for each in requalified(after) if each not in known),
        any(old.winner != new.winner and _drawn_after(after, new) for old, new in rescored),
    )


def requalified(snapshot: Snapshot) -> list[Requalified]:
    """Returns the stages whose pairs are no longer those that earned a place.

    This is pointed out and never applied: the organiser decides whether to draw again.
    """
    found = []
    for earlier, stage in zip(snapshot.stages, snapshot.stages[1:], strict=False):
        outcome = snapshot.outcome(earlier.number)
        earned = {pair for level in outcome.going_on for pair in level}
        drawn = {entrant.pair for entrant in stage.layout.entrants if not entrant.late}
        if earlier.over and earned != drawn:
            missing, extra = tuple(sorted(earned - drawn)), tuple(sorted(drawn - earned))
            found.append(Requalified(stage.number, missing, extra))
    return found


def _has_other_pairs(old: MatchState, new: MatchState) -> bool:
    """Whether a pair has left its side of the match, or has been given a rival for its bye."""
    left = (was != now for was, now in zip(old.sides, new.sides, strict=True) if was in old.pairs)
    return any(left) or (old.is_bye and len(new.pairs) == 2)


def _result(state: MatchState) -> object:
    return state.score.sets, state.score.finished, state.score.winner, state.score.deductions


def _drawn_after(snapshot: Snapshot, state: MatchState) -> bool:
    stage = snapshot.stage_of(state)
    return not stage.plan.has_tree and stage.layout.draws[-1].round > state.match.round
