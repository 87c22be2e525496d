"""Publishing a draw, throwing a draft away, and taking a draw back."""

from collections.abc import Iterable

from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Edit, Record, remove, update
from sueca_torneio.tournament.advance import Blocked
from sueca_torneio.tournament.draw.draft import Draft, is_stale
from sueca_torneio.tournament.operations.checks import long_text
from sueca_torneio.tournament.records import (
    Adjustment,
    Draw,
    EarlyEnd,
    Entrant,
    Match,
    RoundNote,
    Settlement,
)
from sueca_torneio.tournament.snapshot import Snapshot


def publish(snapshot: Snapshot, draft: Draft) -> Change:
    """Makes a draft the real draw. Refuses one that is stale."""
    if is_stale(draft, snapshot):
        raise Refusal(_("The pairs or the results have changed since this draft; draw again."))
    facts = {**_facts(draft.draw), "swaps": [list(swap) for swap in draft.swaps]}
    return Change(Action.DRAW, draft.edits, facts)


def discard(snapshot: Snapshot, draft: Draft) -> Change:
    """Notes in the history that a draft was thrown away, so that nobody redraws unseen."""
    return Change(Action.DISCARD_DRAFT, (), _facts(draft.draw), noteworthy=True)


def take_back(snapshot: Snapshot, reason: str = "") -> Change:
    """Takes back the last draw, unless one of its matches has begun."""
    if not snapshot.stages:
        raise Refusal(_("Nothing has been drawn yet, so there is no draw to take back."))
    ledger, draw = snapshot.ledger, snapshot.stages[-1].layout.draws[-1]
    matches = [match for match in ledger.all(Match) if match.draw == draw.id]
    if begun := [match.id for match in matches if snapshot.states[match.id].entries]:
        raise Blocked(begun)
    gone: list[Record] = [*matches, draw]
    gone += [end for end in ledger.all(EarlyEnd) if end.stage == draw.stage]
    gone += [each for each in ledger.all(Settlement) if each.stage == draw.stage]
    if draw.round == 1:
        gone += [each for each in ledger.all(Entrant) if each.stage == draw.stage]
        gone += [each for each in ledger.all(Adjustment) if each.stage == draw.stage]
    edits = (*map(remove, gone), *_rounds_closed(ledger.all(RoundNote), draw))
    return Change(Action.TAKE_BACK_DRAW, edits, _facts(draw), long_text(reason))


def _rounds_closed(notes: Iterable[RoundNote], draw: Draw) -> Iterable[Edit]:
    for note in notes:
        if note.stage == draw.stage and note.round >= draw.round:
            yield update(note, opened=False)


def _facts(draw: Draw) -> dict[str, object]:
    return {"stage": draw.stage, "round": draw.round, "seed": draw.seed, "method": draw.method}
