from random import Random

import pytest

from sueca_torneio.game.cards import POINTS, Suit, cards_of, pile_points, points_of, scoring_ranks
from sueca_torneio.game.dealing import roles
from sueca_torneio.game.replay import Deal, replay
from sueca_torneio.game.rules import Pack
from sueca_torneio.game.written_deals import read_deal, write_deal
from sueca_torneio.language import Refusal

# Seats are numbered in the order of play, so clockwise is the same table read the other way.
TABLES = pytest.mark.parametrize(("pack", "turn"), [(p, turn) for p in Pack for turn in (1, -1)])


def play_out(pack, turn, lot, cheat_from=None):
    """The deal, each trick's winning seat, and the seat, trick and suit of a planted renúncia."""
    cards = lot.sample(cards_of(pack), 40)
    hands = [cards[start::4] for start in range(4)]
    trumps, first = lot.choice([*Suit]), lot.randrange(4)
    played, winners, planted, leader = [], [], None, first
    for number in range(1, 11):
        trick = {}
        for chair in ((leader + turn * step) % 4 for step in range(4)):
            led = trick[leader].suit if trick else None
            following = [card for card in hands[chair] if card.suit is led]
            others = [card for card in hands[chair] if card.suit is not led]
            if following and others and not planted and cheat_from and number >= cheat_from:
                planted, following = (chair * turn % 4, number, led), []
            trick[chair] = lot.choice(following or others)
            hands[chair].remove(trick[chair])
        played += trick.values()
        suit = trumps if any(card.suit is trumps for card in trick.values()) else led
        leader = next(c for rank in POINTS[pack] for c in trick if trick[c] == (rank, suit))
        winners.append(leader * turn % 4)
    return Deal(trumps, tuple(played), first * turn % 4), winners, planted


@TABLES
def test_a_fair_deal_adds_up_to_120_and_accuses_nobody(pack, turn):
    lot = Random(f"{pack}{turn}")
    for _ in range(60):
        deal, winners, _ = play_out(pack, turn, lot)
        played = replay(deal, pack)
        assert [trick.winner for trick in played.tricks] == winners
        assert sum(trick.points for side in (0, 1) for trick in played.taken_by(side)) == 120
        assert played.complete and not played.renuncias
        assert read_deal(write_deal(deal), pack) == deal


@TABLES
def test_a_planted_renuncia_is_found_as_soon_as_the_cards_prove_it(pack, turn):
    lot = Random(f"{pack}{turn}")
    for _ in range(60):
        deal, _, planted = play_out(pack, turn, lot, cheat_from=lot.randint(1, 5))
        (found,) = replay(deal, pack).renuncias
        assert found[:3] == planted
        proof = deal.cards.index(found.proof)
        assert proof // 4 + 1 == found.shown_in
        for count, proved in ((proof, ()), (proof + 1, (found,))):
            part = Deal(deal.trumps, deal.cards[:count], deal.leader)
            assert replay(part, pack).renuncias == proved


def test_each_trick_that_was_not_followed_is_listed():
    deal = read_deal("H\nAC 2C 3C 2D\n7C 4C 5C 3D\nKC 6C QC JC", Pack.FRENCH)
    found = replay(deal, Pack.FRENCH).renuncias
    assert [each[:4] for each in found] == [(3, 1, "C", 3), (3, 2, "C", 3)]


def test_a_deal_is_read_as_people_write_it():
    loose = "# mesa 4\n7♥\n\nac, 2c; 3♣\t2d\nKS\n"
    assert read_deal(loose, Pack.FRENCH) == read_deal("H\nAC 2C 3C 2D\nKS", Pack.FRENCH)


def test_in_the_azores_trumps_are_cut_from_the_cards_left_out():
    assert read_deal("8D\n10S", Pack.AZORES).trumps is Suit.DIAMONDS


@pytest.mark.parametrize(
    ("text", "pack", "cause"),
    [
        ("", Pack.FRENCH, "first line"),
        ("AC 2C 3C 4C", Pack.FRENCH, "first line"),
        ("H\nAC 8C 3C 4C", Pack.FRENCH, "Line 2: 8C is not in the pack"),
        ("H\n7C", Pack.AZORES, "7C is not in the pack"),
        ("H\nQC", Pack.LATIN, "QC is not in the pack"),
        ("H\nAC 2C 3C 4C\n2C", Pack.FRENCH, "Line 3: the card 2C comes twice"),
        ("H\nAC 2C 3C\n4C", Pack.FRENCH, "Line 2 has 3 cards"),
    ],
)
def test_a_deal_that_cannot_be_is_refused_by_its_line(text, pack, cause):
    with pytest.raises(Refusal, match=cause):
        read_deal(text, pack)


@pytest.mark.parametrize("pack", Pack)
def test_a_pile_is_counted_from_its_five_scoring_ranks(pack):
    pile = Random(1).sample(cards_of(pack), 24)
    counts = {rank: sum(card.rank == rank for card in pile) for rank in scoring_ranks(pack)}
    assert len(counts) == 5
    assert pile_points(counts, pack) == points_of(pile, pack)
    assert pile_points(dict.fromkeys(counts, 4), pack) == 120


def test_the_player_after_the_dealer_shuffles_and_leads_and_the_partner_cuts():
    assert roles(3, 0)._asdict() == {"deals": 3, "shuffles": 0, "cuts": 2, "leads": 0}
    assert [roles(3, passed).deals for passed in range(5)] == [3, 0, 1, 2, 3]
