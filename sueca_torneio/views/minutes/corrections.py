"""Each correction and decision as a paragraph: what was done, to whom, what it changed, and why."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from sueca_torneio.game.plays import Claim, Play, Ruling
from sueca_torneio.language import N_, _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Record
from sueca_torneio.ledger.history import HistoryLine
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.records import Entry
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names
from sueca_torneio.views.data_table import cell_text
from sueca_torneio.views.history.lines import action_name
from sueca_torneio.views.match.plays import describe_play
from sueca_torneio.views.minutes.amendments import amendments
from sueca_torneio.views.minutes.phrases import (
    Phrases,
    match_and_round,
    stage_and_format,
    with_reason,
)
from sueca_torneio.views.regulation.full_text import describe_regulation

_MOST_MATCHES_TOLD = 6


def describe_corrections(snapshot: Snapshot, history: Iterable[HistoryLine]) -> list[str]:
    """Returns a paragraph for each. Number them from 1, since an undo refers to one by number."""
    paragraphs: list[str] = []
    numbers: dict[int, int] = {}
    for line, before, after in amendments(snapshot, history):
        case = _Case(line, before, after, Phrases(snapshot), numbers)
        if deed := SENTENCES.get(line.action, _other)(case):
            told = with_reason(" ".join(filter(None, (deed, *_effects(case)))), line.reason)
            if line.author.name:
                told += " " + _("Recorded by {judge}.").format(judge=line.author.name)
            paragraphs.append(f"{cell_text(line.time)} — {told}")
            numbers[line.id] = len(paragraphs)
    return paragraphs


@dataclass(frozen=True, slots=True)
class _Case:
    line: HistoryLine
    before: Snapshot
    after: Snapshot
    say: Phrases
    numbers: Mapping[int, int]  # of the paragraphs so far, by their line

    @property
    def state(self) -> MatchState:
        return self.before.states[self.line.facts["match"]]

    def fill(self, sentence: str, **more: object) -> str:
        """Fills a sentence with the line's facts, as {match}, {pairs}, {stage} and so on."""
        facts, known = self.line.facts, dict(self.line.facts)
        known["pairs"] = self.say.pairs(facts.get("pairs", ()))
        if "match" in facts:
            known["match"] = self.say.match(self.before, self.state)
            known["place"] = match_and_round(self.before, self.state)
        if "stage" in facts:
            known["stage"] = stage_and_format(self.before, facts["stage"])
            known["draw"] = names.draw_title(self.before, facts["stage"], facts.get("round", 1))
        if "amount" in facts:
            known["amount"] = f"{facts['amount']:+}".replace("-", "−")
        return sentence.format_map(known | more)


def _plainly(sentence: str) -> Callable[[_Case], str]:
    return lambda case: case.fill(_(sentence))


def _entry_changed(case: _Case) -> str:
    edits = [e for e in case.line.edits if _play_in(e.record, case.state)]
    old = next(filter(None, (_play_in(edit.before, case.state) for edit in edits)), None)
    # A later claim that is only renumbered comes after the entry that was struck out.
    struck_out = case.line.action is Action.CORRECT_ENTRY and not edits[0].after
    added = [] if struck_out else [_play_in(edit.after, case.state) for edit in edits]
    new = next(filter(None, added), None)
    titles = [case.say.title(pair) for pair in case.state.pairs]
    if isinstance(old, Claim) and isinstance(new, Claim) and new.ruling is Ruling.PENDING:
        sentence = (
            _("In match {match}, the particulars of the claim against {pair} were amended.")
            if old.ruling is Ruling.PENDING
            else _("In match {match}, the ruling on the claim against {pair} was annulled.")
        )
        return case.fill(sentence, pair=titles[old.against])
    if old and new:
        sentence = _("In match {match}, the entry “{old}” was corrected to “{new}”.")
    elif old:
        sentence = _("In match {match}, the entry “{old}” was annulled.")
    else:
        sentence = _("In match {match}, “{new}” was recorded.")
    words = case.after.regulation.words
    was, now = (describe_play(play, titles, words) if play else "" for play in (old, new))
    return case.fill(sentence, old=was, new=now)


def _play_in(record: Record | None, state: MatchState) -> Play | None:
    return record.play if isinstance(record, Entry) and record.match == state.id else None


def _put_back(case: _Case) -> str:
    gone = set(case.state.pairs) - set(case.after.states[case.state.id].pairs)
    sentence = (
        _("Pair {pairs}, which was out, was put back into match {place}, in place of {gone}.")
        if gone
        else _("Pair {pairs}, which was out, was put back into a vacant place in match {place}.")
    )
    return case.fill(sentence, gone=case.say.pairs(gone))


def _took_bye(case: _Case) -> str:
    resting, late = map(case.say.pair, case.line.facts["pairs"])
    sentence = _(
        "Pair {late}, which had missed the round's draw, was given match {place} "
        "against {resting}, in place of that pair's bye."
    )
    return case.fill(sentence, late=late, resting=resting)


def _replaced_in_consolation(case: _Case) -> str:
    leaving, joining = map(case.say.pair, case.line.facts["pairs"])
    sentence = _("In the consolation bracket, pair {joining} took the place of {leaving}.")
    return sentence.format(leaving=leaving, joining=joining)


def _regulation_changed(case: _Case) -> str:
    """Quotes the articles that differ. A setting in none of them, as the tables, is no news."""
    now = case.after.regulation
    old, new = (
        [(title, each) for title, own in describe_regulation(regulation) for each in own]
        for regulation in (replace(case.before.regulation, words=now.words), now)
    )
    dropped, added = (
        " ".join(text for title, text in one if (title, text) not in other).removesuffix(".")
        for one, other in ((old, new), (new, old))
    )
    if dropped and added:
        sentence = _("The regulation was changed. Where it read “{old}”, it now reads “{new}”.")
    elif added:
        sentence = _("This was added to the regulation: “{new}”.")
    else:
        sentence = _("This was removed from the regulation: “{old}”.") if dropped else ""
    return sentence.format(old=dropped, new=added)


def _undone(case: _Case) -> str:
    """Tells of an undo that changed results or annulled a decision, and of no other."""
    if number := case.numbers.get(case.line.undoes or 0):
        return _("The change in item {number} was annulled.").format(number=number)
    undone = Action(case.line.facts["undone"])
    if undone in _OPPOSITES:
        return SENTENCES[_OPPOSITES[undone]](case)
    return _entry_changed(case) if _writes_on_its_match(case) else ""


def _other(case: _Case) -> str:
    """Tells of an ordinary change that had a reason given, or that reached other results."""
    if _writes_on_its_match(case):
        return _entry_changed(case)
    action = action_name(case.line.action, case.line.facts)
    return case.fill(
        "{action}: {pairs}." if "pairs" in case.line.facts else "{action}.", action=action
    )


def _writes_on_its_match(case: _Case) -> bool:
    plays = (_play_in(edit.record, case.state) for edit in case.line.edits)
    return "match" in case.line.facts and any(plays)


def _effects(case: _Case) -> Iterator[str]:
    """Yields what became of the match's own result, and then of the others'."""
    own, before, after = case.line.facts.get("match"), case.before.states, case.after.states
    if own is not None:
        yield _result_changed(case.say, before.get(own), after.get(own))
    altered = (n for n in sorted({*before, *after} - {own}) if before.get(n) is not after.get(n))
    others = [told for n in altered if (told := _other_match(case, before.get(n), after.get(n)))]
    if len(others) > _MOST_MATCHES_TOLD:
        others = [_("This changed the results of {count} matches.").format(count=len(others))]
    yield from others


def _result_changed(say: Phrases, before: MatchState | None, after: MatchState | None) -> str:
    old, new = say.result(before), say.result(after)
    if old == new:
        return ""
    if old and new:
        return _("Where the record had {old}, it now has {new}.").format(old=old, new=new)
    sentence = _("The record now has {new}.") if new else _("That set aside {old}.")
    return sentence.format(old=old, new=new)


def _other_match(case: _Case, before: MatchState | None, after: MatchState | None) -> str:
    say = case.say
    if before and after and before.entries and after.entries and before.pairs != after.pairs:
        sentence = _(
            "The score of match {match} stands, and is credited to {pairs}, who played it."
        )
        return sentence.format(
            match=match_and_round(case.after, after), pairs=say.pairs(after.pairs)
        )
    old, new = say.result(before), say.result(after)
    if before and old and not new:
        sentence = _("In match {match}, {old} was set aside.")
        return sentence.format(match=say.match(case.before, before), old=old)
    if after and new != old:
        sentence = _("In match {match}, the record now has {new}.")
        return sentence.format(match=say.match(case.after, after), new=new)
    return ""


# What is said of each action that is marked as a correction.
SENTENCES: Mapping[Action, Callable[[_Case], str]] = {
    Action.CORRECT_RESULT: _plainly(N_("In match {match}, the result was corrected.")),
    Action.SWAP_RESULT: _plainly(
        N_("In match {match}, the result had been entered the wrong way round, and was corrected.")
    ),
    Action.CLEAR_MATCH: _plainly(N_("In match {match}, everything recorded was annulled.")),
    Action.CORRECT_ENTRY: _entry_changed,
    Action.TAKE_BACK_ENTRY: _entry_changed,
    Action.AMEND_CLAIM: _entry_changed,
    Action.REINSTATE: _plainly(N_("Pair {pairs} was readmitted to the tournament.")),
    Action.PUT_BACK: _put_back,
    Action.TAKE_OUT: _plainly(
        N_("The putting back of pair {pairs} into match {place} was annulled.")
    ),
    Action.TAKE_BYE: _took_bye,
    Action.REPLACE_IN_CONSOLATION: _replaced_in_consolation,
    Action.END_STAGE: _plainly(N_("Stage {stage} was declared over before all of it was played.")),
    Action.RESUME_STAGE: _plainly(N_("Stage {stage}, which had been declared over, was resumed.")),
    Action.DISCARD_DRAFT: _plainly(
        N_("A draw was discarded before it was published ({draw}; seed {seed}).")
    ),
    Action.TAKE_BACK_DRAW: _plainly(N_("A published draw was annulled ({draw}; seed {seed}).")),
    Action.ADJUST: _plainly(
        N_("Pair {pairs} had an adjustment of {amount} in the standings of stage {stage}.")
    ),
    Action.REMOVE_ADJUSTMENT: _plainly(
        N_("The adjustment of {amount} to pair {pairs} in stage {stage} was annulled.")
    ),
    Action.SETTLE: _plainly(
        N_("A tie in stage {stage} was settled by a play-off, in this order: {pairs}.")
    ),
    Action.SETTLE_BY_LOT: _plainly(
        N_("A tie in stage {stage} was settled by lot, in this order: {pairs}.")
    ),
    Action.SET_REGULATION: _regulation_changed,
    Action.RESTORE: _plainly(N_("The tournament's record was put back as it was in a backup.")),
    Action.UNDO: _undone,
}
_OPPOSITES = {
    Action.DRAFT: Action.DISCARD_DRAFT,
    Action.DRAW: Action.TAKE_BACK_DRAW,
    Action.WITHDRAW: Action.REINSTATE,
    Action.DISQUALIFY: Action.REINSTATE,
}
