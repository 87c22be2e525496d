"""The hands that were recorded one by one, and the claims and offences, across many matches."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sueca_torneio.game.cards import Suit
from sueca_torneio.game.plays import Claim, MarksHand, Offence, PointsHand, Ruling, SetScore
from sueca_torneio.game.score import Step
from sueca_torneio.language import _
from sueca_torneio.language.text import dotted
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.records import Entry
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.match.cards import suit_name
from sueca_torneio.views.match.plays import (
    describe_effect,
    numbered_entries,
    offence_word,
    ruling_word,
    titles_of,
)


class HandLine(NamedTuple):
    """A hand, or a penalty that moved the score."""

    entry: Entry
    step: Step
    number: int | None
    points: SetScore | None  # None where only the marks were given


class Incident(NamedTuple):
    """A claim or an offence, with what it came to in words."""

    state: MatchState
    play: Claim | Offence
    hand: int | None
    what: str
    details: str
    effect: str
    judge: str


def hand_lines(state: MatchState) -> list[HandLine]:
    """Lists the lines of a match's scoresheet: its hands, and the penalties that counted."""
    lines = []
    for entry, step in zip(state.entries, state.recorded.steps, strict=True):
        play = entry.play
        if isinstance(play, PointsHand):
            lines.append(HandLine(entry, step, step.hand, play.both))
        elif isinstance(play, MarksHand) or (_is_own_penalty(entry) and any(step.gain)):
            lines.append(HandLine(entry, step, step.hand, None))
    return lines


def incidents(snapshot: Snapshot, states: Iterable[MatchState]) -> Iterator[Incident]:
    """Describes each claim and offence of some matches, in order."""
    for state in states:
        for entry, step, hand in numbered_entries(state):
            play = entry.play
            if not isinstance(play, Claim | Offence):
                continue
            titles, words = titles_of(snapshot, state), snapshot.regulation.words
            effect = describe_effect(play, step, titles, state.rules.match, words)
            if isinstance(play, Claim):
                what = _("Renúncia claim: {ruling}").format(ruling=ruling_word(play.ruling))
                details = dotted(*_particulars(play, state), play.note)
            else:
                what, details = offence_word(play.kind), play.note
            yield Incident(state, play, hand, what, details, effect, entry.judge)


def _is_own_penalty(entry: Entry) -> bool:
    """Whether a penalty has its own line. One on a recorded hand is in that hand's."""
    play = entry.play
    return isinstance(play, Offence) or (
        isinstance(play, Claim) and (play.hand is None or play.ruling is not Ruling.UPHELD)
    )


def _particulars(claim: Claim, state: MatchState) -> Iterator[str]:
    yield claim.player
    if claim.trick:
        yield _("trick {trick}").format(trick=claim.trick)
    if claim.suit:
        known = claim.suit in list(Suit)
        yield suit_name(Suit(claim.suit), state.rules.cards.pack) if known else claim.suit
