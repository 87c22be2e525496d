"""What a change does to results that already stand, in sentences."""

from dataclasses import replace

from sueca_torneio.game.plays import SIDES
from sueca_torneio.game.written_scores import write_sets
from sueca_torneio.language import _, ngettext
from sueca_torneio.language.text import listing
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.consequences import Altered, Consequences, Requalified, consequences
from sueca_torneio.tournament.matches import MatchState, Status, Vacancy
from sueca_torneio.tournament.operations.late import open_byes
from sueca_torneio.tournament.records import CONSOLATION, MatchId
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names

_MOST_NAMED = 8


def describe_consequences(before: Snapshot, after: Snapshot, found: Consequences) -> list[str]:
    """Returns a sentence for each effect on other matches, and then for each changed score."""
    again = (_("Stage {stage} will no longer be over.").format(stage=n) for n in found.reopened)
    return [*knock_ons(before, after, found), *again, *rescorings(after, found)]


def rescorings(after: Snapshot, found: Consequences, match: int | None = None) -> list[str]:
    """Returns a sentence for each match whose score changes, or for the one `match`.

    Those with another winner come first, since a long list is cut short.
    """
    altered = sorted(found.rescored, key=lambda each: each.before.winner == each.after.winner)
    return [_rescored(after, each) for each in altered if match in (None, each.after.id)]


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
    """Says how a drawn stage now differs from what the results before it give."""
    opening = _("Stage {stage} no longer agrees with the results before it.")
    if change.stage == CONSOLATION:
        opening = _("The consolation bracket no longer agrees with who is out.")
    sentences = [opening.format(stage=change.stage)]
    for sentence, pairs in (
        (_("Should be in it: {pairs}."), change.should_be_in),
        (_("Should not: {pairs}."), change.should_be_out),
        (_("Now in another order, the best first: {pairs}."), change.overtaken),
    ):
        labels = [names.pair_label(snapshot, pair) for pair in pairs]
        if len(labels) > _MOST_NAMED:
            labels[_MOST_NAMED:] = ["…"]
        if labels:
            sentences.append(sentence.format(pairs=listing(labels)))
    return " ".join([*sentences, _("It stays as drawn unless its draw is taken back.")])


def describe_late_place(before: Snapshot, after: Snapshot, pair: int) -> list[str]:
    """Says whom a late pair would play, and which match on a table that would break up."""
    found = consequences(before, after)
    sentence = _("{versus} is broken up. Choose this only if play has not begun at table {table}.")
    return [
        *(
            sentence.format(versus=names.versus(before, old), table=old.table)
            for old, _new in found.broken_up
        ),
        *(
            _("New match: {versus}.").format(versus=names.versus(after, state))
            for state in after.matches_of(pair)
            if len(state.pairs) == 2
        ),
    ]


def describe_open_bye(snapshot: Snapshot, pair: int) -> str:
    """Says that a pair which sits a round out could play the one with the bye; or nothing."""
    sentence = _("{pair} can play in this round after all, against {rival}, which has the bye.")
    for bye in open_byes(snapshot, pair)[:1]:
        rival = snapshot.pairs[bye.pairs[0]].title
        return sentence.format(pair=snapshot.pairs[pair].title, rival=rival)
    return ""


def describe_byes_taken(before: Snapshot, after: Snapshot) -> str:
    """Says which bye has become a match, and where it is played; or nothing."""
    byes = (after.states.get(state.id) for state in before.matches if state.is_bye)
    for state in (each for each in byes if each and len(each.pairs) == 2):
        match = _("New match: {versus}.").format(versus=names.versus(after, state))
        return f"{match} {names.table_label(state.table)}".strip()
    return ""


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
    sides = [side for side in SIDES if old.sides[side] != new.sides[side]]
    was, now = names.versus(before, old), names.versus(after, new)
    if new.status is Status.VOID:
        sentence = _("Match {match} will not be played.")
    elif len(sides) == 1 and not old.is_bye:
        sentence = _("Match {match}: {after} in place of {before}.")
        was, now = names.side_title(before, old, *sides), names.side_title(after, new, *sides)
    else:
        sentence = _("Match {match} becomes {after}, in place of {before}.")
    text = sentence.format(match=new.id, before=was, after=now)
    if old.on_a_table:
        text += " " + _("Play may have started at table {table}.").format(table=old.table)
    return text
