"""The accounts of an event of any kind, worked out from its payments. Amounts are in cents.

What is owed follows the present fees. What was received is only ever the sum of the payments.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Ledger
from sueca_torneio.ledger.records import Payment, Purpose
from sueca_torneio.tournament.records import ONLY, RegistrationTerms


def total(payments: Iterable[Payment], *purposes: Purpose) -> int:
    """Adds up the payments for some purposes, or all of them."""
    return sum(each.cents for each in payments if not purposes or each.purpose in purposes)


@dataclass(frozen=True, slots=True)
class Account:
    """What one pair, or one player of an event for individuals, is charged and has paid."""

    number: int
    name: str
    fee: int = 0
    plays: bool = False  # one that waits, or left before playing, owes nothing
    re_entry_fees: int = 0
    removed: bool = False  # is off the list, and only its payments remain
    payments: tuple[Payment, ...] = ()  # of fees, with the refunds; never its prizes

    @property
    def charged(self) -> int:
        """All its fees, at the present prices."""
        return self.fee + self.re_entry_fees

    @property
    def paid(self) -> int:
        """What it has paid, less what it was given back."""
        return total(self.payments)

    @property
    def unpaid(self) -> int:
        """What is missing from its fees, whether or not it plays."""
        return max(self.charged - self.paid, 0)

    @property
    def owed(self) -> int:
        """What it still has to pay."""
        return self.unpaid if self.plays else 0

    @property
    def excess(self) -> int:
        """What it has paid over its fees."""
        return max(self.paid - self.charged, 0)

    @property
    def only_ticked(self) -> bool:
        """Whether it was marked as paid while there was no amount to pay, and nothing since."""
        return bool(self.payments) and not self.payments[-1].cents

    @property
    def settled(self) -> bool:
        """Whether it counts as paid."""
        return not self.unpaid and (self.paid > 0 or self.only_ticked)


class Books:
    """Every account and every payment of an event.

    `listed` are the accounts of those on the list, without their payments.
    """

    def __init__(self, ledger: Ledger, listed: Iterable[Account], *, of_players: bool = False):
        self.ledger, self.of_players = ledger, of_players
        self.terms = ledger.by_id(RegistrationTerms)[ONLY]
        self.payments = tuple(ledger.all(Payment))
        accounts = {each.number: each for each in listed}
        fees: dict[int, list[Payment]] = defaultdict(list)
        for each in self.payments:
            if each.account is None:
                continue
            accounts.setdefault(each.account, Account(each.account, each.name, removed=True))
            if each.purpose.is_fee:
                fees[each.account].append(each)
        self.accounts: Mapping[int, Account] = {
            number: replace(account, payments=tuple(fees[number])) if number in fees else account
            for number, account in sorted(accounts.items())
        }

    def account(self, number: int) -> Account:
        """Returns an account by its pair's or its player's number, or refuses."""
        if number in self.accounts:
            return self.accounts[number]
        if self.of_players:
            sentence = _("There is no player number {player}; check the list of players.")
        else:
            sentence = _("There is no pair number {pair}; check the list of pairs.")
        raise Refusal(sentence.format(player=number, pair=number))

    def has_paid(self, number: int) -> bool:
        """Whether a pair, or a player, counts as paid."""
        return self.account(number).settled

    @property
    def in_use(self) -> bool:
        """Whether there are accounts to show: something is charged, or money has moved."""
        terms = self.terms
        prices = terms.fee_cents, terms.member_fee_cents, terms.re_entry_fee_cents
        return any(prices) or any(each.cents for each in self.payments)

    @property
    def tracks_payments(self) -> bool:
        """Whether it matters who has paid: there are accounts, or somebody is marked as paid."""
        return self.in_use or bool(self.payments)

    @property
    def received(self) -> int:
        """The fees that were paid and not given back, whatever became of those who paid."""
        return sum(each.paid for each in self.accounts.values())

    @property
    def owed(self) -> int:
        """The unpaid fees of those who play."""
        return sum(each.owed for each in self.accounts.values())

    @property
    def balance(self) -> int:
        """All that came in, less all that went out."""
        return total(self.payments)


class KeepsBooks(Protocol):
    """A snapshot of a kind of event that takes fees."""

    @property
    def ledger(self) -> Ledger:
        """The records."""

    @property
    def books(self) -> Books:
        """The accounts."""
