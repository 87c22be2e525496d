"""A match's entries in words: what was recorded, and what it did to the score."""

from collections.abc import Iterable, Iterator, Sequence

from sueca_torneio.game.paper import in_uncounted_hand
from sueca_torneio.game.plays import (
    SIDES,
    Claim,
    ClosingScore,
    MarksHand,
    NoShow,
    Offence,
    OffenceKind,
    Play,
    PointsHand,
    Redeal,
    Ruling,
    RunningScore,
    TypedScore,
)
from sueca_torneio.game.rules import MatchRules
from sueca_torneio.game.score import Effect, Score, Step
from sueca_torneio.game.scoring import score_match
from sueca_torneio.game.written_scores import write_set, write_sets
from sueca_torneio.language import _, pgettext
from sueca_torneio.language.text import dotted
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.records import Entry
from sueca_torneio.tournament.regulation.settings import Words
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.data_table import Align, Column, DataTable, Row
from sueca_torneio.views.names import side_title
from sueca_torneio.views.regulation.words import amount, capitalised, local_words

Titles = Sequence[str]  # of the first pair and the second


def titles_of(snapshot: Snapshot, state: MatchState) -> Titles:
    """Names a match's first pair and its second."""
    return [side_title(snapshot, state, side) for side in SIDES]


def ruling_word(ruling: Ruling) -> str:
    """Names a ruling: "pending", "upheld" or "dismissed"."""
    return {
        Ruling.PENDING: pgettext("a claim", "pending"),
        Ruling.UPHELD: pgettext("a claim", "upheld"),
        Ruling.FALSE: pgettext("a claim", "dismissed"),
    }[ruling]


def offence_word(kind: OffenceKind) -> str:
    """Names a kind of offence."""
    return {
        OffenceKind.TALK: _("Talk"),
        OffenceKind.SIGNAL: _("Signal"),
        OffenceKind.OTHER: _("Other offence"),
    }[kind]


def describe_play(play: Play, titles: Titles, words: Words) -> str:
    """Says what was recorded, whatever it came to."""
    match play:
        case PointsHand():
            points = _("Points {score}").format(score=write_set(play.both))
            return dotted(points, local_words(words).bandeira if play.all_tricks else "")
        case MarksHand():
            marks = amount(play.marks, MatchRules(), words)
            return _("{amount} for {pair}").format(amount=marks, pair=titles[play.side])
        case Redeal():
            return _("Redeal (melar)")
        case Claim():
            claim = _("Renúncia claim against {pair}: {ruling}").format(
                pair=titles[play.against], ruling=ruling_word(play.ruling)
            )
            return dotted(claim, play.player, play.note)
        case Offence():
            return dotted(f"{offence_word(play.kind)}: {titles[play.against]}", play.note)
        case TypedScore():
            return _("Result {score}").format(score=write_sets(play.sets))
        case RunningScore():
            return _("Running score {score}").format(score=write_sets(play.sets))
        case ClosingScore():
            return _("Ended at {score}").format(score=write_sets(play.sets))
        case NoShow():
            absent = _("both pairs") if play.side is None else titles[play.side]
            return _("No-show: {pair}").format(pair=absent)


def describe_effect(play: Play, step: Step, titles: Titles, rules: MatchRules, words: Words) -> str:
    """Says what an entry did, such as "+4 marks for Os Ases"; empty if that is plain."""
    moved = ", ".join(
        _("{amount} for {pair}").format(
            amount=("+" if gain > 0 else "−") + amount(abs(gain), rules, words), pair=title
        )
        for gain, title in zip(step.gain, titles, strict=True)
        if gain
    )
    match step.effect:
        case Effect.SCORED if isinstance(play, PointsHand | Claim | Offence):
            return moved or _("The score does not change")
        case Effect.SCORED if isinstance(play, MarksHand) and play.marks != max(step.gain):
            return moved
        case Effect.DEDUCTED:
            return _("{moved}, in the standings").format(moved=moved)
        case Effect.FORFEIT if isinstance(play, Claim | Offence):
            return _("Match lost by {pair}").format(pair=titles[play.against])
    return {
        Effect.VOID: _("Void: the same dealer deals again"),
        Effect.REPLACED: _("Replaced by the renúncia penalty"),
        Effect.HAND_STANDS: _("The hand stands, as it gave the rivals more than the penalty"),
        Effect.PENDING: _("The match waits for the ruling"),
        Effect.WARNING: _("Warning"),
        Effect.NOTED: _("Already on the sheet: the score does not change"),
        Effect.NOT_COUNTED: _("Not counted: the match had ended"),
    }.get(step.effect, "")


def describe_outcome(snapshot: Snapshot, state: MatchState, plays: Sequence[Play]) -> str:
    """Says what the last of `plays` would do to the match: "+4 marks for Os Ases: 13–11"."""
    titles, score = titles_of(snapshot, state), score_match(plays, state.rules)
    words, step = snapshot.regulation.words, score.steps[-1]
    effect = describe_effect(plays[-1], step, titles, state.rules.match, words)
    effect = effect or describe_play(plays[-1], titles, words)
    if score.sets != state.score.sets and any(step.gain):
        effect = f"{effect}: {write_sets(score.sets)}"
    return (
        ". ".join(filter(None, (effect, _what_it_decides(state.score, score, titles, words)))) + "."
    )


def describe_result(score: Score, titles: Titles) -> str:
    """Names a finished match's winner, or says that it is drawn; empty if neither."""
    if score.finished and score.winner is not None:
        return _("Winner: {pair}").format(pair=titles[score.winner])
    drawn = score.finished and not score.absent
    return pgettext("a match that ends level", "Draw") if drawn else ""


def describe_set_end(score: Score, titles: Titles, words: Words) -> str:
    """Says who won the last set, while the match is between two sets; otherwise nothing."""
    if score.ending or score.set_open or not score.sets:
        return ""
    return _("{set} {number} goes to {pair}").format(
        set=capitalised(local_words(words).set),
        number=len(score.sets),
        pair=titles[score.sets[-1][1] > score.sets[-1][0]],
    )


def numbered_entries(state: MatchState) -> Iterator[tuple[Entry, Step, int | None]]:
    """Goes through a match's entries, each with what it did and its hand's number if known."""
    plays = state.plays
    for index, (entry, step) in enumerate(zip(state.entries, state.recorded.steps, strict=True)):
        yield entry, step, None if in_uncounted_hand(plays, index) else step.hand


def entries_table(snapshot: Snapshot, state: MatchState) -> DataTable:
    """Lays out a match's record. Each row's key is the entry's id."""
    titles, words = titles_of(snapshot, state), snapshot.regulation.words
    rows = tuple(
        Row(
            (
                hand,
                describe_play(entry.play, titles, words),
                describe_effect(entry.play, step, titles, state.rules.match, words),
                write_set(step.after),
                entry.judge,
            ),
            key=entry.id,
            strong=isinstance(entry.play, Claim | Offence),
            muted=step.effect in (Effect.NOT_COUNTED, Effect.REPLACED, Effect.VOID),
        )
        for entry, step, hand in numbered_entries(state)
    )
    return DataTable(_("Record of the match"), _columns(words), rows)


def incidents_table(snapshot: Snapshot, states: Iterable[MatchState]) -> DataTable:
    """Lays out the claims and offences of some matches. Each row's key is its match."""
    rows = tuple(
        Row((state.id, *row.cells[:3], row.cells[-1]), key=state.id)
        for state in states
        for entry, row in zip(state.entries, entries_table(snapshot, state).rows, strict=True)
        if isinstance(entry.play, Claim | Offence)
    )
    hand, entry, effect, _score, judge = _columns(snapshot.regulation.words)
    columns = Column(_("Match"), Align.CENTRE), hand, entry, effect, judge
    return DataTable(_("Claims and offences"), columns, rows)


def _what_it_decides(before: Score, after: Score, titles: Titles, words: Words) -> str:
    if before.ending and not after.ending:
        return _("The match is not over, and goes on")
    if describe_result(after, titles) != describe_result(before, titles):
        return describe_result(after, titles)
    return describe_set_end(after, titles, words) if after.sets != before.sets else ""


def _columns(words: Words) -> tuple[Column, ...]:
    return (
        Column(capitalised(local_words(words).hand), Align.CENTRE),
        Column(_("Entry"), grows=True),
        Column(_("Effect"), grows=True),
        Column(_("Score"), Align.CENTRE),
        Column(_("Judge")),
    )
