"""What a change does to results that already stand, in sentences."""

from dataclasses import replace

from sueca_torneio.game.written_scores import write_sets
from sueca_torneio.language import _, ngettext
from sueca_torneio.language.text import listing
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.consequences import Altered, Consequences, Requalified, consequences
from sueca_torneio.tournament.matches import MatchState, Status, Vacancy
from sueca_torneio.tournament.records import MatchId
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names


def describe_consequences(before: Snapshot, after: Snapshot, found: Consequences) -> list[str]:
    """Returns a sentence for each effect on other matches, and then for each changed score."""
    return [*knock_ons(before, after, found), *rescorings(after, found)]


def rescorings(after: Snapshot, found: Consequences, match: int | None = None) -> list[str]:
    """Returns a sentence for each match whose score changes, or for the one `match`."""
    return [_rescored(after, each) for each in found.rescored if match in (None, each.after.id)]


def knock_ons(before: Snapshot, after: Snapshot, found: Consequences) -> list[str]:
    """Returns a sentence for each effect on other matches and stages."""
    stay = [_("The rounds that are already drawn stay as they were drawn.")]
    seated_first = sorted(found.pairs_changed, key=lambda each: not each.before.on_a_table)
    return [
        *(_with_other_pairs(before, after, altered) for altered in seated_first),
        *(stay if found.rounds_stay else []),
        *(describe_requalified(after, each) for each in found.requalified),
    ]


def describe_way_through(before: Snapshot, after: Snapshot, change: Change) -> list[str]:
    """Says which scores a change would keep for other pairs or erase, and what else it does."""
    kept, cleared = change.facts.get("kept", ()), change.facts.get("cleared", ())
    lines = [_kept(before, after, match) for match in kept]
    if cleared:
        erased = ngettext(
            "If you go on, the result of match {matches} is erased.",
            "If you go on, the results of matches {matches} are erased.",
            len(cleared),
        )
        lines.append(erased.format(matches=listing(cleared)))
    found = consequences(before, after)
    others = tuple(each for each in found.pairs_changed if each.after.id not in kept)
    return [*lines, *knock_ons(before, after, replace(found, pairs_changed=others))]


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


def _kept(before: Snapshot, after: Snapshot, match: int) -> str:
    old, new = before.states[MatchId(match)], after.states[MatchId(match)]
    came = (pair for pair, was in zip(new.pairs, old.pairs, strict=True) if pair != was)
    return _("If it was {pairs} that played match {match}, its {score} stands: {versus}.").format(
        pairs=listing(after.pairs[pair].title for pair in came),
        match=match,
        score=write_sets(new.recorded.sets_so_far),
        versus=names.versus(after, new),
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


def _with_other_pairs(before: Snapshot, after: Snapshot, altered: Altered) -> str:
    old, new = altered
    if new.status is Status.VOID:
        sentence = _("Match {match} will not be played.")
    else:
        sentence = _("Match {match} becomes {after}, in place of {before}.")
    text = sentence.format(
        match=new.id, before=names.versus(before, old), after=names.versus(after, new)
    )
    if old.on_a_table:
        text += " " + _("Play may have started at table {table}.").format(table=old.table)
    return text
