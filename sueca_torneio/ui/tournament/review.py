"""Shows what a change would do to results that stand, and asks before it is made."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.desk.kinds import Operation
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.advance import Blocked, advance
from sueca_torneio.tournament.consequences import consequences
from sueca_torneio.tournament.operations import corrections, entries
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.buttons import Look
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.tournament import ways
from sueca_torneio.ui.tournament.ways import Way, offer
from sueca_torneio.views.history.consequences import (
    describe_consequences,
    describe_way_through,
    knock_ons,
    rescorings,
)


def preview_change(snapshot: Snapshot, operation: Operation) -> list[str]:
    """Lists what a correction would change, or raises its refusal.

    Of the effects that `do_reviewed` will list and ask about, it says only that there are some.
    """
    after = snapshot.after(corrections.keeping_scores(snapshot, operation).edits)
    found, match = consequences(snapshot, after), operation(snapshot).facts.get("match")
    own = rescorings(after, found, match)
    others = [_affects_others() + "."] if found.reach_play else knock_ons(snapshot, after, found)
    return [*own, *others]


def do_reviewed(
    parent: QWidget, session: Session, operation: Operation, *, scores_shown: bool = False
) -> bool:
    """Does an operation after showing its consequences; False if the organiser went back.

    It raises any refusal but `Blocked`, for which it offers to keep or clear the scores in the way.
    With `scores_shown` it asks only if play is affected. In a dialog it asks as `offer` does.
    """
    before = session.snapshot
    try:
        change = operation(before)
        after = advance(before, change.edits).snapshot
    except Blocked as blocked:
        return _offer_ways_through(parent, session, operation, blocked)
    found = consequences(before, after)
    others = knock_ons(before, after, found)
    lines = others if scores_shown else describe_consequences(before, after, found)
    if not lines or (scores_shown and not found.reach_play):
        session.do(operation)
        return True
    title = _affects_others() if others and _corrects(change) else _("What this changes")
    way = Way(_("Make the change"), lines, partial(_do, session, operation, before), Look.PRIMARY)
    return offer(parent, title, [way])


def swap_result(parent: QWidget, session: Session, match: int) -> None:
    """Gives each pair of a match the other's score. It asks only if other matches are affected."""
    with showing_problems(parent):
        swap = partial(corrections.swap_result, match=match)
        unchanged = entries.if_unchanged(session.snapshot.match(match), swap)
        do_reviewed(parent, session, unchanged, scores_shown=True)


def undo_reviewed(parent: QWidget, session: Session) -> None:
    """Takes back the window's last change, asking first if that breaks up a match on a table."""
    before, last = session.snapshot, session.desk.undoable()
    edits = [edit.reversed() for edit in reversed(last.edits)] if last else []
    after = before.after(edits) if all(map(before.ledger.holds, edits)) else before
    found = consequences(before, after)
    if found.broken_up:
        way = Way(_("Undo"), knock_ons(before, after, found), session.undo, Look.PRIMARY)
        offer(parent, _("Undoing this affects other matches"), [way])
    else:
        session.undo()


def shortened(lines: list[str]) -> str:
    """Joins lines, and ends a long list with how many more there are."""
    return "\n".join(ways.shortened(lines, 12))


def _offer_ways_through(
    parent: QWidget, session: Session, operation: Operation, blocked: Blocked
) -> bool:
    before = session.snapshot

    def way(verb: str, through: Operation, look: Look) -> Way:
        change = through(before)
        lines = describe_way_through(before, advance(before, change.edits).snapshot, change)
        return Way(verb, lines, partial(_do, session, through, before), look)

    clearing = partial(corrections.clearing_the_way, operation=operation, blocked=blocked.matches)
    offered = [way(_("Erase and go on"), clearing, Look.DANGER)]
    try:
        corrects = _corrects(operation(before))
    except Blocked:
        corrects = False
    keeping = partial(corrections.keeping_scores, operation=operation)
    if corrects and "kept" in keeping(before).facts:
        offered.insert(0, way(_("Keep the score"), keeping, Look.PLAIN))
    return offer(parent, _affects_others() if corrects else _("What this changes"), offered)


def _do(session: Session, operation: Operation, asked_about: Snapshot) -> None:
    """Does the operation, unless it now disturbs a match that the question did not name."""

    def as_agreed(snapshot: Snapshot) -> Change:
        change = operation(snapshot)
        if snapshot is not asked_about:
            agreed = _disturbed(asked_about, operation(asked_about))
            if unasked := _disturbed(snapshot, change) - agreed:
                sentence = _("Match {match} has moved on meanwhile; look again before going on.")
                raise Refusal(sentence.format(match=min(unasked)[0]))
        return change

    session.do(as_agreed)


def _disturbed(snapshot: Snapshot, change: Change) -> set[tuple[int, str]]:
    """Returns each match that the change breaks up, clears or gives to other pairs, and which."""
    seated = consequences(snapshot, snapshot.after(change.edits)).broken_up
    listed = {how: change.facts.get(how, ()) for how in ("cleared", "kept")}
    listed["broken up"] = [each.before.id for each in seated]
    return {(match, how) for how, matches in listed.items() for match in matches}


def _corrects(change: Change) -> bool:
    return corrections.mends_a_slip(change)


def _affects_others() -> str:
    return _("This correction affects other matches")
