"""The organiser's decisions on the standings: adjustments, and the outcome of a play-off."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from sueca_torneio.game.written_scores import MAX_SCORE
from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import listing
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Edit, add, remove
from sueca_torneio.tournament.operations.checks import required_reason, within
from sueca_torneio.tournament.records import Adjustment, Settlement
from sueca_torneio.tournament.season.earlier import rounds_played
from sueca_torneio.tournament.snapshot import Snapshot


def adjust(snapshot: Snapshot, stage: int, number: int, amount: int, reason: str) -> Change:
    """Adds to the pair's first measure in that stage; a negative amount subtracts."""
    pair, played = snapshot.pair(number).id, snapshot.stage(stage)
    if not played.plan.has_standings or pair not in played.pairs:
        sentence = _("Pair {pair} is in no table of stage {stage}, so there is nothing to adjust.")
        raise Refusal(sentence.format(pair=number, stage=stage))
    if not within(amount, -MAX_SCORE, MAX_SCORE):
        raise Refusal(_("An adjustment of 0 changes nothing; give another amount."))
    reason = required_reason(reason)
    reached = max((n for n in rounds_played(played) if n <= played.current_round), default=0)
    new_id = snapshot.ledger.new_id(Adjustment)
    adjustment = Adjustment(new_id, stage, pair, amount, reason, reached)
    facts = {"pairs": [number], "stage": stage, "amount": amount}
    return Change(Action.ADJUST, (add(adjustment),), facts, reason)


def remove_adjustment(snapshot: Snapshot, number: int) -> Change:
    """Removes an adjustment. Refuses one that is already gone."""
    adjustment = snapshot.ledger.by_id(Adjustment).get(number)
    if adjustment is None:
        raise Refusal(_("That adjustment has already been removed."))
    facts = {"pairs": [adjustment.pair], "stage": adjustment.stage, "amount": adjustment.amount}
    return Change(Action.REMOVE_ADJUSTMENT, (remove(adjustment),), facts)


def settle(snapshot: Snapshot, best_first: Sequence[int], by_lot: bool = False) -> Change:
    """Records a play-off's order, or corrects the earlier one between the same pairs.

    Refuses while the stage is in play, and pairs that are not exactly those of one tie.
    """
    pairs = [snapshot.pair(number).id for number in best_first]
    if len(set(pairs)) < max(len(pairs), 2):
        raise Refusal(_("A play-off is between two or more different pairs; name each one once."))
    if not snapshot.stages or not snapshot.stages[-1].over:
        raise Refusal(_("Ties are settled when the stage is over; record its results first."))
    for stage in reversed(snapshot.stages):
        replaced = _same_play_off(snapshot, stage.number, set(pairs))
        ties = snapshot.after(replaced).outcome(stage.number).ties
        if any(set(tie) == set(pairs) for tie in ties):
            ids = list(zip(snapshot.ledger.new_ids(Settlement), pairs, strict=False))
            added = (
                add(Settlement(number, stage.number, ids[0][0], pair, rank, by_lot))
                for rank, (number, pair) in enumerate(ids, 1)
            )
            facts = {"pairs": pairs, "stage": stage.number}
            return Change(
                Action.SETTLE_BY_LOT if by_lot else Action.SETTLE, (*replaced, *added), facts
            )
        if wider := next((tie for tie in ties if set(tie) > set(pairs)), None):
            sentence = _("Pairs {pairs} are all level; give every one of them, best first.")
            raise Refusal(sentence.format(pairs=listing(wider)))
    sentence = _("Pairs {pairs} are not level, so there is nothing to settle; see the standings.")
    raise Refusal(sentence.format(pairs=listing(pairs)))


def settle_by_lot(snapshot: Snapshot, pairs: Sequence[int], seed: int) -> Change:
    """Settles a tie in an order drawn from `seed`."""
    change = settle(snapshot, Random(seed).sample(sorted(pairs), len(pairs)), by_lot=True)
    return replace(change, facts={**change.facts, "seed": seed})


def _same_play_off(snapshot: Snapshot, stage: int, pairs: set[int]) -> list[Edit]:
    own = [each for each in snapshot.ledger.all(Settlement) if each.stage == stage]
    for number in {each.playoff for each in own}:
        rows = [each for each in own if each.playoff == number]
        if {each.pair for each in rows} == pairs:
            return [remove(each) for each in rows]
    return []
