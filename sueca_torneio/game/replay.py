"""Goes back through a hand card by card: who took each trick, and who did not follow suit."""

from dataclasses import dataclass
from typing import NamedTuple

from sueca_torneio.game.cards import POINTS, Card, Suit, points_of
from sueca_torneio.game.dealing import SEATS
from sueca_torneio.game.rules import Pack

TRICKS = 10


@dataclass(frozen=True, slots=True)
class Deal:
    """The cards of one hand as they were played, with trumps and the first leader."""

    trumps: Suit
    cards: tuple[Card, ...] = ()  # in the order played
    leader: int = 0  # the seat that led the first trick


class Trick(NamedTuple):
    """One trick of a replay, which may still lack cards."""

    leader: int
    cards: tuple[Card, ...]
    winner: int | None  # None until it has four cards
    points: int


class Renuncia(NamedTuple):
    """A seat's failure to follow suit, and the card, played later, that is the `proof`.

    Tricks count from 1.
    """

    seat: int
    trick: int
    suit: Suit
    shown_in: int
    proof: Card


@dataclass(frozen=True, slots=True)
class Replay:
    """What the cards of a deal show so far."""

    tricks: tuple[Trick, ...]
    renuncias: tuple[Renuncia, ...]
    to_play: int | None  # None when all ten tricks are in

    @property
    def complete(self) -> bool:
        """Whether all ten tricks are in."""
        return self.to_play is None

    def taken_by(self, side: int) -> list[Trick]:
        """Lists the tricks that a side took. Side 0 is seats 0 and 2."""
        return [t for t in self.tricks if t.winner is not None and t.winner % 2 == side]


def replay(deal: Deal, pack: Pack) -> Replay:
    """Plays a deal's cards in order, finding each trick's winner and every renúncia proved."""
    tricks: list[Trick] = []
    unfollowed: list[tuple[int, int, Suit]] = []
    found: list[Renuncia] = []
    leader = seat = deal.leader
    for number, start in enumerate(range(0, len(deal.cards), SEATS), 1):
        cards = deal.cards[start : start + SEATS]
        for card in cards:
            proved = [each for each in unfollowed if (each[0], each[2]) == (seat, card.suit)]
            found += [Renuncia(*each, number, card) for each in proved]
            unfollowed = [each for each in unfollowed if each not in proved]
            if card.suit is not cards[0].suit:
                unfollowed.append((seat, number, cards[0].suit))
            seat = (seat + 1) % SEATS
        winner = (leader + _best(cards, deal.trumps, pack)) % SEATS if len(cards) == SEATS else None
        tricks.append(Trick(leader, cards, winner, points_of(cards, pack)))
        if winner is not None:
            leader = seat = winner
    found.sort(key=lambda each: (each.trick, (each.seat - deal.leader) % SEATS))
    return Replay(tuple(tricks), tuple(found), seat if len(deal.cards) < TRICKS * SEATS else None)


def _best(cards: tuple[Card, ...], trumps: Suit, pack: Pack) -> int:
    ranks = list(POINTS[pack])

    def strength(card: Card) -> tuple[bool, bool, int]:
        return card.suit is trumps, card.suit is cards[0].suit, -ranks.index(card.rank)

    return cards.index(max(cards, key=strength))
