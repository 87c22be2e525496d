"""Which lines of the history belong in the minutes, and how the tournament stood around each."""

import datetime as dt
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Edit, Record
from sueca_torneio.ledger.history import HistoryLine
from sueca_torneio.tournament import records
from sueca_torneio.tournament.snapshot import Snapshot

AT_ONCE = dt.timedelta(minutes=5)

# What results and rankings are worked out from. Names, tables and fees are left as they are now.
_AT_STAKE = (
    *(
        records.EventDetails,
        records.Draw,
        records.Entrant,
        records.Match,
        records.Lineup,
        records.Entry,
    ),
    *(records.Withdrawal, records.EarlyEnd, records.Adjustment, records.Settlement),
    records.Draft,
)
_DRAWS = Action.DRAFT, Action.DRAW
_MENDS_AN_ENTRY = Action.CORRECT_ENTRY, Action.AMEND_CLAIM, Action.TAKE_BACK_ENTRY


class Amendment(NamedTuple):
    """A correction or a decision, with the matches and the regulation before it and after."""

    line: HistoryLine
    before: Snapshot
    after: Snapshot


def amendments(snapshot: Snapshot, history: Iterable[HistoryLine]) -> list[Amendment]:
    """Returns the corrections and decisions in order, without the slips that were mended at once.

    It works back from `snapshot`, since a file that was rescued may have lost its first lines.
    """
    lines = sorted(history, key=lambda line: line.id)
    wanted = {line.id for line in _since_first_draw(_without_slips(lines)) if _is_amendment(line)}
    found: list[Amendment] = []
    later: list[Edit] = []
    for line in reversed(lines):
        if len(found) == len(wanted):
            break
        if line.id in wanted:
            after = _rewound(snapshot, later)
            snapshot, later = _rewound(after, _at_stake(line)[::-1]), []
            found.append(Amendment(line, snapshot, after))
        else:
            later += _at_stake(line)[::-1]
    return found[::-1]


def _is_amendment(line: HistoryLine) -> bool:
    reaches_others = "cleared" in line.facts or "kept" in line.facts
    explained = line.action is Action.RECORD and bool(line.reason)
    return line.action.is_correction or reaches_others or explained


def _since_first_draw(lines: Sequence[HistoryLine]) -> Sequence[HistoryLine]:
    """Drops the preparations: until a draw is seen, even in draft, nothing is at stake."""
    if not lines or lines[0].action is not Action.CREATE:
        return lines
    draws = *_DRAWS, Action.DISCARD_DRAFT
    return lines[next((n for n, line in enumerate(lines) if line.action in draws), len(lines)) :]


def _without_slips(lines: Iterable[HistoryLine]) -> list[HistoryLine]:
    """Drops what was reversed at once together with its reversal, and an entry's quick mending.

    A change with a reason is no slip. Nor is a draw: it is on record however soon it is undone.
    """
    kept: list[HistoryLine] = []
    for line in lines:
        edits = _at_stake(line)
        if not edits and line.action not in (Action.DISCARD_DRAFT, Action.RESTORE):
            continue
        index = _just_before(kept, line) if edits and not line.reason else None
        if index is not None and kept[index].action not in _DRAWS:
            earlier = _at_stake(kept[index])
            if {edit.reversed() for edit in edits} == set(earlier):
                del kept[index]
                continue
            if line.action in _MENDS_AN_ENTRY and any(e.after == edits[0].before for e in earlier):
                continue
        kept.append(line)
    return kept


def _just_before(kept: Sequence[HistoryLine], line: HistoryLine) -> int | None:
    """Finds the last line of a moment ago; for a line about one match, the last about that one."""
    for index in reversed(range(len(kept))):
        if abs(line.time - kept[index].time) > AT_ONCE:
            break
        if line.facts.get("match") in (None, kept[index].facts.get("match")):
            return index
    return None


def _at_stake(line: HistoryLine) -> list[Edit]:
    return [edit for edit in line.edits if isinstance(edit.record, _AT_STAKE)]


def _rewound(snapshot: Snapshot, newest_first: Iterable[Edit]) -> Snapshot:
    """Puts each record back as it was before these edits, whether or not `snapshot` has them."""
    oldest: dict[tuple[type[Record], int], Record | None] = {
        (type(edit.record), edit.record.id): edit.before for edit in newest_first
    }
    edits = (Edit(snapshot.ledger.by_id(kind).get(n), was) for (kind, n), was in oldest.items())
    return snapshot.after([edit for edit in edits if edit.before != edit.after])
