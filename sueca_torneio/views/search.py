"""Finding the match that a paper sheet belongs to."""

from enum import Enum, auto

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import matches_search
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.snapshot import Snapshot


class By(Enum):
    TABLE = auto()
    SHEET = auto()
    PAIR = auto()


def find_matches(snapshot: Snapshot, by: By, text: str) -> list[MatchState]:
    """Every match that it could be, the likeliest first; or a refusal.

    A number is read as `by` says. "#12" is always a sheet, and letters are always a pair.
    """
    text = text.strip()
    if text.startswith("#"):
        by, text = By.SHEET, text[1:].strip()
    number = int(text) if text.isdecimal() else None
    if number is not None and by is By.SHEET:
        return [snapshot.match(number)]
    if number is not None and by is By.TABLE:
        found = [state for state in snapshot.states.values() if state.table == number]
        missing = _("No match has been given table {text}; try the number on the sheet.")
    else:
        pairs = {number} if number is not None else _pairs_called(snapshot, text)
        found = [
            state
            for state in snapshot.matches
            if len(state.pairs) == 2 and not pairs.isdisjoint(state.pairs)
        ]
        missing = _("No match has a pair that fits “{text}”; try a player's name.")
    if not found:
        raise Refusal(missing.format(text=text))
    return sorted(found, key=_likelihood)


def _pairs_called(snapshot: Snapshot, text: str) -> set[int]:
    return {
        pair.id for pair in snapshot.admitted if matches_search(text, f"{pair.name} {pair.players}")
    }


def _likelihood(state: MatchState) -> tuple[int, int]:
    if state.status is Status.FINISHED:
        return 1, -max((entry.id for entry in state.entries), default=0)
    return (0 if state.table else 2), state.id
