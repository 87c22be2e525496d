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
from sueca_torneio.views.consolation import consolation_name, consolation_prizes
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
    """Yields a line for each prize won or still to be won, and for all cash that was given."""
    books, ranked = snapshot.books, placed(snapshot)
    cash = [each for each in books.payments if each.purpose is Purpose.PRIZE]
    if not ranked:
        for place, prize in prizes_of(snapshot).items():
            yield _line(snapshot, prize_caption(place), None, prize)
    for number in dict.fromkeys((*ranked, *(each.account for each in cash if each.account))):
        place, prize = ranked.get(number, (0, ""))
        if prize := dotted(prize, *(_cash(each) for each in cash if each.account == number)):
            yield _line(snapshot, prize_caption(place) if place else "", number, prize)
    yield from _of_consolation(snapshot)
    yield from (_line(snapshot, "", None, _cash(each)) for each in cash if not each.account)


def _of_consolation(snapshot: Snapshot) -> Iterator[Winner]:
    regulation, stage = snapshot.regulation, snapshot.consolation
    prizes = consolation_prizes(regulation) if stage or regulation.consolation.planned else {}
    order = snapshot.outcome(stage.number).placings[0] if stage and stage.over else None
    for place, prize in prizes.items():
        caption = dotted(consolation_name(regulation), prize_caption(place))
        pairs = [None] if order is None else [each.pair for each in order if each.place == place]
        yield from (_line(snapshot, caption, pair, prize) for pair in pairs)


def _line(snapshot: Snapshot, place: str, number: int | None, prize: str) -> Winner:
    books = snapshot.books
    if number is None:
        return Winner(place, "", prize, ("",) if books.of_players else ("", ""))
    account, pair = books.account(number), None if books.of_players else snapshot.pairs.get(number)
    signers = (pair.player1, pair.player2) if pair else (account.name,)
    return Winner(place, account_label(account), prize, signers)


def _cash(prize: Payment) -> str:
    amount = money(-prize.cents)
    return f"{amount} ({prize.description})" if prize.description else amount
