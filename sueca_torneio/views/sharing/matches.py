"""The results and the next fixtures in the post of a tournament of pairs."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from sueca_torneio.game.written_scores import write_sets
from sueca_torneio.language import _
from sueca_torneio.language.text import dotted
from sueca_torneio.tournament.matches import MatchState, Status, Vacancy
from sueca_torneio.tournament.records import CONSOLATION, Bracket, Timing
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names
from sueca_torneio.views.match.description import MatchDescription, describe_match
from sueca_torneio.views.season.days import day_and_time
from sueca_torneio.views.sharing.occasions import Occasion, caught_up, following, rounds_title
from sueca_torneio.views.sharing.post import Line, Meeting, Mention, Section, Topic

_RESTS_TO_A_LINE = 3


def results_section(then: Snapshot, occasion: Occasion) -> Section:
    """Lists an occasion's matches, and after them those of earlier rounds played that week."""
    if not occasion.rounds:
        return Section(Topic.RESULTS, _("Results"), ())
    lines = [*_lines(then, occasion, _matches(then, occasion), scored=True)]
    for state in caught_up(then.stage(occasion.stage), occasion):
        heading = dotted(_("Postponed matches"), describe_match(then, state).in_stage)
        lines.append(_meeting(then, state, heading, scored=True))
    return Section(Topic.RESULTS, _("Results"), tuple(lines), rounds_title(then, occasion))


def fixtures_section(now: Snapshot, then: Snapshot, occasion: Occasion) -> Section:
    """Lists the matches of the round or night after an occasion, and the postponed ones owed."""
    lines: list[Line] = []
    subtitle = ""
    if coming := following(now, occasion):
        states = [state for state in _matches(now, coming) if not _settled(state, then, occasion)]
        lines += _lines(now, coming, states, scored=False)
        starts = now.stage(coming.stage).round_starts(coming.rounds[0])
        subtitle = dotted(rounds_title(now, coming), day_and_time(starts) if starts else "")
    for state in then.stage(occasion.stage).unfinished:
        if state.match.timing is Timing.POSTPONED and state.match.round < min(
            occasion.rounds, default=0
        ):
            heading = dotted(_("Postponed matches"), describe_match(then, state).in_stage)
            when = describe_match(then, state).short_date
            lines.append(replace(_meeting(then, state, heading, scored=False), note=when))
    return Section(Topic.FIXTURES, _("Next matches"), tuple(lines), subtitle)


def _matches(snapshot: Snapshot, occasion: Occasion) -> list[MatchState]:
    """Its matches and its rests, by round and group, with a final before the match for third."""
    stage = snapshot.stage(occasion.stage)

    def shown(state: MatchState) -> bool:
        if not _rests(state):
            return state.status is not Status.VOID
        # Further into a tree, a pair that passes an empty place has had no bye to speak of.
        return not stage.plan.has_tree or state.match.round == 1

    def order(state: MatchState) -> tuple[int, int, int, bool]:
        match = state.match
        return match.round, match.group, [*Bracket].index(match.bracket), _rests(state)

    own = (state for state in stage.states if state.match.round in occasion.rounds)
    return sorted(filter(shown, own), key=order)


def _rests(state: MatchState) -> bool:
    return Vacancy.NOBODY in state.sides and len(state.pairs) == 1


def _settled(state: MatchState, then: Snapshot, occasion: Occasion) -> bool:
    """Whether a coming match will not be played: it was brought forward, or a pair had left."""
    if state.status is Status.FINISHED and state.match.timing is Timing.BROUGHT_FORWARD:
        return True
    left = bool(occasion.rounds) and any(pair in then.withdrawals for pair in state.pairs)
    return left and not state.entries and (state.status is Status.FINISHED or _rests(state))


def _lines(
    snapshot: Snapshot, occasion: Occasion, states: list[MatchState], *, scored: bool
) -> Iterator[Line]:
    stage = snapshot.stage(occasion.stage)
    described = [describe_match(snapshot, state) for state in states]
    aside = any(state.match.bracket not in (Bracket.MAIN, Bracket.CONSOLATION) for state in states)
    mixed = aside or len({match.round for match in described}) > 1

    def heading_of(match: MatchDescription) -> str:
        if mixed:
            return match.in_stage
        return "" if occasion.stage == CONSOLATION else match.group  # the subtitle names it

    for (heading, rests), run in groupby(
        described, lambda match: (heading_of(match), _rests(match.state))
    ):
        if not rests:
            yield from (_meeting(snapshot, match.state, heading, scored=scored) for match in run)
            continue
        resting = [side.title for match in run for side in match.sides if side.pair]
        for start in range(0, len(resting), _RESTS_TO_A_LINE):
            some = resting[start : start + _RESTS_TO_A_LINE]
            many = len(some) > 1 and stage.plan.needs_winner
            word = _("Byes") if many else names.bye_word(stage.plan.needs_winner)
            yield Mention(word, ", ".join(some), heading)


def _meeting(snapshot: Snapshot, state: MatchState, heading: str, *, scored: bool) -> Meeting:
    match = describe_match(snapshot, state)
    first, second = match.sides
    if scored and state.status is Status.FINISHED:
        score = write_sets(state.score.sets) if first.score else ""
        winner = next((index for index, side in enumerate(match.sides) if side.won), None)
        return Meeting(first.title, second.title, score, winner, match.note, heading)
    timing = state.match.timing
    note = dotted(
        _("Postponed") if timing is Timing.POSTPONED else match.status if scored else "",
        match.short_date if timing is not Timing.WITH_ROUND else "",
    )
    return Meeting(first.title, second.title, note=note, group=heading)
