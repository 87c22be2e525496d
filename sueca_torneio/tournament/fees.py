"""What each pair pays, and what the cash box should hold. Amounts are in cents."""

from sueca_torneio.tournament.pair import Pair
from sueca_torneio.tournament.records import FeeBasis, RegistrationTerms
from sueca_torneio.tournament.snapshot import Snapshot


def has_fee(terms: RegistrationTerms) -> bool:
    """Whether anybody is charged."""
    return bool(terms.fee_cents or terms.member_fee_cents)


def tracks_payments(snapshot: Snapshot) -> bool:
    """Whether it matters who has paid: there is a fee, or some pair is marked as paid."""
    return has_fee(snapshot.registration) or any(pair.paid for pair in snapshot.pairs.values())


def fee_of(pair: Pair, terms: RegistrationTerms) -> int:
    """Returns a pair's fee. Of a fee for the pair, each member pays half the members' price."""
    for_members = terms.fee_cents if terms.member_fee_cents is None else terms.member_fee_cents
    for_two = pair.members * for_members + (2 - pair.members) * terms.fee_cents
    return for_two if terms.fee_basis is FeeBasis.PLAYER else (for_two + 1) // 2


def received(snapshot: Snapshot) -> int:
    """Adds up the fees that were paid, whatever became of the pairs that paid them."""
    return sum(fee_of(pair, snapshot.registration) for pair in snapshot.pairs.values() if pair.paid)


def owed(snapshot: Snapshot) -> int:
    """Adds up the unpaid fees of the pairs that play. One that waits or has left owes nothing."""
    return sum(fee_of(pair, snapshot.registration) for pair in snapshot.playing if not pair.paid)
