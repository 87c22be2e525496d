"""Who deals in a match: the first dealer, and from there everybody's role in each hand."""

from random import Random

from sueca_torneio.game.dealing import SEATS, Roles, roles
from sueca_torneio.game.scoring import score_match
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.snapshot import Snapshot


def first_dealer(snapshot: Snapshot, state: MatchState) -> int:
    """Returns the seat chosen to deal first, or else the one that the draw's seed gives."""
    if state.match.dealer is not None:
        return state.match.dealer
    seed = snapshot.stage_of(state).layout.draws[0].seed
    return Random(f"{seed}/dealer/{state.id}").randrange(SEATS)


def roles_in(snapshot: Snapshot, state: MatchState, hand: int | None = None) -> Roles:
    """Returns the seats' roles in a recorded `hand`, or else in the hand in play."""
    numbers = [step.hand for step in state.recorded.steps]
    earlier = state.plays[: numbers.index(hand) if hand and hand in numbers else None]
    return roles(first_dealer(snapshot, state), score_match(earlier, state.rules).deals_passed)
