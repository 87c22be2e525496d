"""Lives: a round at a time, by lot among pairs with as many defeats, until a pair has none left."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.draw.pairing.contender import Contender, tables, total_cost
from sueca_torneio.tournament.draw.pairing.round import Pairing, pair_round
from sueca_torneio.tournament.formats.draw_sheet import DrawSheet, Fixture, source
from sueca_torneio.tournament.formats.format import Format, LatePlace, key
from sueca_torneio.tournament.layout import Layout
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.records import PairNumber
from sueca_torneio.tournament.regulation.allowed_values import Number
from sueca_torneio.tournament.regulation.stage_plan import Limit
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.tournament.standings.elimination import Run, elimination_outcome
from sueca_torneio.tournament.standings.outcome import Outcome, RankingContext

MAX_LIVES = 20


@dataclass(frozen=True, kw_only=True)
class Lives(Format):
    """A stage in which each defeat costs a life, and a pair is out at its last."""

    kind = "lives"
    needs_winner = paired_each_round = bye_is_win = open_ended = True

    lives: int = key(3, Number(1, MAX_LIVES))

    def last_round(self, pairs: int) -> int:
        """Returns the rounds that `matches_by_round` expects."""
        return len(self.matches_by_round(pairs))

    def matches_by_round(self, pairs: int) -> list[int]:
        """Returns the matches of a long day, on which the pair with more lives always loses."""
        defeats, rounds = [0] * pairs, list[int]()
        while (surplus := len(defeats) - self._survivors) > 0:
            # The bye goes to the best and to the worst in turn, as no pair keeps having it.
            first = len(defeats) % 2 * (len(rounds) % 2)
            losers = range(first, len(defeats) - 1, 2)
            last_lives = [index for index in losers if defeats[index] == self.lives - 1]
            played = {*losers} - {*last_lives[surplus:]}
            rounds.append(len(played))
            after = (count + (index in played) for index, count in enumerate(defeats))
            defeats = sorted(count for count in after if count < self.lives)
        return rounds

    def fewest_matches(self, pairs: int) -> int:
        """Returns the matches that a pair has to lose."""
        return self.lives

    def limits(self, pairs: int) -> list[Limit]:
        """Returns the limit that somebody goes out."""
        return [self.qualify_limit(pairs - 1)]

    def fitted(self, pairs: int) -> Self:
        """Returns the plan with no more going on than there are."""
        return replace(self, qualify=min(self.qualify, pairs))

    def lives_left(self, stage: Stage) -> dict[PairNumber, int]:
        """Returns each pair's lives, less its defeats."""
        return self._left(stage.pairs, stage.states)

    def still_in(self, stage: Stage) -> set[PairNumber]:
        """Returns the pairs that have a life left."""
        return {pair for pair, left in self.lives_left(stage).items() if left}

    def is_fully_drawn(
        self, layout: Layout, states: Sequence[MatchState], withdrawn: Container[PairNumber]
    ) -> bool:
        """Whether no more pairs are left than are to survive."""
        present = (each.pair for each in layout.entrants if each.pair not in withdrawn)
        return sum(map(bool, self._left(present, states).values())) <= self._survivors

    def late_places(self, stage: Stage, pair: PairNumber) -> list[LatePlace]:
        """Returns the usual places during the first round. Later, sitting out would be a gain."""
        if stage.rounds_drawn > 1:
            raise Refusal(_("The second round is already drawn; it is too late to enter."))
        return super().late_places(stage, pair)

    def draw(self, sheet: DrawSheet) -> None:
        """Pairs the next round. More pairs have a bye if too few could otherwise be left."""
        states = sheet.stage.states if sheet.stage else ()
        met = sheet.stage.opponents if sheet.stage else {}
        left = self._left((PairNumber(seed.number) for seed in sheet.seeds), states)
        field = [
            Contender(pair, left[pair], met.get(pair, frozenset()), club=seed.club)
            for seed in sheet.seeds
            if left[pair := PairNumber(seed.number)]
        ]
        # Those that have played most have had fewest byes. A round that was missed counts as one.
        played = Counter[int](pair for state in states if not state.is_bye for pair in state.pairs)
        sheet.lot.shuffle(field)
        field.sort(key=lambda each: -played[each.number])
        if (surplus := len(field) - self._survivors) <= 0:
            return
        on_last, resting = {each.number for each in field if each.strength == 1}, 0
        while True:
            pairing = _pair(field[resting:], played, sheet.lot)
            too_many = sum(not on_last.isdisjoint(tie) for tie in pairing.matches) - surplus
            if too_many <= 0:
                break
            resting += 2 * too_many
        byes = [each.number for each in field[:resting]] + [*filter(None, [pairing.bye])]
        for slot, (one, other) in enumerate([*pairing.matches, *((bye, None) for bye in byes)]):
            sheet.add(Fixture(0, sheet.round, slot, source(one), source(other)))

    def outcome(self, stage: Stage, context: RankingContext) -> Outcome:
        """Ranks those that are left by their lives, and the others by the round reached."""
        left, runs = self.lives_left(stage), dict.fromkeys(stage.pairs, Run(False, 0))
        for state in stage.matches:
            for pair in state.pairs:
                present = state.side_of(pair) not in state.score.absent
                runs[pair] = Run(False, state.match.round, present=present)
        alive = {pair for pair in stage.pairs if left[pair] and pair not in context.withdrawals}
        # A correction can take the last life of a pair that has since beaten the only other.
        last = (s.winner for s in stage.matches[-1:] if isinstance(s.winner, int))
        for pair in alive or {*last} - context.withdrawals.keys():
            runs[pair] = Run(True, left[pair])
        return elimination_outcome(stage, context, runs)

    @property
    def _survivors(self) -> int:
        return max(self.qualify, 1)

    def _left(
        self, pairs: Iterable[PairNumber], states: Iterable[MatchState]
    ) -> dict[PairNumber, int]:
        finished = (state for state in states if state.status is Status.FINISHED)
        defeats = Counter(pair for s in finished for pair in s.pairs if pair != s.winner)
        return {pair: max(self.lives - defeats[pair], 0) for pair in pairs}


def _pair(field: Sequence[Contender], played: Mapping[int, int], lot: Random) -> Pairing:
    """Pairs a field. Its bye is for a pair that has played most, and leaves the others level."""
    most = max(played[each.number] for each in field)
    unevenness = {}
    for lives in {each.strength for each in field} if len(field) % 2 else ():
        others = sorted(field, key=lambda each: each.strength)
        others.remove(next(each for each in others if each.strength == lives))
        unevenness[lives] = total_cost(tables(others))
    ranked = [replace(each, had_bye=played[each.number] < most) for each in field]
    ranked.sort(key=lambda each: -unevenness.get(each.strength, 0))
    pairing = pair_round(ranked, 0, lot, exact=True, allow_rematches=True)
    assert pairing
    return pairing
