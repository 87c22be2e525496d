"""A hand's cards as text: the trump card or suit on the first line, and then a trick a line."""

import re

from sueca_torneio.game.cards import POINTS, Card, Suit
from sueca_torneio.game.dealing import SEATS
from sueca_torneio.game.replay import Deal
from sueca_torneio.game.rules import Pack
from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import clean

_LEADER = re.compile(r"^# leader ([1-4])$", re.MULTILINE)
_SYMBOLS = str.maketrans("♠♤♥♡♦♢♣♧,;|", "SSHHDDCC   ", '"\ufe0f\x1a')


def write_deal(deal: Deal) -> str:
    """Writes a deal as text. The leader goes in a comment, since in a file seat 1 leads."""
    starts = range(0, len(deal.cards), SEATS)
    tricks = (" ".join(map(str, deal.cards[start : start + SEATS])) for start in starts)
    return "\n".join((deal.trumps, f"# leader {deal.leader + 1}", *tricks))


def read_deal(text: str, pack: Pack) -> Deal:
    """Reads a deal from text, or refuses it, naming the line at fault."""
    lines = [
        (number, words)
        for number, line in enumerate(text.splitlines(), 1)
        if (words := clean(line.partition("#")[0]).upper().translate(_SYMBOLS).split())
    ]
    if not lines or len(lines[0][1]) != 1:
        raise Refusal(_("The first line must be the trump card or suit alone, such as 7H or H."))
    (number, (trump,)), *tricks = lines
    trumps = Suit(trump) if trump in list(Suit) else _card(trump, number, pack, cut=True).suit
    cards: list[Card] = []
    for number, words in tricks:
        if len(words) > SEATS or (len(words) < SEATS and number != tricks[-1][0]):
            sentence = _("Line {line} has {count} cards; a trick has four, on a line of its own.")
            raise Refusal(sentence.format(line=number, count=len(words)))
        for word in words:
            card = _card(word, number, pack)
            if card in cards:
                sentence = _("Line {line}: the card {card} comes twice; check the tricks.")
                raise Refusal(sentence.format(line=number, card=card))
            cards.append(card)
    leader = _LEADER.search(text)
    return Deal(trumps, tuple(cards), int(leader[1]) - 1 if leader else 0)


def _card(word: str, line: int, pack: Pack, *, cut: bool = False) -> Card:
    rank, suit = "10" if word[:-1] == "T" else word[:-1], word[-1]
    # In the Azores trumps are cut from the twelve cards that are left out.
    left_out = cut and pack is Pack.AZORES and rank in ("7", "8", "9")
    if suit not in list(Suit) or not (rank in POINTS[pack] or left_out):
        sentence = _(
            "Line {line}: {card} is not in the pack; "
            "a card is a rank ({ranks}) and a suit (S H D C)."
        )
        raise Refusal(sentence.format(line=line, card=word[:12], ranks=" ".join(POINTS[pack])))
    return Card(rank, Suit(suit))
