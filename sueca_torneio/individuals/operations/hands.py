"""Writing on the record of a match of sueca italiana. Plays name seats: see `Sitting.seat_of`."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sueca_torneio.game.validation import MAX_ENTRIES
from sueca_torneio.individuals.italiana import Foul, ItalianaPlay, TypedTotals, check_play
from sueca_torneio.individuals.records import ItalianaEntry
from sueca_torneio.individuals.sittings import ItalianaSitting
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Edit, add, remove, update
from sueca_torneio.tournament.operations.checks import (
    long_text,
    required_reason,
    short_text,
    within,
)
from sueca_torneio.tournament.operations.entries import changed_meanwhile

Operation = Callable[[IndividualsSnapshot], Change]


def record(
    snapshot: IndividualsSnapshot, match: int, play: ItalianaPlay, judge: str = "", reason: str = ""
) -> Change:
    """Adds a play to a match's record. Refuses an impossible one, and a hand after the last.

    Totals on a finished match correct it, and need the reason.
    """
    sitting = snapshot.italiana_match(match)
    play = _checked(snapshot, sitting, play)
    if sitting.finished and not isinstance(play, TypedTotals):
        sentence = _("Match {match} is finished; correct one of its entries instead.")
        raise Refusal(sentence.format(match=match))
    if sitting.finished and not long_text(reason):
        sentence = _("Match {match} already has a result; give a reason to correct it.")
        raise Refusal(sentence.format(match=match))
    if len(sitting.entries) >= MAX_ENTRIES:
        raise Refusal(_("A match takes at most {most} entries.").format(most=MAX_ENTRIES))
    entry = ItalianaEntry(snapshot.ledger.new_id(ItalianaEntry), match, play, short_text(judge))
    if not sitting.finished:
        return _change(Action.RECORD, sitting, [add(entry)], reason)
    change = _change(Action.CORRECT_RESULT, sitting, [add(entry)], reason)
    return replace(change, facts={**change.facts, "totals": sitting.score.totals})


def close(snapshot: IndividualsSnapshot, match: int, reason: str) -> Change:
    """Ends a match at its present totals, as when time is up or a player has to go."""
    sitting = snapshot.italiana_match(match)
    if sitting.finished:
        sentence = _("Match {match} is finished; correct one of its entries instead.")
        raise Refusal(sentence.format(match=match))
    return record(snapshot, match, TypedTotals(sitting.score.totals), "", required_reason(reason))


def correct(
    snapshot: IndividualsSnapshot,
    match: int,
    entry: int,
    play: ItalianaPlay | None,
    reason: str = "",
) -> Change:
    """Puts `play` in an entry's place, as the desk's own; None strikes the entry out.

    On a finished match it needs the reason.
    """
    sitting = snapshot.italiana_match(match)
    old = next((each for each in sitting.entries if each.id == entry), None)
    if old is None:
        raise Refusal(_("That entry is no longer on the match's record; look at the match again."))
    edit = remove(old)
    if play is not None:
        edit = update(old, play=_checked(snapshot, sitting, play), judge="")
    reason = required_reason(reason) if sitting.finished else reason
    return _change(Action.CORRECT_ENTRY, sitting, [edit], reason)


def correct_hand(
    snapshot: IndividualsSnapshot, match: int, number: int, play: ItalianaPlay, reason: str = ""
) -> Change:
    """Puts `play` in the place of the recorded hand with that `number`, or refuses if none has."""
    sitting = snapshot.italiana_match(match)
    for entry, step in zip(sitting.entries, sitting.score.steps, strict=True):
        if step.hand == number:
            return correct(snapshot, match, entry.id, play, reason)
    raise Refusal(_("This match has no recorded hand {hand}.").format(hand=number))


def take_back(snapshot: IndividualsSnapshot, match: int, reason: str = "") -> Change:
    """Takes back the match's last entry."""
    sitting = snapshot.italiana_match(match)
    if not sitting.entries:
        raise Refusal(_("Match {match} has no entry to take back.").format(match=match))
    return _change(Action.TAKE_BACK_ENTRY, sitting, [remove(sitting.entries[-1])], reason)


def clear(snapshot: IndividualsSnapshot, match: int, reason: str) -> Change:
    """Takes back all of a match's entries."""
    sitting = snapshot.italiana_match(match)
    edits = [*map(remove, sitting.entries)]
    return _change(Action.CLEAR_MATCH, sitting, edits, required_reason(reason))


def choose_dealer(snapshot: IndividualsSnapshot, match: int, seat: int) -> Change:
    """Sets the seat that deals the first hand."""
    sitting = snapshot.italiana_match(match)
    edit = update(sitting.record, dealer=within(seat, 0, len(sitting.players) - 1))
    return replace(_change(Action.CHOOSE_DEALER, sitting, [edit]), alters_result=False)


def if_unchanged(seen: ItalianaSitting, operation: Operation) -> Operation:
    """Wraps an operation so that it refuses if the match is no longer as it was `seen`."""

    def guarded(snapshot: IndividualsSnapshot) -> Change:
        if snapshot.italiana_match(seen.id).revision != seen.revision:
            raise changed_meanwhile()
        return operation(snapshot)

    return guarded


def _checked(
    snapshot: IndividualsSnapshot, sitting: ItalianaSitting, play: ItalianaPlay
) -> ItalianaPlay:
    check_play(play, len(sitting.players), sitting.rules, snapshot.regulation.shared.cards.pack)
    return replace(play, note=long_text(play.note)) if isinstance(play, Foul) else play


def _change(
    action: Action, sitting: ItalianaSitting, edits: Sequence[Edit], reason: str = ""
) -> Change:
    facts = {"match": sitting.id, "people": list(sitting.players)}
    return Change(action, tuple(edits), facts, long_text(reason), alters_result=sitting.finished)
