"""Ctrl+Z: reversing the holder's own last action, unless somebody has since built on it."""

from collections import deque
from dataclasses import dataclass

from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Edit
from sueca_torneio.ledger.history import Commit
from sueca_torneio.tournament.records import Entry, Event, Seating
from sueca_torneio.tournament.snapshot import Snapshot

_DEPTH = 100


@dataclass(slots=True)
class _Action:
    line: int
    commit: Commit
    matches: set[int]
    rescores: bool
    built_on: bool = False


class OwnActions:
    def __init__(self) -> None:
        self._actions: deque[_Action] = deque(maxlen=_DEPTH)

    def note(self, line: int, commit: Commit, *, own: bool) -> None:
        if not own:
            matches = _matches_of(commit.change)
            for action in self._actions:
                if matches and (action.rescores or not matches.isdisjoint(action.matches)):
                    action.built_on = True
        elif commit.change.edits:
            self._actions.append(
                _Action(line, commit, _matches_of(commit.change), _rescores(commit))
            )

    def last(self) -> Change | None:
        return self._actions[-1].commit.change if self._actions else None

    def drop_last(self) -> None:
        self._actions.pop()

    def reversal(self, snapshot: Snapshot) -> tuple[int, Change]:
        """The line to be undone, and the change that undoes it."""
        if not self._actions:
            raise Refusal(_("There is nothing to undo."))
        action = self._actions[-1]
        change, ledger = action.commit.change, snapshot.ledger
        if action.built_on:
            raise cannot_undo()
        edits: list[Edit] = []
        for edit in reversed(action.commit.edits):
            reverse = edit.reversed()
            if isinstance(edit.record, Seating):
                # Tables are given again afterwards, so one that has moved on is let be.
                if not ledger.holds(reverse) or _must_stay(reverse, snapshot, edits):
                    continue
            elif not ledger.holds(reverse) and not _follows(reverse, edits):
                raise cannot_undo()
            edits.append(reverse)
        facts = {**change.facts, "undone": change.action}
        return action.line, Change(Action.UNDO, tuple(edits), facts, alters_result=change.risky)


def cannot_undo() -> Refusal:
    return Refusal(
        _("That cannot be undone, since later entries depend on it; correct it by hand instead.")
    )


def _matches_of(change: Change) -> set[int]:
    written = (edit.record.match for edit in change.edits if isinstance(edit.record, Entry))
    return {change.facts.get("match", 0), *written} - {0}


def _rescores(commit: Commit) -> bool:
    """Whether it changed the regulation, under which every later entry was then made."""
    return any(
        isinstance(edit.before, Event)
        and isinstance(edit.after, Event)
        and edit.before.regulation != edit.after.regulation
        for edit in commit.change.edits
    )


def _follows(edit: Edit, earlier: list[Edit]) -> bool:
    """Whether one change touched this row twice, so that an earlier reversal prepares it."""
    same = (type(edit.record), edit.record.id)
    return any((type(each.record), each.record.id) == same for each in earlier)


def _must_stay(reverse: Edit, snapshot: Snapshot, earlier: list[Edit]) -> bool:
    """A match that has begun keeps its table, and no match is seated twice."""
    assert isinstance(reverse.record, Seating)
    state = snapshot.states.get(reverse.record.match)
    if state is None:
        return False
    if reverse.after is None:
        return bool(state.entries)
    freed = any(
        isinstance(each.before, Seating) and each.before.match == state.id and not each.after
        for each in earlier
    )
    return reverse.before is None and state.table is not None and not freed
