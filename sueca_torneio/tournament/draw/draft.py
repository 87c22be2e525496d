"""A draw that has not been published: looking at it, and changing it by hand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Edit, add
from sueca_torneio.tournament.matches import Vacancy
from sueca_torneio.tournament.records import (
    Bracket,
    Draw,
    DrawMethod,
    Entrant,
    Match,
    PairNumber,
    Source,
)
from sueca_torneio.tournament.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class Draft:
    """A draw that is made but not yet published."""

    draw: Draw
    entrants: tuple[Entrant, ...]
    matches: tuple[Match, ...]
    inputs: object  # what it was drawn from: see `draw_inputs`
    swaps: tuple[tuple[PairNumber, PairNumber], ...] = ()

    @property
    def edits(self) -> tuple[Edit, ...]:
        """The edits that would publish it."""
        return tuple(map(add, (self.draw, *self.entrants, *self.matches)))


class Place(NamedTuple):
    """A place that a paper from the hat can fill. In groups it has no `match`."""

    group: int
    match: Match | None
    pair: PairNumber
    source: Source


def draw_inputs(snapshot: Snapshot) -> object:
    """Returns what the next draw depends on. A draft is good while this stays equal."""
    stage = snapshot.stages[-1] if snapshot.stages else None
    ranked: object = None
    if stage is None:
        ranked = [(pair.seed, pair.club) for pair in snapshot.playing]
    elif stage.over:
        ranked = snapshot.outcome(stage.number).going_on
    elif stage.plan.paired_each_round and not stage.unfinished:
        # A round drawn with results outstanding is not spoilt by each one that comes in.
        ranked = snapshot.outcome(stage.number).order
    return (
        tuple(pair.id for pair in snapshot.playing),
        snapshot.regulation.stages,
        tuple(snapshot.ledger.new_id(kind) for kind in (Draw, Entrant, Match)),
        tuple((len(stage.layout.draws), stage.over) for stage in snapshot.stages),
        ranked,
    )


def is_stale(draft: Draft, snapshot: Snapshot) -> bool:
    """Whether the pairs or the results have changed since the draft was made."""
    return draft.inputs != draw_inputs(snapshot)


def places(draft: Draft, snapshot: Snapshot) -> list[Place]:
    """Returns the draft's places, in the order in which they would be filled by hand."""
    stage = snapshot.after(draft.edits).stage(draft.draw.stage)
    if stage.plan.all_play_all:
        groups = stage.groups.items()
        return [Place(group, None, pair, pair) for group, pairs in groups for pair in pairs]
    opening = [
        state
        for state in stage.states
        if (state.match.round, state.match.bracket) == (draft.draw.round, Bracket.MAIN)
    ]
    return [
        Place(state.match.group, state.match, pair, source)
        for state in sorted(opening, key=lambda state: (state.match.group, state.match.slot))
        for pair, source in zip(state.sides, (state.match.first, state.match.second), strict=True)
        if not isinstance(pair, Vacancy)
    ]


def swap(draft: Draft, snapshot: Snapshot, one: PairNumber, other: PairNumber) -> Draft:
    """Returns the draft with two pairs in each other's place.

    Refuses a pair that is not in it, a move between tiers, and a new rematch or second bye.
    """
    if one == other:
        raise Refusal(_("Choose two different pairs to swap."))
    changed = _relabelled(draft, snapshot, {one: other, other: one})
    method = DrawMethod.TYPED if draft.draw.method is DrawMethod.TYPED else DrawMethod.CHANGED
    draw = replace(draft.draw, method=method)
    return replace(changed, draw=draw, swaps=(*draft.swaps, (one, other)))


def type_in(draft: Draft, snapshot: Snapshot, order: Sequence[PairNumber]) -> Draft:
    """Returns the draft with the pairs of `order` in its `places`, as drawn from a hat.

    Refuses a pair typed twice, too few or too many, and whatever `swap` refuses.
    """
    drawn = [place.pair for place in places(draft, snapshot)]
    seen = set()
    for pair in order:
        if pair in seen:
            raise Refusal(_("Pair {pair} is typed twice; check the papers.").format(pair=pair))
        seen.add(pair)
    if len(order) != len(drawn):
        sentence = _(
            "This draw has {places} places, and {typed} are filled; type one pair in each."
        )
        raise Refusal(sentence.format(places=len(drawn), typed=len(order)))
    changed = _relabelled(draft, snapshot, dict(zip(drawn, order, strict=True)))
    return replace(changed, draw=replace(draft.draw, method=DrawMethod.TYPED), swaps=())


def _relabelled(draft: Draft, snapshot: Snapshot, taker: Mapping[PairNumber, PairNumber]) -> Draft:
    """Returns the draft with each pair's place given to the pair that `taker` names."""
    held = {place.pair: place for place in places(draft, snapshot)}
    plan = snapshot.regulation.stages[draft.draw.stage - 1]
    for pair in (*taker, *taker.values()):
        if pair not in held:
            raise Refusal(_("Pair {pair} is not in this draw.").format(pair=pair))
    if plan.tiers and any(held[old].group != held[new].group for old, new in taker.items()):
        raise Refusal(_("A pair stays in the bracket that it earned; swap within one bracket."))
    sources = {held[old].source: held[new].source for old, new in taker.items()}
    matches = tuple(
        replace(m, first=sources.get(m.first, m.first), second=sources.get(m.second, m.second))
        for m in draft.matches
    )
    if plan.paired_each_round:
        _refuse_new_rematch(draft, matches, snapshot)
    entrants = tuple(replace(each, pair=taker.get(each.pair, each.pair)) for each in draft.entrants)
    return replace(draft, entrants=entrants, matches=matches)


def _refuse_new_rematch(draft: Draft, matches: Sequence[Match], snapshot: Snapshot) -> None:
    played = (match for match in snapshot.ledger.all(Match) if match.stage == draft.draw.stage)
    met = {frozenset((match.first, match.second)) for match in played}
    met -= {frozenset((match.first, match.second)) for match in draft.matches}
    for match in matches:
        if frozenset((match.first, match.second)) in met:
            sentence = (
                _("Pairs {first} and {second} have already met in this stage; choose others.")
                if match.second
                else _("Pair {first} has already had a bye in this stage; choose another.")
            )
            raise Refusal(sentence.format(first=match.first, second=match.second))
