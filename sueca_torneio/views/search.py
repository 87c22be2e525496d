"""Finding a pair as people type it, and the match that a paper sheet belongs to."""

import datetime as dt
import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache

from sueca_torneio.game.plays import SetScore, TypedScore
from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import fold
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.operations.repeats import recently_entered
from sueca_torneio.tournament.pair import Pair
from sueca_torneio.tournament.records import Entry
from sueca_torneio.tournament.snapshot import Snapshot

# Read after folding, which makes "no" of "nº".
_NUMBER = re.compile(r"(?:#|n[.o°r ]*|num(?:ero)?\.?)? ?(\d{1,9})\.?")
# Apostrophes go, so that "davila" is D'Ávila. The other marks part words.
_PUNCTUATION = str.maketrans('-/·,."“”«»()', " " * 12, "'’‘`´ʼ")


class By(Enum):
    """What a number typed at the desk stands for."""

    TABLE = auto()
    SHEET = auto()
    PAIR = auto()


def find_pairs(pairs: Iterable[Pair], text: str) -> list[Pair]:
    """Returns the pairs that fit `text`, best first; equally good ones stay in the order given.

    A pair's number, such as "07" or "nº 7", finds that pair alone. Otherwise each word must be in
    the pair's name, players, reserve or club, whatever the accents, case and apostrophes.
    """
    pairs, number, wanted = list(pairs), _read_number(text), _searchable(text)
    if not wanted:
        return pairs
    if numbered := [pair for pair in pairs if pair.id == number]:
        return numbered
    ranks = {pair.id: rank for pair in pairs if (rank := _rank(pair, wanted))}
    return sorted((pair for pair in pairs if pair.id in ranks), key=lambda pair: ranks[pair.id])


def find_matches(snapshot: Snapshot, by: By, text: str) -> list[MatchState]:
    """Returns every match that `text` could mean, the likeliest first, or refuses if none.

    A number is read as `by` says. "#12" is always a sheet, and letters are always a pair.
    """
    text = text.strip()
    if text.startswith("#"):
        by, text = By.SHEET, text[1:].strip()
    number = _read_number(text)
    if number is not None and by is By.SHEET:
        return [snapshot.match(number)]
    if number is not None and by is By.TABLE:
        found = [state for state in snapshot.states.values() if state.table == number]
        missing = _("No match has been given table {text}; try the number on the sheet.")
    else:
        named = (pair.id for pair in find_pairs(snapshot.admitted, text))
        fitting = named if number is None else [number]
        ranks = {pair: rank for rank, pair in enumerate(fitting)}
        found = [s for s in snapshot.matches if len(s.pairs) == 2 and ranks.keys() & s.pairs]
        found.sort(key=lambda state: min(ranks[pair] for pair in state.pairs if pair in ranks))
        missing = _("No match has a pair that fits “{text}”; try a player's name.")
    if not found:
        raise Refusal(missing.format(text=text))
    return sorted(found, key=_likelihood)


def match_meant(found: Sequence[MatchState]) -> MatchState | None:
    """Picks, from what `find_matches` found, the one that a sheet is for; None if in doubt.

    Among one table's matches, or one pair's, that is the match at a table; or the latest, if all
    are finished.
    """
    first = found[0]
    one_table = first.table is not None and all(state.table == first.table for state in found)
    one_pair = any(all(pair in state.pairs for state in found) for pair in first.pairs)
    plain = first.table is not None if first.status is Status.READY else _all_finished(found)
    return first if len(found) == 1 or ((one_table or one_pair) and plain) else None


def sheet_repeated(
    snapshot: Snapshot, found: Sequence[MatchState], typed: Entry, now: dt.datetime
) -> MatchState | None:
    """Returns the finished match whose sheet `typed` may be, where several were `found`.

    That is one with a recent result like it or, however long ago, the latest with its very numbers.
    """
    finished = {state.id: state for state in found if state.status is Status.FINISHED}
    recent, last = recently_entered(snapshot, typed, now), next(iter(finished.values()), None)
    if recent and recent.match in finished:
        return finished[recent.match]
    return last if last and typed.play == TypedScore(last.score.sets) else None


def is_reversed(state: MatchState, sets: Sequence[SetScore]) -> bool:
    """Whether `sets` is the match's score with the pairs the other way round."""
    return state.score.sets != tuple(sets) == tuple((b, a) for a, b in state.score.sets)


def _all_finished(states: Iterable[MatchState]) -> bool:
    return all(state.status is Status.FINISHED for state in states)


def _read_number(text: str) -> int | None:
    found = _NUMBER.fullmatch(fold(text).strip())
    return int(found[1]) if found else None


@lru_cache(maxsize=16_384)  # every name is searched again at each key
def _searchable(text: str) -> str:
    return " ".join(fold(text.translate(_PUNCTUATION)).split())


def _rank(pair: Pair, wanted: str) -> tuple[bool, int, bool] | None:
    """Scores a fit, lower being better: a whole name, then whole words, then all in one name."""
    names = [_searchable(name) for name in (pair.name, pair.player1, pair.player2)]
    text = f" {' '.join(names)} {_searchable(pair.reserve)} {_searchable(pair.club)} "
    words = [word for word in wanted.split() if word != str(pair.id)]  # as in "7 Os Ases"
    if not all(word in text for word in words):
        return None
    partial = sum((f" {word} " not in text) + (f" {word}" not in text) for word in words)
    scattered = not any(all(word in name for word in words) for name in names)
    return wanted not in names, partial, scattered


def _likelihood(state: MatchState) -> tuple[int, int]:
    """Sorts those at a table first, then the finished from the latest, then those to come."""
    if state.status is Status.FINISHED:
        return 1, -max((entry.id for entry in state.entries), default=0)
    return (0 if state.table else 2), 0
