"""What each pair is charged. Amounts are in cents."""

from sueca_torneio.tournament.records import FeeBasis, PairDetails, RegistrationTerms


def fee_of(pair: PairDetails, terms: RegistrationTerms) -> int:
    """Returns a pair's fee. Of a fee for the pair, each member pays half the members' price."""
    for_members = terms.fee_cents if terms.member_fee_cents is None else terms.member_fee_cents
    for_two = pair.members * for_members + (2 - pair.members) * terms.fee_cents
    return for_two if terms.fee_basis is FeeBasis.PLAYER else (for_two + 1) // 2
