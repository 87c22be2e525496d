"""What each player pays, and what the cash box should hold. Amounts are in cents.

Everything that reads or writes a player's payment is here.
"""

from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, update
from sueca_torneio.tournament.fees import has_fee
from sueca_torneio.tournament.limits import MAX_FEE_CENTS
from sueca_torneio.tournament.operations.checks import within


def set_fees(snapshot: IndividualsSnapshot, fee_cents: int, member_fee_cents: int | None) -> Change:
    """Sets what each player pays, and what a member does if that is different."""
    for cents in (fee_cents, member_fee_cents or 0):
        within(cents, 0, MAX_FEE_CENTS)
    edit = update(snapshot.registration, fee_cents=fee_cents, member_fee_cents=member_fee_cents)
    return Change(Action.SET_TERMS, (edit,))


def set_paid(snapshot: IndividualsSnapshot, number: int, paid: bool) -> Change:
    """Marks a player as having paid, or as owing."""
    edit = update(snapshot.player(number), paid=paid)
    return Change(Action.PAID if paid else Action.UNPAID, (edit,), {"people": [number]})


def has_paid(snapshot: IndividualsSnapshot, number: int) -> bool:
    """Whether a player owes nothing more."""
    return snapshot.players[number].paid


def tracks_payments(snapshot: IndividualsSnapshot) -> bool:
    """Whether it matters who has paid: there is a fee, or somebody is marked as paid."""
    return has_fee(snapshot.registration) or any(each.paid for each in snapshot.players.values())


def fee_of(snapshot: IndividualsSnapshot, number: int) -> int:
    """Returns a player's fee."""
    terms = snapshot.registration
    if snapshot.players[number].member and terms.member_fee_cents is not None:
        return terms.member_fee_cents
    return terms.fee_cents


def received(snapshot: IndividualsSnapshot) -> int:
    """Adds up the fees that were paid, whatever became of those who paid them."""
    return sum(fee_of(snapshot, each) for each in snapshot.players if has_paid(snapshot, each))


def owed(snapshot: IndividualsSnapshot) -> int:
    """Adds up the unpaid fees of those who play."""
    return sum(fee_of(snapshot, each) for each in snapshot.playing if not has_paid(snapshot, each))
