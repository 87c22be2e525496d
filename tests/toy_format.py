"""A format that the program does not have, with its words: all that a new one needs.

Pairs are drawn by lot a round at a time, and are out at their last strike.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest

from sueca_torneio.tournament.formats.draw_sheet import Fixture
from sueca_torneio.tournament.formats.format import Format, key
from sueca_torneio.tournament.formats.registry import FORMATS
from sueca_torneio.tournament.regulation.allowed_values import Number
from sueca_torneio.tournament.standings.elimination import Run, elimination_outcome
from sueca_torneio.views.format_words import WORDS, FormatWords, Setting


@dataclass(frozen=True, kw_only=True)
class Strikes(Format):
    kind = "strikes"
    needs_winner = paired_each_round = bye_is_win = True

    strikes: int = key(2, Number(1, 5))

    def last_round(self, pairs):
        return len(self.matches_by_round(pairs))

    def matches_by_round(self, pairs):
        return [1] * (self.strikes * pairs - 1)

    def fewest_matches(self, pairs):
        return self.strikes

    def limits(self, pairs):
        return [self.qualify_limit(pairs - 1)]

    def still_in(self, stage):
        return self._alive(stage.pairs, stage.states)

    def is_fully_drawn(self, layout, states, withdrawn):
        present = [each.pair for each in layout.entrants if each.pair not in withdrawn]
        return len(self._alive(present, states)) <= max(self.qualify, 1)

    def draw(self, sheet):
        pairs = [seed.number for seed in sheet.seeds]
        pairs = sorted(self._alive(pairs, sheet.stage.states if sheet.stage else ()))
        sheet.lot.shuffle(pairs)
        for slot, tie in enumerate(zip_longest(pairs[::2], pairs[1::2])):
            sheet.add(Fixture(0, sheet.round, slot, *tie))

    def outcome(self, stage, context):
        alive = self.still_in(stage) - context.withdrawals.keys()
        reached = {pair: state.match.round for state in stage.states for pair in state.pairs}
        runs = {pair: Run(pair in alive, reached.get(pair, 0)) for pair in stage.pairs}
        return elimination_outcome(stage, context, runs)

    def _alive(self, pairs, states):
        losses = Counter(state.loser for state in states)
        return {pair for pair in pairs if losses[pair] < self.strikes}


class StrikesWords(FormatWords):
    def name(self):
        return "Strikes"

    def sentences(self):
        yield f"A pair is out at strike {self.plan.strikes}."

    def settings(self):
        return [Setting("strikes", "Strikes allowed")]


def register(monkeypatch):
    monkeypatch.setitem(FORMATS, Strikes.kind, Strikes)
    monkeypatch.setitem(WORDS, Strikes.kind, StrikesWords)
