"""Writing on a match's record: new entries, rulings, corrections, and taking entries back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import cast

from sueca_torneio.game.claims import without_ruling
from sueca_torneio.game.paper import score_on_record
from sueca_torneio.game.plays import (
    Claim,
    ClosingScore,
    Hand,
    NoShow,
    Offence,
    OffenceKind,
    Play,
    Ruling,
    RunningScore,
    Sanction,
    Side,
    TypedScore,
)
from sueca_torneio.game.scoring import takes_a_number
from sueca_torneio.game.validation import check_entry, check_new_entry
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Edit, add, remove, update
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.operations.checks import (
    long_text,
    required_reason,
    short_text,
    within,
)
from sueca_torneio.tournament.records import Entry, Lineup, MatchId, PairNumber
from sueca_torneio.tournament.snapshot import Snapshot


def record(
    snapshot: Snapshot,
    match: int,
    play: Play,
    judge: str = "",
    reason: str = "",
    *,
    sheet: RunningScore | None = None,
) -> Change:
    """Adds a play to a match's record, and refuses one that cannot follow what is there.

    A score or a no-show on a finished match corrects it, and needs the reason. `sheet` is how a
    match on paper stood just before a penalty, and is recorded ahead of it.
    """
    state, play = writable(snapshot, match), _cleaned(play)
    plays = [*_sheet_if_news(state.plays, sheet, state), play]
    check_new_entry([*state.plays, *plays[:-1]], play, state.rules)
    corrects = state.status is Status.FINISHED and needs_reason(state, type(play))
    if corrects and not long_text(reason):
        sentence = _("Match {match} already has a result; give a reason to correct it.")
        raise Refusal(sentence.format(match=match))
    if needs_reason(state, type(play)):
        required_reason(reason)
    edits = _added(snapshot, state, plays, judge)
    if not state.entries:
        edits.append(add(Lineup(snapshot.ledger.new_id(Lineup), state.id, *state.pairs)))
    if not corrects:
        return _change(Action.RECORD, state, edits, reason)
    change = _change(Action.CORRECT_RESULT, state, edits, reason)
    return replace(change, facts={**change.facts, "before": state.score.sets})


def needs_reason(state: MatchState, kind: type, *, correcting: bool = False) -> bool:
    """Whether a play of this `kind` needs a reason: it ends a match early, or alters a result."""
    replaces = correcting or kind in (TypedScore, ClosingScore, NoShow)
    return kind is ClosingScore or (replaces and state.status is Status.FINISHED)


def claim_or_rule(snapshot: Snapshot, match: int, given: Claim) -> Change:
    """Records a claim or, if one is pending, rules on it, keeping what `given` leaves unsaid.

    Refuses a ruling against the other pair than the one accused.
    """
    state = writable(snapshot, match)
    pending = state.pending_claim
    if pending is None or given.ruling is Ruling.PENDING:
        return record(snapshot, match, given)
    if pending.against is not given.against:
        sentence = _("The claim that is waiting is against pair {pair}; rule on that one first.")
        accused = snapshot.pairs[state.pairs[pending.against]]
        raise Refusal(sentence.format(pair=accused.badge or accused.title))
    ruled = replace(
        pending,
        ruling=given.ruling,
        hand=pending.hand if given.hand is None else given.hand,
        on_sheet=pending.on_sheet or given.on_sheet,
        note=given.note or pending.note,
    )
    return rule(snapshot, match, ruled)


def waiting_claim(state: MatchState) -> Claim:
    """Returns the claim that waits for a ruling, and refuses if there is none."""
    if state.pending_claim is None:
        raise Refusal(_("Match {match} has no claim waiting for a ruling.").format(match=state.id))
    return state.pending_claim


def rule(
    snapshot: Snapshot, match: int, ruled: Claim, judge: str = "", sheet: RunningScore | None = None
) -> Change:
    """Puts `ruled` in the place of the claim that is pending, and refuses if none is.

    `sheet` is as in `record`.
    """
    state = writable(snapshot, match)
    index = state.plays.index(waiting_claim(state))
    earlier, pending = state.plays[:index], state.entries[index]
    plays = [*_sheet_if_news(earlier, sheet, state), _cleaned(ruled)]
    # A claim that was taken stays open to a ruling, even if the regulation has since changed.
    taken = replace(ruled, hand=None) if ruled.hand == waiting_claim(state).hand else ruled
    check_entry([*earlier, *plays[:-1]], taken, state.rules)
    if ruled.ruling is Ruling.PENDING:
        amended = update(pending, play=plays[-1], judge=short_text(judge))
        return _change(Action.AMEND_CLAIM, state, [amended])
    # A ruling is a new entry, so that it has its own time.
    *edits, ruling = _added(snapshot, state, plays, judge)
    ruling = add(replace(cast(Entry, ruling.record), was_pending=True))
    return _change(Action.RULE, state, [remove(pending), *edits, ruling])


def keep_tricks(snapshot: Snapshot, match: int, entry: int, cards: str) -> Change:
    """Keeps the tricks that were gone back through with their claim. No score changes."""
    state = snapshot.match(match)
    found = state.entries[_index_of(state, entry)]
    if not isinstance(found.play, Claim):
        raise Refusal(_("Tricks can only be kept with a renúncia claim."))
    edit = update(found, play=replace(found.play, cards=long_text(cards)))
    return _change(Action.KEEP_TRICKS, state, [edit])


def correct(
    snapshot: Snapshot, match: int, entry: int, play: Play | None, reason: str = ""
) -> Change:
    """Puts `play` in an entry's place, as the desk's own; None strikes the entry out.

    On a finished match it needs the reason.
    """
    state = writable(snapshot, match)
    index = _index_of(state, entry)
    if needs_reason(state, type(play), correcting=True):
        required_reason(reason)
    if play is not None:
        play = _cleaned(play)
        check_entry(state.plays[:index], play, state.rules)
        pending = isinstance(play, Claim) and play.ruling is Ruling.PENDING
        if pending and index < len(state.entries) - 1:
            raise Refusal(_("Play went on after this claim, so it needs a ruling."))
    old = state.entries[index]
    edits = [remove(old) if play is None else update(old, play=play, judge="")]
    edits += _renumbered(state, index, play)
    edits += _lineup_if_emptied(snapshot, state, edits)
    return _change(Action.CORRECT_ENTRY, state, edits, reason)


def correct_hand(snapshot: Snapshot, match: int, number: int, hand: Hand, reason: str) -> Change:
    """Puts `hand` in the place of the recorded hand with that `number`, or refuses if none has."""
    state = snapshot.match(match)
    for entry, step in zip(state.entries, state.recorded.steps, strict=True):
        if isinstance(entry.play, Hand) and step.hand == number:
            return correct(snapshot, match, entry.id, hand, reason)
    raise Refusal(_("This match has no recorded hand {hand}.").format(hand=number))


def take_back(snapshot: Snapshot, match: int, reason: str = "") -> Change:
    """Takes back the match's last entry. Of a claim that is ruled on, only the ruling goes."""
    state = snapshot.match(match)
    if not state.entries:
        raise Refusal(_("Match {match} has no entry to take back.").format(match=match))
    last = state.entries[-1]
    pending = without_ruling(last.play)
    # The desk's or a script's claim that came with its ruling, and has no tricks, goes whole.
    stays = pending and (last.was_pending or last.judge or pending.cards)
    edits = [update(last, play=pending, was_pending=False) if stays else remove(last)]
    edits += _lineup_if_emptied(snapshot, state, edits)
    return _change(Action.TAKE_BACK_ENTRY, state, edits, reason)


def clear(snapshot: Snapshot, match: int, reason: str) -> Change:
    """Takes back all of a match's entries."""
    state = snapshot.match(match)
    edits = list(clearing_edits(snapshot, state.id))
    return _change(Action.CLEAR_MATCH, state, edits, required_reason(reason))


def choose_dealer(snapshot: Snapshot, match: int, seat: int) -> Change:
    """Sets the seat that deals the first hand."""
    state = writable(snapshot, match)
    return _change(Action.CHOOSE_DEALER, state, [update(state.match, dealer=within(seat, 0, 3))])


def if_unchanged(
    seen: MatchState, operation: Callable[[Snapshot], Change]
) -> Callable[[Snapshot], Change]:
    """Wraps an operation so that it refuses if the match is no longer as it was `seen`."""

    def guarded(snapshot: Snapshot) -> Change:
        if snapshot.match(seen.id).revision != seen.revision:
            raise changed_meanwhile()
        return operation(snapshot)

    return guarded


def changed_meanwhile() -> Refusal:
    """Makes the refusal of a decision taken before a judge changed the match."""
    return Refusal(_("A judge has just changed this match; look at it, and start again."))


def writable(snapshot: Snapshot, match: int) -> MatchState:
    """Returns a match that can take entries, and otherwise refuses, saying why."""
    state = snapshot.match(match)
    if sentence := _why_not_writable(state):
        raise Refusal(sentence.format(match=match))
    return state


def is_writable(state: MatchState) -> bool:
    """Whether the match has both its pairs, and no bye or withdrawal has decided it."""
    return not _why_not_writable(state)


def takes_hands(state: MatchState) -> bool:
    """Whether play can go on: the match is ready, and no claim holds it up."""
    return state.status is Status.READY and state.score.pending is None


def side_of(snapshot: Snapshot, match: int, pair: int) -> Side:
    """Returns a pair's side in a writable match, and refuses a pair that is not in it."""
    state = writable(snapshot, match)
    if pair not in state.sides:
        sentence = _("Pair {pair} is not in match {match}, which is between {first} and {second}.")
        first, second = state.pairs
        raise Refusal(sentence.format(pair=pair, match=match, first=first, second=second))
    return state.side_of(PairNumber(pair))


def _why_not_writable(state: MatchState) -> str:
    if state.status is Status.WAITING:
        return _("Match {match} still waits for a pair; finish the matches that lead to it.")
    if state.is_bye:
        return _("Match {match} is a bye, and takes no result.")
    if state.score.ending and not state.recorded.ending:
        return _("Match {match} was decided by a withdrawal; take the withdrawal back first.")
    return ""


def _change(action: Action, state: MatchState, edits: Sequence[Edit], reason: str = "") -> Change:
    facts = {"match": state.id, "pairs": list(state.pairs)}
    finished = state.status is Status.FINISHED
    return Change(action, tuple(edits), facts, long_text(reason), alters_result=finished)


def _added(snapshot: Snapshot, state: MatchState, plays: Sequence[Play], judge: str) -> list[Edit]:
    ids = snapshot.ledger.new_ids(Entry)
    return [add(Entry(next(ids), state.id, play, short_text(judge))) for play in plays]


def _sheet_if_news(
    earlier: Sequence[Play], sheet: RunningScore | None, state: MatchState
) -> list[Play]:
    if sheet is None or sheet == score_on_record(earlier, state.rules):
        return []
    check_new_entry(earlier, sheet, state.rules)
    return [sheet]


def _cleaned(play: Play) -> Play:
    """Tidies the texts, and drops a sanction or an amount that does not apply."""
    if isinstance(play, Claim):
        play = replace(play, player=short_text(play.player), suit=short_text(play.suit))
        return replace(play, cards=long_text(play.cards), note=long_text(play.note))
    if isinstance(play, Offence):
        sanction = play.sanction if play.kind is OffenceKind.OTHER else Sanction.WARNING
        amount = play.amount if sanction is Sanction.AMOUNT else 0
        return replace(play, sanction=sanction, amount=amount, note=long_text(play.note))
    return play


def _index_of(state: MatchState, entry: int) -> int:
    for index, each in enumerate(state.entries):
        if each.id == entry:
            return index
    raise Refusal(_("That entry is no longer on the match's record; look at the match again."))


def _renumbered(state: MatchState, index: int, play: Play | None) -> Iterator[Edit]:
    """Renumbers later claims, to name the same hands when one before them comes or goes."""
    shift = (play is not None and takes_a_number(play)) - takes_a_number(state.entries[index].play)
    number = sum(map(takes_a_number, state.plays[:index])) + 1
    for entry in state.entries[index + 1 :] if shift else ():
        claim = entry.play
        if isinstance(claim, Claim) and not claim.on_sheet and claim.hand and claim.hand >= number:
            if shift < 0 and claim.hand == number:
                raise Refusal(_("A claim is about this hand; strike out the claim first."))
            yield update(entry, play=replace(claim, hand=claim.hand + shift))


def _lineup_if_emptied(snapshot: Snapshot, state: MatchState, edits: Sequence[Edit]) -> list[Edit]:
    if len(state.entries) > 1 or edits[0].after:
        return []
    return [remove(lineup) for lineup in snapshot.ledger.all(Lineup) if lineup.match == state.id]


def clearing_edits(snapshot: Snapshot, match: MatchId) -> Iterator[Edit]:
    """Yields the edits that leave a match with no record."""
    yield from map(remove, snapshot.states[match].entries)
    yield from (remove(lineup) for lineup in snapshot.ledger.all(Lineup) if lineup.match == match)
