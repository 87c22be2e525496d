"""Ctrl+Z: reversing the holder's own last action, unless somebody has since built on it."""

from collections import deque
from dataclasses import dataclass
from typing import Generic

from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Edit
from sueca_torneio.ledger.history import Commit
from sueca_torneio.ledger.kind import EventKind, S

_DEPTH = 100


class CannotUndo(Refusal):
    """Later changes rest on the action that was to be undone."""

    def __init__(self) -> None:
        super().__init__(
            _(
                "That cannot be undone, since later entries depend on it; "
                "correct it by hand instead."
            )
        )


@dataclass(slots=True)
class _Done:
    line: int
    commit: Commit
    built_on: bool = False


class UndoStack(Generic[S]):
    """The holder's latest actions, and whether anybody else has built on each."""

    def __init__(self, kind: EventKind[S]) -> None:
        self._kind = kind
        self._done: deque[_Done] = deque(maxlen=_DEPTH)

    def note(self, line: int, commit: Commit, *, own: bool) -> None:
        """Takes note of a commit, the holder's `own` or somebody else's."""
        if not own:
            for done in self._done:
                done.built_on |= self._kind.builds_on(commit.change, done.commit.change)
        elif commit.change.edits and not commit.change.action.is_aside:
            self._done.append(_Done(line, commit))

    def last(self) -> Change | None:
        """Returns the change that would be undone next."""
        return self._done[-1].commit.change if self._done else None

    def drop_last(self) -> None:
        """Forgets the last action, once it has been undone."""
        self._done.pop()

    def reversal(self, snapshot: S) -> tuple[int, Change]:
        """Returns the line to be undone, and the change that undoes it; or refuses."""
        if not self._done:
            raise Refusal(_("There is nothing to undo."))
        done = self._done[-1]
        if done.built_on:
            raise CannotUndo
        edits: list[Edit] = []
        touched = set()  # where one change touched a row twice, the first reversal prepares it
        for reverse in (edit.reversed() for edit in reversed(done.commit.edits)):
            if self._kind.outlives_undo(snapshot, reverse, edits):
                continue
            row = type(reverse.record), reverse.record.id
            if row not in touched and not snapshot.ledger.holds(reverse):
                raise CannotUndo
            touched.add(row)
            edits.append(reverse)
        change = done.commit.change
        facts = {**change.facts, "undone": change.action}
        return done.line, Change(Action.UNDO, tuple(edits), facts, alters_result=change.risky)
