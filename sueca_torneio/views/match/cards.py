"""Cards, replays and the deal, in words."""

from collections.abc import Sequence

from sueca_torneio.game.cards import Card, Suit
from sueca_torneio.game.dealing import SEATS
from sueca_torneio.game.replay import TRICKS, Deal, Replay
from sueca_torneio.game.rules import Pack
from sueca_torneio.language import _, pgettext
from sueca_torneio.language.text import dotted
from sueca_torneio.tournament.dealer import roles_in
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.data_table import Align, Column, DataTable, Row

SYMBOLS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}


def suit_name(suit: Suit, pack: Pack) -> str:
    """Names a suit as its pack does: "hearts" or "cups"."""
    latin = (_("swords"), _("cups"), _("coins"), _("batons"))
    french = (_("spades"), _("hearts"), _("diamonds"), _("clubs"))
    return (latin if pack is Pack.LATIN else french)[list(Suit).index(suit)]


def rank_name(rank: str, pack: Pack) -> str:
    """Names a rank: "ace", or just "7"."""
    jack = _("knave") if pack is Pack.LATIN else _("jack")
    names = {"A": _("ace"), "K": _("king"), "J": jack, "Q": _("queen"), "C": _("knight")}
    return names.get(rank, rank)


def rank_letter(rank: str) -> str:
    """Returns what is printed in a card's corner."""
    letters = {
        "K": pgettext("on a king", "K"),
        "J": pgettext("on a jack", "J"),
        "Q": pgettext("on a queen", "Q"),
    }
    return letters.get(rank, rank)


def card_name(card: Card, pack: Pack) -> str:
    """Names a card in full: "ace of hearts"."""
    rank, suit = rank_name(card.rank, pack), suit_name(card.suit, pack)
    return _("{rank} of {suit}").format(rank=rank, suit=suit)


def card_text(card: Card) -> str:
    """Writes a card in short: "A♥"."""
    return rank_letter(card.rank) + SYMBOLS[card.suit]


def seat_names(snapshot: Snapshot, state: MatchState) -> list[str]:
    """Lists a match's four players in the order of play."""
    first, second = (snapshot.pair_in(state, pair) for pair in state.pairs)
    return [first.player1, second.player1, first.player2, second.player2]


def who_does_what(snapshot: Snapshot, state: MatchState) -> str:
    """Says who shuffles, cuts, deals and leads the hand in play."""
    players = seat_names(snapshot, state)
    now = roles_in(snapshot, state)
    return dotted(
        _("Shuffles: {player}").format(player=players[now.shuffles]),
        _("Cuts: {player}").format(player=players[now.cuts]),
        _("Deals: {player}").format(player=players[now.deals]),
        _("Leads: {player}").format(player=players[now.leads]),
    )


def verdict(played: Replay, players: Sequence[str], pack: Pack) -> list[str]:
    """Says what the cards prove so far. They clear nobody until all ten tricks are in."""
    sentence = _(
        "In trick {trick}, {player} did not follow {suit}, "
        "and then played the {card} in trick {later}."
    )
    proved = [
        sentence.format(
            trick=each.trick,
            player=players[each.seat],
            suit=suit_name(each.suit, pack),
            card=card_name(each.proof, pack),
            later=each.shown_in,
        )
        for each in played.renuncias
    ]
    if proved:
        return proved
    if played.complete:
        return [_("All ten tricks are in, and everybody followed suit: there was no renúncia.")]
    return [_("The cards so far prove nothing; go on to the tenth trick.")]


def tricks_table(deal: Deal, played: Replay, players: Sequence[str], pack: Pack) -> DataTable:
    """Lays out a replay: a row for each trick, and a column for each player.

    An arrow marks each trick's lead, and the verdict is in the notes.
    """
    seats = [(deal.leader + turn) % SEATS for turn in range(SEATS)]
    faults = {(each.trick, each.seat) for each in played.renuncias}
    rows = []
    for number, trick in enumerate(played.tricks[:TRICKS], 1):
        cells = {
            seat: ("→ " if not turn else "") + card_text(card) + " !" * ((number, seat) in faults)
            for turn, card in enumerate(trick.cards)
            for seat in [(trick.leader + turn) % SEATS]
        }
        taken = ("", None) if trick.winner is None else (players[trick.winner], trick.points)
        faulty = any((number, seat) in faults for seat in seats)
        rows.append(Row((number, *(cells.get(seat, "") for seat in seats), *taken), strong=faulty))
    columns = (
        Column(_("Trick"), Align.CENTRE),
        *(Column(players[seat], Align.CENTRE, grows=True) for seat in seats),
        Column(_("Taken by"), grows=True),
        Column(_("Points"), Align.CENTRE),
    )
    title = _("Trumps: {suit}").format(suit=suit_name(deal.trumps, pack))
    return DataTable(title, columns, tuple(rows), tuple(verdict(played, players, pack)))
