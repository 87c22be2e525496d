"""The rules of a renúncia claim: which hands it may be about, and what a replay adds to it."""

from collections.abc import Sequence
from dataclasses import replace

from sueca_torneio.game.plays import SIDES, Claim, NoShow, Play, Ruling, Side, WholeScore
from sueca_torneio.game.replay import Deal, Replay, replay
from sueca_torneio.game.rules import Pack, Rules
from sueca_torneio.game.score import Effect, Score
from sueca_torneio.game.scoring import score_match, takes_a_number
from sueca_torneio.game.written_deals import read_deal, write_deal
from sueca_torneio.language import Refusal


def open_to_challenge(plays: Sequence[Play], rules: Rules) -> list[int]:
    """Lists the numbers of the recorded hands that a claim may still be about."""
    hands: list[int] = []
    for play, step in zip(plays, score_match(plays, rules).steps, strict=True):
        if isinstance(play, WholeScore | NoShow):
            hands.clear()
        elif isinstance(play, Claim):
            upheld = play.ruling is Ruling.UPHELD and not play.on_sheet
            if takes_a_number(play) and not rules.renuncia.late_claims:
                hands.clear()
            elif upheld and play.hand in hands:
                hands.remove(play.hand)
        elif takes_a_number(play) and step.hand and step.effect is not Effect.NOT_COUNTED:
            hands = [*hands, step.hand] if rules.renuncia.late_claims else [step.hand]
    return hands


def lapses_at_next_deal(claim: Claim, score: Score, rules: Rules) -> bool:
    """Whether the claim is too late once the next deal has begun, which only the judge can see."""
    on_recorded_hand = claim.hand is not None and not claim.on_sheet
    return on_recorded_hand and not rules.renuncia.late_claims and not score.ending


def with_replay(claim: Claim, deal: Deal, players: Sequence[str], pack: Pack) -> Claim:
    """Returns the claim with the cards kept in it. `players` are in the order of their seats.

    Where the cards prove a renúncia by the accused, they also fill in the player, trick and suit.
    """
    claim = replace(claim, cards=write_deal(deal) if deal.cards else "")
    for found in replay(deal, pack).renuncias:
        if found.seat % 2 == claim.against:
            return replace(
                claim, player=players[found.seat], trick=found.trick, suit=found.suit.value
            )
    return claim


def kept_deal(claim: Claim, pack: Pack) -> Deal | None:
    """Reads the cards kept with a claim; None if it has none, or they are of another pack."""
    try:
        return read_deal(claim.cards, pack)
    except Refusal:
        return None


def sides_at_fault(played: Replay) -> list[Side]:
    """Lists the pairs against which the cards prove a renúncia."""
    return sorted({SIDES[found.seat % 2] for found in played.renuncias})


def cards_disagree(claim: Claim, pack: Pack) -> bool:
    """Whether the cards kept with a claim go against its ruling, or point at the accusers."""
    deal = kept_deal(claim, pack)
    if deal is None or claim.ruling is Ruling.PENDING:
        return False
    played = replay(deal, pack)
    at_fault = sides_at_fault(played)
    if claim.ruling is Ruling.FALSE:
        return bool(at_fault)
    return at_fault != [claim.against] and (bool(at_fault) or played.complete)


def without_ruling(play: Play) -> Claim | None:
    """Returns a claim that was ruled on, pending again with its tricks; None for any other play."""
    if isinstance(play, Claim) and play.ruling is not Ruling.PENDING:
        return replace(play, ruling=Ruling.PENDING)
    return None
