"""Who does what in a hand.

Seats go in the order of play, whichever way round that is: the first pair's first player, the
second pair's first, the first pair's second, the second pair's second.
"""

from typing import NamedTuple

SEATS = 4


class Roles(NamedTuple):
    """The seats that deal, shuffle, cut and lead in one hand."""

    deals: int
    shuffles: int
    cuts: int
    leads: int


def roles(first_dealer: int, deals_passed: int) -> Roles:
    """Returns who does what once the deal has passed on `deals_passed` times."""
    dealer = (first_dealer + deals_passed) % SEATS
    after = (dealer + 1) % SEATS
    return Roles(dealer, after, (after + 2) % SEATS, after)
