"""A draw that has not been published: looking at it, and changing it by hand."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.matches import Vacancy
from sueca_torneio.tournament.records import (
    Bracket,
    Draft,
    Draw,
    DrawMethod,
    Entrant,
    LoserOf,
    Match,
    MatchId,
    PairNumber,
    Source,
    WinnerOf,
)
from sueca_torneio.tournament.snapshot import Snapshot


class Place(NamedTuple):
    """A place that a paper from the hat can fill. In groups it has no `match`."""

    group: int
    match: Match | None
    pair: PairNumber
    source: Source


def draw_inputs(snapshot: Snapshot) -> str:
    """Returns a digest of what the next draw depends on. A draft is good while this stays equal."""
    stage = snapshot.stages[-1] if snapshot.stages else None
    ranked: object = None
    if stage is None:
        ranked = [(pair.seed, pair.club) for pair in snapshot.playing]
    elif stage.over:
        ranked = snapshot.outcome(stage.number).going_on
    elif stage.plan.paired_each_round and not stage.unfinished:
        # A round drawn with results outstanding is not spoilt by each one that comes in.
        ranked = snapshot.outcome(stage.number).order
    earlier = stage.states if stage and not stage.fully_drawn else ()
    inputs = (
        [pair.id for pair in snapshot.playing],
        snapshot.regulation.stages,
        [([draw.id for draw in each.layout.draws], each.over) for each in snapshot.stages],
        [(state.match.first, state.match.second) for state in earlier],
        ranked,
    )
    return sha256(repr(inputs).encode()).hexdigest()


def is_stale(draft: Draft, snapshot: Snapshot) -> bool:
    """Whether the pairs, the results or the draws have changed since the draft was made."""
    return draft.draw.id != snapshot.ledger.new_id(Draw) or draft.inputs != draw_inputs(snapshot)


def stored_draft(snapshot: Snapshot) -> Draft | None:
    """Returns the draft that the file holds, even if it is stale."""
    return next(iter(snapshot.ledger.all(Draft)), None)


def waiting_draft(snapshot: Snapshot) -> Draft | None:
    """Returns the draft that waits to be published, unless there is none or it is stale."""
    draft = stored_draft(snapshot)
    if draft is None or draft.inputs != draw_inputs(snapshot):
        return None
    return draft if draft.draw.id == snapshot.ledger.new_id(Draw) else _renumbered(draft, snapshot)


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


def _renumbered(draft: Draft, snapshot: Snapshot) -> Draft:
    """Returns the draft with fresh ids, since a publishing that was undone used up its own."""
    ledger, draw = snapshot.ledger, replace(draft.draw, id=snapshot.ledger.new_id(Draw))
    ids = dict(
        zip((m.id for m in draft.matches), map(MatchId, ledger.new_ids(Match)), strict=False)
    )

    def source(old: Source) -> Source:
        if isinstance(old, WinnerOf | LoserOf):
            return replace(old, match=ids.get(old.match, old.match))
        return old

    entrants = zip(draft.entrants, ledger.new_ids(Entrant), strict=False)
    matches = (
        replace(m, id=ids[m.id], draw=draw.id, first=source(m.first), second=source(m.second))
        for m in draft.matches
    )
    return replace(
        draft,
        draw=draw,
        entrants=tuple(replace(entrant, id=number) for entrant, number in entrants),
        matches=tuple(matches),
    )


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
