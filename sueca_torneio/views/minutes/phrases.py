"""How the minutes name a pair, a match, a stage and a result inside a sentence."""

from collections.abc import Iterable
from dataclasses import dataclass

from sueca_torneio.game.score import Ending
from sueca_torneio.game.written_scores import write_sets
from sueca_torneio.language import _
from sueca_torneio.language.text import listing
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.records import CONSOLATION
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names
from sueca_torneio.views.match.description import describe_match


@dataclass(frozen=True, slots=True)
class Phrases:
    """Calls the pairs by the names that they have in `snapshot`, whenever a thing happened."""

    snapshot: Snapshot

    def title(self, number: int) -> str:
        """Returns a pair's name alone; its number, if it has since been removed."""
        pair = self.snapshot.pairs.get(number)
        return pair.title if pair else str(number)

    def pair(self, number: int) -> str:
        """Returns a phrase such as "Os Ases (no. 7)"."""
        return names.pair_label(self.snapshot, number)

    def pairs(self, numbers: Iterable[int]) -> str:
        """Lists several pairs, each with its number."""
        return listing(map(self.pair, numbers))

    def match(self, then: Snapshot, state: MatchState) -> str:
        """Returns what follows the word "match": its number, its round and its two pairs."""
        if len(state.pairs) < 2:
            return match_and_round(then, state)
        phrase = _("{match}, between {pairs}")
        return phrase.format(match=match_and_round(then, state), pairs=self.pairs(state.pairs))

    def result(self, state: MatchState | None) -> str:
        """Returns a phrase such as "a win for Os Ases by 15–9"; empty if nothing is scored."""
        if state is None or not state.entries or not state.score.sets:
            return ""
        score = state.score
        if not score.finished:
            return _("a score so far of {score}").format(score=write_sets(score.sets))
        if score.winner is None:
            level = _("the absence of both pairs") if score.absent else _("a draw at {score}")
            return level.format(score=write_sets(score.sets))
        phrase = {
            Ending.NO_SHOW: _("a win for {pair} by no-show"),
            Ending.FORFEIT: _("a win for {pair} by forfeit"),
            Ending.WITHDRAWAL: _("a win for {pair} by withdrawal"),
        }.get(score.ending or Ending.PLAYED, _("a win for {pair} by {score}"))
        sets = [(each[score.winner], each[score.winner.other]) for each in score.sets]
        return phrase.format(pair=self.title(state.pairs[score.winner]), score=write_sets(sets))


def match_and_round(then: Snapshot, state: MatchState) -> str:
    """Returns a phrase such as "7 (Group B, Round 2)"."""
    return f"{state.id} ({describe_match(then, state).in_stage.replace(names.DOT, ', ')})"


def stage_and_format(then: Snapshot, number: int) -> str:
    """Returns what follows the word "stage", such as "2 (Knockout)"."""
    if number == CONSOLATION:
        return f"({names.stage_title(then, number)})"
    return f"{number} ({names.kind_title(then.regulation.stages[number - 1])})"


def with_reason(sentences: str, reason: str) -> str:
    """Adds the reason that was given, if any, in the words of whoever gave it."""
    quoted = _("Reason: “{reason}”.").format(reason=" ".join(reason.split()).removesuffix("."))
    return f"{sentences} {quoted}" if reason else sentences
