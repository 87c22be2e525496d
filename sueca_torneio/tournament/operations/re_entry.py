"""Re-entry: a beaten pair pays the fee for it, and is put back into a vacant place."""

from dataclasses import replace

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import fold
from sueca_torneio.ledger.changes import Change
from sueca_torneio.ledger.records import CASH, Payment, Purpose
from sueca_torneio.tournament.consolation import pairs_out
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.operations import late, payments
from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.records import PairNumber
from sueca_torneio.tournament.snapshot import Snapshot


def open_places(snapshot: Snapshot) -> list[tuple[MatchState, list[PairNumber]]]:
    """Returns each match with a vacant place that somebody could take, and the pairs that could.

    The earliest round comes first and, in it, the places that break up no match on a table.
    """
    seated = {pair for state in snapshot.due if state.table for pair in state.pairs}
    vacant = {state.id: state for state, _side in late.vacant_places(snapshot)}.values()
    in_order = sorted(vacant, key=lambda s: (s.match.round, not seated.isdisjoint(s.pairs), -s.id))
    places = ((state, late.beaten_before(snapshot, state)) for state in in_order)
    return [(state, pairs) for state, pairs in places if pairs]


def places_for(snapshot: Snapshot, number: int) -> list[MatchState]:
    """Returns the `open_places` that one pair could take. Refuses if there is none."""
    pair = snapshot.pair(number).id
    if places := [state for state, pairs in open_places(snapshot) if pair in pairs]:
        return places
    sentence = _("Pair {pair} is not out of a knockout, so it cannot re-enter.")
    if pair in pairs_out(snapshot):
        sentence = _("Pair {pair} is out, and the bracket has no vacant place that it can take.")
    raise Refusal(sentence.format(pair=pair))


def beaten_pair_of(snapshot: Snapshot, application: Application) -> PairNumber | None:
    """Returns the pair, out of a knockout, whose two players are being entered again."""
    if not any(stage.plan.can_put_back for stage in snapshot.stages[-1:]):
        return None
    typed = {fold(application.player1), fold(application.player2)}
    out = (snapshot.pairs[pair] for pair in sorted(pairs_out(snapshot)))
    return next((p.id for p in out if {fold(p.player1), fold(p.player2)} == typed), None)


def re_enter(
    snapshot: Snapshot, number: int, match: int | None = None, method: str | None = CASH
) -> Change:
    """Puts a pair back into `match`, or into the first of its `places_for`, and takes the fee.

    With no `method` of payment, the fee is left owing.
    """
    change = late.put_back(snapshot, match or places_for(snapshot, number)[0].id, number)
    fee = snapshot.registration.re_entry_fee_cents
    if not fee or method is None:
        return change
    paid = Payment(0, fee, Purpose.RE_ENTRY, number, payments.known_method(snapshot.books, method))
    return replace(change, edits=(*change.edits, *payments.added(snapshot.ledger, [paid])))
