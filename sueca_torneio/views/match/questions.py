"""What a person is told, or asked, before an entry that may be a slip is saved."""

import datetime as dt
from typing import NamedTuple

from sueca_torneio.game.claims import cards_disagree, kept_deal, sides_at_fault
from sueca_torneio.game.plays import Claim, NoShow, Offence, Play, Side, TypedScore
from sueca_torneio.game.replay import Replay, replay
from sueca_torneio.game.rules import HALF, HAND_POINTS
from sueca_torneio.game.validation import wins_hand
from sueca_torneio.game.written_scores import write_sets
from sueca_torneio.language import _, ngettext
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.operations.repeats import PossibleRepeat
from sueca_torneio.tournament.records import Entry
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.match.cards import seat_names, verdict
from sueca_torneio.views.match.plays import Titles, describe_play, titles_of

_MOST_SECONDS = 120  # after that, the time of day says more


class Query(NamedTuple):
    """A question with its reasons and its two answers. `no` writes nothing, and is the default."""

    title: str
    lines: list[str]
    yes: str
    no: str


def repeat_query(snapshot: Snapshot, repeat: PossibleRepeat) -> Query:
    """Says who entered what and when, and asks whether the new entry is another."""
    lines = [who_entered(snapshot, repeat.earlier, repeat.now)]
    title, yes = _("Is this another hand?"), _("It is another: record it")
    if isinstance(repeat.play, TypedScore):
        title, yes = _("Is this another match's result?"), _("It is another match: record it")
        state = snapshot.states[repeat.earlier.match]
        ended = _("That ended the last match at this table: {versus}, {score}.")
        score = write_sets(state.score.sets)
        lines.append(ended.format(versus=" × ".join(titles_of(snapshot, state)), score=score))
    elif isinstance(repeat.play, Offence):
        title = _("Is this another offence?")
    elif isinstance(repeat.play, Claim) and isinstance(repeat.earlier.play, Claim):
        title = _("Is this another claim?")
    return Query(title, lines, yes, _("Do not record it again"))


def who_entered(snapshot: Snapshot, entry: Entry, now: dt.datetime) -> str:
    """Says who made an entry, when, and what it is."""
    titles = titles_of(snapshot, snapshot.states[entry.match])
    return _("Entered by {who}: {entry}.").format(
        who=", ".join(filter(None, (entry.judge or _("the desk"), _when(entry.time, now)))),
        entry=describe_play(entry.play, titles, snapshot.regulation.words),
    )


def winner_query(titles: Titles, chosen: Side, points: int) -> Query | None:
    """Asks about points with which the pair `chosen` as the hand's winner did not win it."""
    if wins_hand(points):
        return None
    lost = _("With {points} points, {pair} lost the hand, and {other} won it with {rest}.")
    sentence = _("With 60 points the hand is level, and nobody won it.") if points == HALF else lost
    pair, other = titles[chosen], titles[chosen.other]
    return Query(
        _("Who won the hand?"),
        [sentence.format(points=points, pair=pair, other=other, rest=HAND_POINTS - points)],
        _("That is right: record it"),
        _("Correct the points"),
    )


def cautions(snapshot: Snapshot, state: MatchState, play: Play) -> list[str]:
    """Lists what must be read before `play` is confirmed: a score replaced, cards that disagree."""
    pack = state.rules.cards.pack
    if isinstance(play, NoShow) and not state.score.finished and any(map(any, state.score.sets)):
        sentence = _("This match has begun: the no-show replaces its score, {score}.")
        return [sentence.format(score=write_sets(state.score.sets))]
    if isinstance(play, Claim) and cards_disagree(play, pack) and (deal := kept_deal(play, pack)):
        played = replay(deal, pack)
        pointing = cards_point_to(played, titles_of(snapshot, state), play.against)
        return [pointing] if pointing else verdict(played, seat_names(snapshot, state), pack)
    return []


def cards_point_to(played: Replay, titles: Titles, accused: Side | None) -> str:
    """Says against which pair a replay proves a renúncia; empty while it proves none."""
    at_fault = sides_at_fault(played)
    if len(at_fault) != 1:
        return _("The cards show a renúncia by each of the pairs.") if at_fault else ""
    sentence = _("The cards show a renúncia by {pair}.")
    if accused is at_fault[0].other:
        sentence = _("The cards show a renúncia by {pair}, the accusers, and none by {other}.")
    return sentence.format(pair=titles[at_fault[0]], other=titles[at_fault[0].other])


def _when(time: dt.datetime | None, now: dt.datetime) -> str:
    if time is None:
        return ""
    seconds = int((now - time).total_seconds())
    if not 0 <= seconds <= _MOST_SECONDS:
        return _("at {time}").format(time=f"{time:%H:%M}")
    count = max(seconds, 1)
    return ngettext("{count} second ago", "{count} seconds ago", count).format(count=count)
