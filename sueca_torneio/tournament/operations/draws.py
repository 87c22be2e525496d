"""Keeping, publishing or throwing away a draft, and taking a draw back."""

from collections.abc import Iterable

from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Edit, Record, remove, update
from sueca_torneio.tournament.advance import Blocked
from sueca_torneio.tournament.draw.draft import is_stale, stored_draft
from sueca_torneio.tournament.operations.absences import dated_back
from sueca_torneio.tournament.operations.checks import long_text
from sueca_torneio.tournament.records import (
    Adjustment,
    Draft,
    Draw,
    EarlyEnd,
    Entrant,
    Match,
    RoundNote,
    Settlement,
    Substitution,
)
from sueca_torneio.tournament.snapshot import Snapshot


def keep(snapshot: Snapshot, draft: Draft) -> Change:
    """Stores a new draft, or one that was changed by hand, so that nobody draws again unseen.

    Refuses one that is stale, and a second one while the first has not been thrown away.
    """
    stored = stored_draft(snapshot)
    _refuse_stale(draft, snapshot)
    if stored and stored.id != draft.id:
        raise Refusal(_("There is already a draft; publish it, or throw it away first."))
    action = Action.CHANGE_DRAFT if stored else Action.DRAFT
    return Change(action, (Edit(stored, draft),), _draft_facts(draft))


def publish(snapshot: Snapshot, draft: Draft) -> Change:
    """Makes a draft the real draw. Refuses one that is stale."""
    _refuse_stale(draft, snapshot)
    edits = (*draft.edits, *map(remove, snapshot.ledger.all(Draft)))
    return Change(Action.DRAW, edits, _draft_facts(draft))


def discard(snapshot: Snapshot) -> Change:
    """Throws the stored draft away, which the final report lists. Refuses if there is none."""
    draft = stored_draft(snapshot)
    if draft is None:
        raise Refusal(_("There is no draft to throw away."))
    return Change(Action.DISCARD_DRAFT, (remove(draft),), facts_of(draft.draw))


def take_back(snapshot: Snapshot, reason: str = "", draw: Draw | None = None) -> Change:
    """Takes back `draw`, or else the latest stage's last, unless one of its matches has begun.

    Refuses to take back a stage from under its consolation bracket.
    """
    if not snapshot.stages:
        raise Refusal(_("Nothing has been drawn yet, so there is no draw to take back."))
    ledger, draw = snapshot.ledger, draw or snapshot.stages[-1].layout.draws[-1]
    consolation = snapshot.consolation
    if consolation and draw.round == 1 and draw.id < consolation.layout.draws[0].id:
        raise Refusal(_("The consolation bracket was drawn from this stage; take it back first."))
    matches = [match for match in ledger.all(Match) if match.draw == draw.id]
    if begun := [match.id for match in matches if snapshot.states[match.id].entries]:
        raise Blocked(begun)
    gone: list[Record] = [*matches, draw]
    gone += [each for each in ledger.all(Substitution) if each.match in {m.id for m in matches}]
    gone += [end for end in ledger.all(EarlyEnd) if end.stage == draw.stage]
    gone += [each for each in ledger.all(Settlement) if each.stage == draw.stage]
    if draw.round == 1:
        gone += [each for each in ledger.all(Entrant) if each.stage == draw.stage]
        gone += [each for each in ledger.all(Adjustment) if each.stage == draw.stage]
    edits = (
        *map(remove, gone),
        *_rounds_closed(ledger.all(RoundNote), draw),
        *dated_back(snapshot.withdrawals.values(), draw.stage),
    )
    return Change(Action.TAKE_BACK_DRAW, edits, facts_of(draw), long_text(reason))


def _rounds_closed(notes: Iterable[RoundNote], draw: Draw) -> Iterable[Edit]:
    for note in notes:
        if note.stage == draw.stage and note.round >= draw.round:
            yield update(note, opened=False)


def _refuse_stale(draft: Draft, snapshot: Snapshot) -> None:
    if is_stale(draft, snapshot):
        raise Refusal(_("The pairs or the results have changed since this draft; draw again."))


def _draft_facts(draft: Draft) -> dict[str, object]:
    return {**facts_of(draft.draw), "swaps": [list(swap) for swap in draft.swaps]}


def facts_of(draw: Draw) -> dict[str, object]:
    """Returns what the history keeps of a draw."""
    return {"stage": draw.stage, "round": draw.round, "seed": draw.seed, "method": draw.method}
