"""A judge's form as an operation on one match, and what that would do, in words."""

from dataclasses import replace
from typing import NamedTuple

from sueca_torneio.game.claims import lapses_at_next_deal, with_replay, without_ruling
from sueca_torneio.game.paper import needs_sheet_score
from sueca_torneio.game.plays import Claim, Play, Ruling, RunningScore
from sueca_torneio.game.written_scores import write_sets
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.advance import advance
from sueca_torneio.tournament.consequences import consequences
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.operations import entries
from sueca_torneio.tournament.permissions import Permissions
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.history.consequences import knock_ons
from sueca_torneio.views.match.cards import seat_names, who_does_what
from sueca_torneio.views.match.plays import describe_outcome, describe_play, titles_of
from sueca_torneio.views.match.questions import cautions
from sueca_torneio.web.judge import forms
from sueca_torneio.web.judge.forms import Form, JudgeAction, OnPaper


class SheetNeeded(Refusal):
    """A penalty would move a score that may be on paper, and the form does not give it."""

    def __init__(self) -> None:
        super().__init__(
            _("First say how the match stands, so that the penalty counts from there.")
        )


class Preview(NamedTuple):
    """What a form would do, and what must be read before it is confirmed."""

    lines: list[str]
    cautions: list[str]


def make_change(permissions: Permissions, match: int, form: Form) -> Change:
    """Turns a judge's form into a change, and refuses what that judge may not do."""
    snapshot, state, name = permissions.snapshot, permissions.match(match), permissions.judge.name
    match form.action:
        case JudgeAction.UNDO:
            permissions.check_undo(state)
            return entries.take_back(snapshot, match)
        case JudgeAction.DEALER:
            permissions.check_write(state)
            return entries.choose_dealer(snapshot, match, form.number("seat"))
        case JudgeAction.TRICKS:
            permissions.check_write(state)
            cards = _with_cards(snapshot, state, entries.waiting_claim(state), form).cards
            return entries.keep_tricks(snapshot, match, state.entries[-1].id, cards)
        case JudgeAction.RULE:
            permissions.check_write(state)
            claim = _with_cards(snapshot, state, entries.waiting_claim(state), form)
            ruling, on_sheet = form.option("ruling", Ruling), claim.on_sheet or form.on_sheet
            ruled = replace(claim, ruling=ruling, on_sheet=on_sheet)
            change = entries.rule(snapshot, match, ruled, name, _sheet(state, form))
            _require_sheet(state, ruled, form)
            return change
    play = forms.read_play(form, state.rules)
    permissions.check_write(state, play)
    if isinstance(play, Claim):
        play = _with_cards(snapshot, state, play, form)
    change = entries.record(snapshot, match, play, name, sheet=_sheet(state, form))
    _require_sheet(state, play, form)
    return change


def describe_saved(before: Snapshot, after: Snapshot, match: int, action: JudgeAction) -> str:
    """Says in a sentence what a judge's action did to the match."""
    old, new = before.match(match), after.match(match)
    match action:
        case JudgeAction.UNDO if without_ruling(old.plays[-1]):
            return _("The claim is pending again.")
        case JudgeAction.UNDO:
            undone = describe_play(old.plays[-1], titles_of(before, old), before.regulation.words)
            return _("Taken back: {entry}.").format(entry=undone)
        case JudgeAction.DEALER:
            return who_does_what(after, new)
        case JudgeAction.TRICKS:
            return _("The tricks are kept with the claim.")
    return describe_outcome(before, old, new.plays)


def preview_change(permissions: Permissions, match: int, form: Form) -> Preview:
    """Says what a form would do, before it is confirmed. It refuses as `make_change` does."""
    before = permissions.snapshot
    after = advance(before, make_change(permissions, match, form).edits).snapshot
    old, new = before.match(match), after.match(match)
    if form.action is JudgeAction.UNDO:
        undo, found = _preview_undo(before, old, new), consequences(before, after)
        if any(each.before.on_a_table for each in found.pairs_changed):
            undo.cautions.extend(knock_ons(before, after, found))
        return undo
    outcome = describe_saved(before, after, match, form.action)
    if form.action is JudgeAction.DEALER:
        return Preview([outcome], [])
    play = new.plays[-1]
    what = describe_play(play, titles_of(before, old), before.regulation.words)
    lines = [outcome] if outcome.startswith(what) else [what, outcome]
    new_claim = form.action is JudgeAction.CLAIM
    if new_claim and isinstance(play, Claim) and lapses_at_next_deal(play, old.score, old.rules):
        lines.append(_("Confirm only if the next deal has not begun."))
    return Preview(lines, cautions(before, old, play))


def _preview_undo(snapshot: Snapshot, old: MatchState, new: MatchState) -> Preview:
    play = old.plays[-1]
    lines = [describe_play(play, titles_of(snapshot, old), snapshot.regulation.words)]
    if new.score.sets_so_far != old.score.sets_so_far:
        score = write_sets(new.score.sets_so_far)
        lines.append(_("The score goes back to {score}.").format(score=score))
    if without_ruling(play):
        return Preview([*lines, _("The claim is pending again.")], [])
    has_tricks = isinstance(play, Claim) and play.cards
    return Preview(lines, [_("The tricks kept with the claim go too.")] if has_tricks else [])


def _with_cards(snapshot: Snapshot, state: MatchState, claim: Claim, form: Form) -> Claim:
    pack = state.rules.cards.pack
    deal = forms.read_tricks(form, pack)
    return with_replay(claim, deal, seat_names(snapshot, state), pack) if deal else claim


def _sheet(state: MatchState, form: Form) -> RunningScore | None:
    typed = form.text("paper") == OnPaper.TYPED
    return forms.read_running_score(form, state.rules) if typed else None


def _require_sheet(state: MatchState, play: Play, form: Form) -> None:
    earlier = state.plays[: state.score.pending]
    if form.text("paper") not in list(OnPaper) and needs_sheet_score(earlier, play, state.rules):
        raise SheetNeeded
