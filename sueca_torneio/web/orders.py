"""A judge's form as an operation on one match, and what that would do, in words."""

from dataclasses import replace

from sueca_torneio.game.entries import Claim, Ruling
from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.advance import advance
from sueca_torneio.tournament.ledger import Change
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.operations import entries
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names
from sueca_torneio.views.cards import seat_names, who_does_what
from sueca_torneio.views.plays import describe_play, foretell, titles_of
from sueca_torneio.web.forms import Action, Form, read_play, with_tricks
from sueca_torneio.web.remit import OutOfRemit, Remit


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__(
            _(
                "Somebody else has written on this match in the meantime; "
                "look at the score, and enter yours again only if it is missing."
            )
        )


def carry_out(remit: Remit, match: int, revision: int, form: Form) -> Change:
    """`revision` is the match's when the judge began to fill in the form."""
    snapshot, state, name = remit.snapshot, remit.match(match), remit.judge.name
    if state.revision != revision:
        raise Stale
    if form.action is Action.UNDO:
        if not remit.may_undo(state):
            raise OutOfRemit(_("Only the organiser can take that entry back."))
        return entries.take_back(snapshot, match)
    if state.status is not Status.READY:
        raise OutOfRemit(_("This match is finished; only the organiser can change it."))
    match form.action:
        case Action.DEALER:
            return entries.choose_dealer(snapshot, match, form.number("seat"))
        case Action.TRICKS:
            cards = _pending(snapshot, state, form).cards
            return entries.keep_tricks(snapshot, match, state.entries[-1].id, cards)
        case Action.RULE:
            ruled = replace(_pending(snapshot, state, form), ruling=form.option("ruling", Ruling))
            return entries.rule(snapshot, match, ruled, name)
    return entries.record(snapshot, match, read_play(form, state.rules), name)


def effect(before: Snapshot, after: Snapshot, match: int, action: Action) -> str:
    old, new = before.match(match), after.match(match)
    match action:
        case Action.UNDO:
            undone = describe_play(old.plays[-1], titles_of(before, old), before.regulation.words)
            return _("Taken back: {entry}.").format(entry=undone)
        case Action.DEALER:
            return who_does_what(after, new)
        case Action.TRICKS:
            return _("The tricks are kept with the claim.")
    return foretell(before, old, new.plays)


def foresee(remit: Remit, match: int, revision: int, form: Form) -> list[str]:
    """What the judge reads before confirming. It refuses whatever `carry_out` would."""
    before = remit.snapshot
    after = advance(before, carry_out(remit, match, revision, form).edits).snapshot
    old, new = before.match(match), after.match(match)
    play = (old if form.action is Action.UNDO else new).plays[-1]
    lines = [describe_play(play, titles_of(before, old), before.regulation.words)]
    if form.action is Action.UNDO:
        score = names.result_text(new) or "0–0"
        return [*lines, _("The score goes back to {score}.").format(score=score)]
    outcome = effect(before, after, match, form.action)
    lines = [outcome] if outcome.startswith(lines[0]) else [*lines, outcome]
    on_recorded_hand = isinstance(play, Claim) and play.hand and not play.on_sheet
    if on_recorded_hand and form.action is Action.CLAIM and not old.rules.renuncia.late_claims:
        lines.append(_("Confirm only if the next deal has not begun."))
    return lines


def _pending(snapshot: Snapshot, state: MatchState, form: Form) -> Claim:
    if state.pending_claim is None:
        raise Refusal(_("Match {match} has no claim waiting for a ruling.").format(match=state.id))
    players = seat_names(snapshot, state)
    return with_tricks(state.pending_claim, form, state.rules.cards.pack, players)
