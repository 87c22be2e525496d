"""The organiser's decisions on the standings: adjustments, and the order of level players."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from sueca_torneio.game.written_scores import MAX_SCORE
from sueca_torneio.individuals.records import PlayerAdjustment, TieOrder
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.individuals.standings import level_groups
from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import listing
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, add, remove
from sueca_torneio.tournament.operations.checks import required_reason, within


def adjust(snapshot: IndividualsSnapshot, number: int, amount: int, reason: str) -> Change:
    """Adds to a player's first measure; a negative amount subtracts."""
    if not snapshot.was_drawn(snapshot.player(number).id):
        sentence = _("Player {player} is in no round yet, so there is nothing to adjust.")
        raise Refusal(sentence.format(player=number))
    if not within(amount, -MAX_SCORE, MAX_SCORE):
        raise Refusal(_("An adjustment of 0 changes nothing; give another amount."))
    new_id, reason = snapshot.ledger.new_id(PlayerAdjustment), required_reason(reason)
    edits = (add(PlayerAdjustment(new_id, number, amount, reason)),)
    return Change(Action.ADJUST, edits, {"people": [number]}, reason)


def remove_adjustment(snapshot: IndividualsSnapshot, number: int) -> Change:
    """Removes an adjustment. Refuses one that is already gone."""
    adjustment = snapshot.ledger.by_id(PlayerAdjustment).get(number)
    if adjustment is None:
        raise Refusal(_("That adjustment has already been removed."))
    return Change(Action.REMOVE_ADJUSTMENT, (remove(adjustment),), {"people": [adjustment.player]})


def ties(snapshot: IndividualsSnapshot) -> list[list[int]]:
    """Returns the players who are level on every measure, once the last round is played."""
    in_play = [match for match in snapshot.unfinished if match is not snapshot.final]
    if in_play or len(snapshot.rounds) < snapshot.programme.rounds:
        return []
    levels = level_groups(snapshot.standings, snapshot.regulation)
    return [[line.player for line in level] for level in levels if len(level) > 1]


def settle(
    snapshot: IndividualsSnapshot, best_first: Sequence[int], by_lot: bool = False
) -> Change:
    """Gives an order to one of the `ties`, in place of any that it had. Refuses other players."""
    players = tuple(snapshot.player(number).id for number in best_first)
    tie = next((each for each in ties(snapshot) if set(players) <= set(each)), None)
    if tie is None:
        sentence = _("Players {players} are not level after the last round; see the standings.")
        raise Refusal(sentence.format(players=listing(players)))
    if sorted(players) != sorted(tie):
        sentence = _("Players {players} are all level; give each of them once, best first.")
        raise Refusal(sentence.format(players=listing(tie)))
    old = [each for each in snapshot.ledger.all(TieOrder) if set(each.players) == set(tie)]
    edits = (*map(remove, old), add(TieOrder(snapshot.ledger.new_id(TieOrder), players, by_lot)))
    return Change(Action.SETTLE_BY_LOT if by_lot else Action.SETTLE, edits, {"people": [*players]})


def settle_by_lot(snapshot: IndividualsSnapshot, players: Sequence[int], seed: int) -> Change:
    """Settles a tie in an order drawn from `seed`."""
    change = settle(snapshot, Random(seed).sample(sorted(players), len(players)), by_lot=True)
    return replace(change, facts={**change.facts, "seed": seed})
