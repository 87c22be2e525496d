"""What a change does to results that already stand, in sentences."""

from sueca_torneio.language import _
from sueca_torneio.language.text import listing
from sueca_torneio.tournament.consequences import Altered, Consequences, Requalified
from sueca_torneio.tournament.matches import MatchState, Status, Vacancy
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names


def describe_consequences(before: Snapshot, after: Snapshot, found: Consequences) -> list[str]:
    """Returns a sentence for each changed score, and then for each effect that follows."""
    return [*rescorings(after, found), *knock_ons(before, after, found)]


def rescorings(after: Snapshot, found: Consequences) -> list[str]:
    """Returns a sentence for each match whose score changes."""
    return [_rescored(after, altered) for altered in found.rescored]


def knock_ons(before: Snapshot, after: Snapshot, found: Consequences) -> list[str]:
    """Returns a sentence for each effect on other matches and stages."""
    stay = [_("The rounds that are already drawn stay as they were drawn.")]
    return [
        *(_repaired(before, after, altered) for altered in found.pairs_changed),
        *(stay if found.rounds_stay else []),
        *(describe_requalified(after, each) for each in found.requalified),
    ]


def describe_requalified(snapshot: Snapshot, change: Requalified) -> str:
    """Says which pairs should and should not be in a stage that is already drawn."""
    return _(
        "Stage {stage} no longer agrees with the results before it. Should be in it: {missing}. "
        "Should not: {extra}. It stays as drawn unless its draw is taken back."
    ).format(
        stage=change.stage,
        missing=listing(names.pair_label(snapshot, pair) for pair in change.should_be_in) or "–",
        extra=listing(names.pair_label(snapshot, pair) for pair in change.should_be_out) or "–",
    )


def _rescored(snapshot: Snapshot, altered: Altered) -> str:
    return _("Match {match}: from {before} to {after}.").format(
        match=altered.after.id,
        before=_standing(snapshot, altered.before),
        after=_standing(snapshot, altered.after),
    )


def _standing(snapshot: Snapshot, state: MatchState) -> str:
    if state.status is not Status.FINISHED:
        note = _("unfinished")
    elif isinstance(state.winner, Vacancy):
        note = _("no winner")
    else:
        note = _("winner: {pair}").format(pair=snapshot.pairs[state.winner].title)
    return f"{names.result_text(state) or '0–0'} ({note})"


def _repaired(before: Snapshot, after: Snapshot, altered: Altered) -> str:
    old, new = altered
    if new.status is Status.VOID:
        sentence = _("Match {match} will not be played.")
    else:
        sentence = _("Match {match} becomes {after}, in place of {before}.")
    text = sentence.format(
        match=new.id, before=names.versus(before, old), after=names.versus(after, new)
    )
    if old.table and old.status is Status.READY:
        text += " " + _("Play may have started at table {table}.").format(table=old.table)
    return text
