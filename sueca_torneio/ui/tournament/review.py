"""Shows what a change would do to results that stand, and asks before it is made."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from sueca_torneio.desk.kinds import Operation
from sueca_torneio.language import _, ngettext
from sueca_torneio.language.text import listing
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.advance import Blocked, advance
from sueca_torneio.tournament.consequences import consequences
from sueca_torneio.tournament.operations.entries import with_blockers_cleared
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.boxes import ask
from sueca_torneio.ui.session import Session
from sueca_torneio.views.history.consequences import describe_consequences, knock_ons

_MOST_LINES = 12


def preview_change(snapshot: Snapshot, operation: Operation) -> list[str]:
    """Lists an operation's consequences, a sentence each, or raises its refusal."""
    try:
        after = advance(snapshot, operation(snapshot).edits).snapshot
    except Blocked as blocked:
        return [_must_be_cleared(blocked.matches)]
    return describe_consequences(snapshot, after, consequences(snapshot, after))


def do_reviewed(
    parent: QWidget, session: Session, operation: Operation, *, scores_shown: bool = False
) -> bool:
    """Does an operation after showing its consequences; False if the organiser went back.

    It raises any refusal but `Blocked`, for which it offers to clear the matches in the way. With
    `scores_shown` the caller has already shown the new score, and it asks only about other matches.
    """
    before = session.snapshot
    try:
        after = advance(before, operation(before).edits).snapshot
    except Blocked as blocked:
        return _clear_the_way(parent, session, operation, blocked)
    describe = knock_ons if scores_shown else describe_consequences
    lines = describe(before, after, consequences(before, after))
    if lines and not ask(parent, _("What this changes"), shortened(lines), _("Make the change")):
        return False
    session.do(operation)
    return True


def shortened(lines: list[str]) -> str:
    """Joins lines, and ends a long list with how many more there are."""
    more = len(lines) - _MOST_LINES
    if more > 1:
        lines = [*lines[:_MOST_LINES], _("And {count} more.").format(count=more)]
    return "\n".join(lines)


def _must_be_cleared(matches: Sequence[int]) -> str:
    return ngettext(
        "Match {matches} has begun, and going on clears its entries. They stay in the history.",
        "Matches {matches} have begun, and going on clears their entries. "
        "They stay in the history.",
        len(matches),
    ).format(matches=listing(matches))


def _clear_the_way(
    parent: QWidget, session: Session, operation: Operation, blocked: Blocked
) -> bool:
    def clearing(snapshot: Snapshot) -> Change:
        return with_blockers_cleared(snapshot, operation, blocked.matches)

    cleared = clearing(session.snapshot).facts["cleared"]
    text = shortened([_must_be_cleared(cleared), "", *preview_change(session.snapshot, clearing)])
    if not ask(parent, _("Matches are in the way"), text, _("Clear and go on"), danger=True):
        return False

    def as_agreed(snapshot: Snapshot) -> Change:
        change = clearing(snapshot)
        if unasked := sorted({*change.facts["cleared"]} - {*cleared}):
            raise Blocked(unasked)
        return change

    session.do(as_agreed)
    return True
