"""The cards as plain vector faces, in SVG, for the window and the phone."""

from sueca_torneio.game.cards import Card, Suit
from sueca_torneio.game.rules import Pack
from sueca_torneio.views.match.cards import rank_letter

WIDTH, HEIGHT = 50, 70

# Each is drawn in a square of 20.
_FRENCH = {
    Suit.SPADES: "M10 0C7 5 1 8 1 12a4.3 4.3 0 0 0 8 2c0 3-1 4.5-2.5 6h7C12 18.5 11 17 11 14"
    "a4.3 4.3 0 0 0 8-2C19 8 13 5 10 0z",
    Suit.HEARTS: "M10 19.5C7 15 .5 11 .5 6A4.8 4.8 0 0 1 10 5a4.8 4.8 0 0 1 9.5 1"
    "c0 5-6.5 9-9.5 13.5z",
    Suit.DIAMONDS: "M10 0l8 10-8 10-8-10z",
    Suit.CLUBS: "M10 .5a4.3 4.3 0 0 0-3.2 7.2A4.4 4.4 0 1 0 9 13.5c0 3-1 5-2.5 6.5"
    "h7C12 18.5 11 16.5 11 13.5a4.4 4.4 0 1 0 2.2-5.8A4.3 4.3 0 0 0 10 .5z",
}
_LATIN = {
    Suit.SPADES: "M10 0l2 3v10h4v2h-4.8v5H8.8v-5H4v-2h4V3z",
    Suit.HEARTS: "M3 1h14c0 6-2 9-5.8 10v5l4 2v2H4.8v-2l4-2v-5C5 10 3 7 3 1z",
    Suit.DIAMONDS: "M10 1a9 9 0 1 0 .01 0zm0 3a6 6 0 1 1-.01 0zm0 2a4 4 0 1 0 .01 0z",
    Suit.CLUBS: "M13 0c3 0 5 2 4 5l-2 3 2 2-3.5.5L6 20l-3-2 5-9-2-2.5L9.5 6C10 3 10 0 13 0z",
}
_RED, _BLACK = "#b3261e", "#1c2420"


def face(card: Card, pack: Pack) -> str:
    """Draws a card as an SVG document."""
    shape = (_LATIN if pack is Pack.LATIN else _FRENCH)[card.suit]
    colour = _RED if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else _BLACK
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
        '<rect x="1" y="1" width="48" height="68" rx="5" fill="#fff" stroke="#858d87"/>'
        f'<text x="25" y="28" text-anchor="middle" font-family="Liberation Sans, Arial, sans-serif"'
        f' font-size="25" font-weight="bold" fill="{colour}">{rank_letter(card.rank)}</text>'
        f'<path transform="translate(11 35) scale(1.4)" fill="{colour}" d="{shape}"/></svg>'
    )
