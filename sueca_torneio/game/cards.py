"""The forty cards: their suits, their order and their points, in each pack."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from sueca_torneio.game.rules import Pack


class Suit(StrEnum):
    """A suit, by its letter in a written deal. The Latin pack only names them differently."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


class Card(NamedTuple):
    """One card, written as its rank and suit: "7H"."""

    rank: str
    suit: Suit

    def __str__(self) -> str:
        return f"{self.rank}{self.suit}"


_WORTHLESS = dict.fromkeys("65432", 0)

# Each pack's ranks with their points, the highest first. In the Latin pack C is the knight.
POINTS: Mapping[Pack, Mapping[str, int]] = {
    Pack.FRENCH: {"A": 11, "7": 10, "K": 4, "J": 3, "Q": 2, **_WORTHLESS},
    Pack.AZORES: {"A": 11, "10": 10, "K": 4, "J": 3, "Q": 2, **_WORTHLESS},
    Pack.LATIN: {"A": 11, "7": 10, "K": 4, "C": 3, "J": 2, **_WORTHLESS},
}


def cards_of(pack: Pack) -> list[Card]:
    """Lists a pack's forty cards, suit by suit, the highest first."""
    return [Card(rank, suit) for suit in Suit for rank in POINTS[pack]]


def scoring_ranks(pack: Pack) -> list[str]:
    """Lists the ranks that are worth points, the highest first."""
    return [rank for rank, points in POINTS[pack].items() if points]


def points_of(cards: Iterable[Card], pack: Pack) -> int:
    """Adds up the points of some cards."""
    return sum(POINTS[pack][card.rank] for card in cards)


def pile_points(counts: Mapping[str, int], pack: Pack) -> int:
    """Adds up a pile, given how many cards of each scoring rank it holds."""
    return sum(POINTS[pack][rank] * count for rank, count in counts.items())
