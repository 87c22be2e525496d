"""What players, rounds and matches are called, and how their figures are written."""

from collections.abc import Iterable

from sueca_torneio.game.written_scores import write_total
from sueca_torneio.individuals.records import Presence
from sueca_torneio.individuals.regulation import Game
from sueca_torneio.individuals.sittings import PartnersSitting, Sitting
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.individuals.standings import Amount
from sueca_torneio.language import _, pgettext
from sueca_torneio.language.money import decimal
from sueca_torneio.views import names


def game_title(game: Game) -> str:
    """Returns a game's name."""
    return _("Sueca italiana") if game is Game.ITALIANA else _("Sueca with drawn partners")


def player_label(snapshot: IndividualsSnapshot, number: int) -> str:
    """Returns a label such as "Ana Reis (no. 7)". One who was removed is only a number."""
    badge = names.pair_number(number)
    return f"{snapshot.name_of(number)} ({badge})" if number in snapshot.players else badge


def player_status(snapshot: IndividualsSnapshot, number: int) -> str:
    """Returns why a player is not playing; empty if they are."""
    return {
        Presence.WITHDRAWN: pgettext("a player", "Left"),
        Presence.DISQUALIFIED: pgettext("a player", "Disqualified"),
    }.get(snapshot.players[number].presence, "")


def player_names(snapshot: IndividualsSnapshot, numbers: Iterable[int]) -> list[str]:
    """Returns the names of some players, such as a table's in seat order."""
    return [snapshot.name_of(n) if n in snapshot.players else names.pair_number(n) for n in numbers]


def round_name(number: int, final: bool) -> str:
    """Returns "Round 2", or "Final"."""
    usual = pgettext("in rounds for all", "Round {round}").format(round=number)
    return _("Final") if final else usual


def round_title(snapshot: IndividualsSnapshot, number: int) -> str:
    """Returns the name of a round, drawn or not."""
    return round_name(number, number > snapshot.programme.rounds)


def match_heading(snapshot: IndividualsSnapshot, match: Sitting) -> str:
    """Returns a match's table, number and round."""
    where = names.table_label(match.table), names.match_label(match.id)
    return names.dotted(*where, round_title(snapshot, match.round))


def match_status(match: Sitting) -> str:
    """Returns a word or two for how far a match has got."""
    if isinstance(match, PartnersSitting):
        return names.match_status(match.state)
    return _("Finished") if match.finished else _("In play") if match.begun else _("To be played")


def whereabouts(match: Sitting) -> str:
    """Names a match by its table or, if it has none, by its number."""
    return names.table_label(match.table) or names.match_label(match.id)


def as_number(amount: Amount) -> int | float:
    """Returns a figure as a whole number if it is one, and otherwise to two decimal places."""
    return int(amount) if amount == int(amount) else round(float(amount), 2)


def write_amount(amount: Amount) -> str:
    """Writes a figure with a true minus sign, and with two decimal places unless it is whole."""
    if amount == int(amount):
        return write_total(int(amount))
    return "−" * (amount < 0) + decimal(round(abs(float(amount)) * 100))


def write_gain(amount: int) -> str:
    """Writes what a hand gives, with its sign: "+72", "−72" or "0"."""
    return "+" * (amount > 0) + write_total(amount)
