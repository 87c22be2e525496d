"""Corrections that can reach later matches: a reversed result, and the matches in its way."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sueca_torneio.game.plays import (
    Claim,
    ClosingScore,
    MarksHand,
    NoShow,
    Offence,
    Play,
    PointsHand,
    Side,
    TypedScore,
    WholeScore,
)
from sueca_torneio.game.score import Ending
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, update
from sueca_torneio.tournament.advance import misattributed
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.operations.checks import long_text
from sueca_torneio.tournament.operations.entries import clearing_edits, is_writable, writable
from sueca_torneio.tournament.records import Entry, Lineup, MatchId
from sueca_torneio.tournament.snapshot import Snapshot

_DECIDED_BY = {Ending.TYPED: TypedScore, Ending.CLOSED: ClosingScore, Ending.NO_SHOW: NoShow}


def can_swap(state: MatchState) -> bool:
    """Whether the match has a winner by its own entries, which could be the wrong way round."""
    return state.status is Status.FINISHED and state.score.winner is not None and is_writable(state)


def swap_result(snapshot: Snapshot, match: int, reason: str = "") -> Change:
    """Gives each pair the other's score, and refuses a match that has no winner.

    Where one entry decides the match, only that is turned round; otherwise all of them are.
    """
    state = writable(snapshot, match)
    if not can_swap(state):
        sentence = _("Match {match} has no winner, so there is no result to swap.")
        raise Refusal(sentence.format(match=match))
    turned = state.entries
    if state.score.ending in _DECIDED_BY:
        turned = tuple(e for e in turned if type(e.play) is _DECIDED_BY[state.score.ending])[-1:]
    edits = tuple(update(entry, play=_turned_round(entry.play), judge="") for entry in turned)
    facts = {"match": state.id, "pairs": list(state.pairs)}
    return Change(Action.SWAP_RESULT, edits, facts, long_text(reason), alters_result=True)


def clearing_the_way(
    snapshot: Snapshot, operation: Callable[[Snapshot], Change], blocked: Sequence[MatchId] = ()
) -> Change:
    """Makes the change after clearing the matches in its way, and those in theirs.

    `blocked` are the matches for which the operation itself would refuse.
    """
    return _past_blockers(snapshot, operation, blocked, keep=False)


def keeping_scores(snapshot: Snapshot, operation: Callable[[Snapshot], Change]) -> Change:
    """Makes a correction, and leaves each later match's score to the pairs that are now in it.

    That is for when the right pairs played, under the wrong names. A match that is left without
    two pairs is cleared. Its facts list the matches `kept` and `cleared`.
    """
    return _past_blockers(snapshot, operation, (), keep=True)


def mends_a_slip(change: Change) -> bool:
    """Whether a change could mean that later matches were played under the wrong names."""
    rewrites = any(isinstance(edit.record, Entry) for edit in change.edits)
    return rewrites or change.action is Action.REPLACE_IN_CONSOLATION


def _past_blockers(
    snapshot: Snapshot,
    operation: Callable[[Snapshot], Change],
    blocked: Sequence[MatchId],
    *,
    keep: bool,
) -> Change:
    cleared = [*blocked]
    while True:
        edits = [edit for match in cleared for edit in clearing_edits(snapshot, match)]
        emptied = snapshot.after(edits)
        change = operation(emptied)
        after = emptied.after(change.edits)
        corrects = keep and mends_a_slip(change)
        in_the_way = misattributed(after)
        kept = [match for match in in_the_way if corrects and len(after.states[match].pairs) == 2]
        if kept == in_the_way:
            break
        cleared += (match for match in in_the_way if match not in kept)
    if not cleared and not kept:
        return change
    edits += change.edits
    for lineup in (each for each in after.ledger.all(Lineup) if each.match in kept):
        first, second = after.states[lineup.match].pairs
        edits.append(update(lineup, first=first, second=second))
    affected = {"cleared": sorted(cleared), "kept": kept}
    facts = {**change.facts, **{name: found for name, found in affected.items() if found}}
    return replace(change, edits=tuple(edits), facts=facts, alters_result=True)


def _turned_round(play: Play) -> Play:
    if isinstance(play, PointsHand):
        return replace(play, points=play.both[Side.SECOND])
    if isinstance(play, MarksHand | NoShow) and play.side is not None:
        return replace(play, side=play.side.other)
    if isinstance(play, Claim | Offence):
        return replace(play, against=play.against.other)
    if isinstance(play, WholeScore):
        return replace(play, sets=tuple((second, first) for first, second in play.sets))
    return play
