"""Who is to sign for a prize, in an event of pairs or of individuals."""

from collections.abc import Iterator
from typing import NamedTuple

from sueca_torneio.individuals.partnerships import Partnerships
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language.money import money
from sueca_torneio.language.text import dotted
from sueca_torneio.ledger.records import Payment, Purpose
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.accounts.words import account_label
from sueca_torneio.views.individuals.standings import prizes_won
from sueca_torneio.views.prizes import prize_caption, prizes_of
from sueca_torneio.views.results.standings import prizes_by_place


class Winner(NamedTuple):
    """A line of the prize sheet. What is not known yet is empty, to be written in."""

    place: str
    name: str
    prize: str
    signers: tuple[str, ...]


def placed(snapshot: Snapshot) -> dict[int, tuple[int, str]]:
    """Returns the place and the prize of each pair or player, from the first; none till the end."""
    if isinstance(snapshot, Partnerships):
        players = IndividualsSnapshot(snapshot)
        won = prizes_won(players)
        return {number: (place, won.get(number, "")) for place, number in players.ranking}
    prizes = prizes_by_place(snapshot)
    return {number: (place, prizes.get(place, "")) for place, number in snapshot.ranking}


def winners(snapshot: Snapshot) -> Iterator[Winner]:
    """Yields a line for each winner of a prize or of cash; before the end, for each prize."""
    books, ranked = snapshot.books, placed(snapshot)
    cash = [each for each in books.payments if each.purpose is Purpose.PRIZE]
    unknown = ("",) if books.of_players else ("", "")
    if not ranked:
        for place, prize in prizes_of(snapshot).items():
            yield Winner(prize_caption(place), "", prize, unknown)
    for number in dict.fromkeys((*ranked, *(each.account for each in cash if each.account))):
        place, prize = ranked.get(number, (0, ""))
        if prize := dotted(prize, *(_cash(each) for each in cash if each.account == number)):
            account = books.account(number)
            pair = None if books.of_players else snapshot.pairs.get(number)
            signers = (pair.player1, pair.player2) if pair else (account.name,)
            caption = prize_caption(place) if place else ""
            yield Winner(caption, account_label(account), prize, signers)
    yield from (Winner("", "", _cash(each), ("",)) for each in cash if not each.account)


def _cash(prize: Payment) -> str:
    amount = money(-prize.cents)
    return f"{amount} ({prize.description})" if prize.description else amount
