"""A judge's form as an operation on one match, and what that would do, in words."""

from dataclasses import replace

from sueca_torneio.game.claims import lapses_at_next_deal, with_replay
from sueca_torneio.game.plays import Claim, Ruling
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.advance import advance
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.operations import entries
from sueca_torneio.tournament.permissions import Permissions
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names
from sueca_torneio.views.match.cards import seat_names, who_does_what
from sueca_torneio.views.match.plays import describe_outcome, describe_play, titles_of
from sueca_torneio.web.judge.forms import Form, JudgeAction, read_play, read_tricks


class StaleMatch(Refusal):
    """The match was written on after the judge began to fill in the form."""

    def __init__(self) -> None:
        super().__init__(
            _(
                "Somebody else has written on this match in the meantime; "
                "look at the score, and enter yours again only if it is missing."
            )
        )


def make_change(permissions: Permissions, match: int, revision: int, form: Form) -> Change:
    """Turns a judge's form into a change, and refuses what that judge may not do.

    `revision` is the match's when the judge began to fill in the form.
    """
    snapshot, state, name = permissions.snapshot, permissions.match(match), permissions.judge.name
    if state.revision != revision:
        raise StaleMatch
    if form.action is JudgeAction.UNDO:
        permissions.check_undo(state)
        return entries.take_back(snapshot, match)
    permissions.check_write(state)
    match form.action:
        case JudgeAction.DEALER:
            return entries.choose_dealer(snapshot, match, form.number("seat"))
        case JudgeAction.TRICKS:
            cards = _pending(snapshot, state, form).cards
            return entries.keep_tricks(snapshot, match, state.entries[-1].id, cards)
        case JudgeAction.RULE:
            ruled = replace(_pending(snapshot, state, form), ruling=form.option("ruling", Ruling))
            return entries.rule(snapshot, match, ruled, name)
    return entries.record(snapshot, match, read_play(form, state.rules), name)


def describe_saved(before: Snapshot, after: Snapshot, match: int, action: JudgeAction) -> str:
    """Says in a sentence what a judge's action did to the match."""
    old, new = before.match(match), after.match(match)
    match action:
        case JudgeAction.UNDO:
            undone = describe_play(old.plays[-1], titles_of(before, old), before.regulation.words)
            return _("Taken back: {entry}.").format(entry=undone)
        case JudgeAction.DEALER:
            return who_does_what(after, new)
        case JudgeAction.TRICKS:
            return _("The tricks are kept with the claim.")
    return describe_outcome(before, old, new.plays)


def preview_change(permissions: Permissions, match: int, revision: int, form: Form) -> list[str]:
    """Says what a form would do, before it is confirmed. It refuses as `make_change` does."""
    before = permissions.snapshot
    after = advance(before, make_change(permissions, match, revision, form).edits).snapshot
    old, new = before.match(match), after.match(match)
    play = (old if form.action is JudgeAction.UNDO else new).plays[-1]
    lines = [describe_play(play, titles_of(before, old), before.regulation.words)]
    if form.action is JudgeAction.UNDO:
        score = names.result_text(new) or "0–0"
        return [*lines, _("The score goes back to {score}.").format(score=score)]
    outcome = describe_saved(before, after, match, form.action)
    lines = [outcome] if outcome.startswith(lines[0]) else [*lines, outcome]
    new_claim = form.action is JudgeAction.CLAIM
    if new_claim and isinstance(play, Claim) and lapses_at_next_deal(play, old.score, old.rules):
        lines.append(_("Confirm only if the next deal has not begun."))
    return lines


def _pending(snapshot: Snapshot, state: MatchState, form: Form) -> Claim:
    claim, pack = entries.waiting_claim(state), state.rules.cards.pack
    deal = read_tricks(form, pack)
    return with_replay(claim, deal, seat_names(snapshot, state), pack) if deal else claim
