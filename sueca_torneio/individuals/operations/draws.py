"""Keeping, publishing or throwing away a draft, and taking a round's draw back."""

from collections.abc import Iterable

from sueca_torneio.individuals import partnerships
from sueca_torneio.individuals.draft import is_stale
from sueca_torneio.individuals.records import (
    ItalianaMatch,
    PlayerAdjustment,
    Round,
    RoundDraft,
    TieOrder,
)
from sueca_torneio.individuals.regulation import Game
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Edit, Record, add, remove
from sueca_torneio.tournament.operations.checks import long_text


def keep(snapshot: IndividualsSnapshot, draft: RoundDraft) -> Change:
    """Stores a new draft, or one that was changed by hand, so that nobody draws again unseen.

    Refuses one that is stale, and a second one while the first has not been thrown away.
    """
    stored = snapshot.stored_draft
    _refuse_stale(draft, snapshot)
    if stored and stored.id != draft.id:
        raise Refusal(_("There is already a draft; publish it, or throw it away first."))
    action = Action.CHANGE_DRAFT if stored else Action.DRAFT
    return Change(action, (Edit(stored, draft),), _facts(draft))


def publish(snapshot: IndividualsSnapshot, draft: RoundDraft) -> Change:
    """Makes a draft the next round. Refuses one that is stale."""
    _refuse_stale(draft, snapshot)
    ledger = snapshot.ledger
    details = draft.number, draft.seed, draft.method, draft.final, draft.resting, draft.ahead
    drawn = Round(ledger.new_id(Round), *details)
    matches: Iterable[Record]
    if snapshot.game is Game.PARTNERS:
        matches = partnerships.records_for(ledger, drawn, draft.tables)
    else:
        numbered = zip(ledger.new_ids(ItalianaMatch), draft.tables, strict=False)
        matches = (ItalianaMatch(number, drawn.number, seats) for number, seats in numbered)
    edits = (add(drawn), *map(add, matches), *map(remove, ledger.all(RoundDraft)))
    return Change(Action.DRAW, edits, _facts(draft))


def discard(snapshot: IndividualsSnapshot) -> Change:
    """Throws the stored draft away, which the history shows. Refuses if there is none."""
    if (draft := snapshot.stored_draft) is None:
        raise Refusal(_("There is no draft to throw away."))
    return Change(Action.DISCARD_DRAFT, (remove(draft),), _facts(draft))


def take_back(snapshot: IndividualsSnapshot, reason: str = "") -> Change:
    """Takes back the last round's draw, unless one of its matches has begun."""
    if not snapshot.rounds:
        raise Refusal(_("Nothing has been drawn yet, so there is no draw to take back."))
    ledger, last = snapshot.ledger, snapshot.rounds[len(snapshot.rounds)]
    for match in snapshot.by_round[last.number]:
        if match.begun:
            sentence = _("Match {match} has begun; clear its entries before taking the draw back.")
            raise Refusal(sentence.format(match=match.id))
    gone: list[Record] = [last, *partnerships.records_of(ledger, last.number)]
    gone += [match for match in ledger.all(ItalianaMatch) if match.round == last.number]
    gone += [] if last.final else ledger.all(TieOrder)
    without = snapshot.after([*map(remove, gone)])
    gone += [each for each in ledger.all(PlayerAdjustment) if not without.was_drawn(each.player)]
    return Change(Action.TAKE_BACK_DRAW, tuple(map(remove, gone)), _facts(last), long_text(reason))


def _refuse_stale(draft: RoundDraft, snapshot: IndividualsSnapshot) -> None:
    if is_stale(draft, snapshot):
        raise Refusal(_("The players or the results have changed since this draft; draw again."))


def _facts(drawn: Round | RoundDraft) -> dict[str, object]:
    return {"round": drawn.number, "final": drawn.final, "seed": drawn.seed, "method": drawn.method}
