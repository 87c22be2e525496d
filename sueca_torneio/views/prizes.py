"""A tournament's prizes, in the order and the words in which they are announced."""

from collections.abc import Iterable

from sueca_torneio.language import _
from sueca_torneio.tournament.records import LAST_PLACE, Prize
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.consolation import consolation_name, consolation_prizes
from sueca_torneio.views.names import place_label


def prizes_of(snapshot: Snapshot) -> dict[int, str]:
    """Returns the prizes by place, with the last place's at the end."""
    prizes = {prize.place: prize.text for prize in snapshot.ledger.all(Prize)}
    return {place: prizes[place] for place in podium_first(prizes)}


def podium_first(places: Iterable[int]) -> list[int]:
    """Sorts places from the first, and puts LAST_PLACE at the end."""
    return sorted(places, key=lambda place: (place == LAST_PLACE, place))


def prize_caption(place: int) -> str:
    """Returns what a prize's place is called."""
    if place == LAST_PLACE:
        return _("Last place")
    return _("{place} place").format(place=place_label(place))


def prize_lines(snapshot: Snapshot) -> list[str]:
    """Returns a line for each prize, such as "1st place: A ham"."""
    lines = [f"{prize_caption(place)}: {text}" for place, text in prizes_of(snapshot).items()]
    regulation = snapshot.regulation
    if regulation.consolation.planned or snapshot.consolation:
        name, prizes = consolation_name(regulation), consolation_prizes(regulation)
        lines += [f"{name}, {prize_caption(place)}: {text}" for place, text in prizes.items()]
    return lines
