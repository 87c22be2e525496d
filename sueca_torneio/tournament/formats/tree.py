"""What the formats that are drawn as a tree share: byes, and ranking by the round reached."""

from collections import Counter
from collections.abc import Container

from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.formats.format import Format, LatePlace
from sueca_torneio.tournament.matches import Status, fill_empty_side, latest_matches
from sueca_torneio.tournament.records import Bracket, PairNumber
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.tournament.standings.elimination import Run, elimination_outcome
from sueca_torneio.tournament.standings.outcome import Outcome, RankingContext


class TreeFormat(Format):
    """A format in which each match sends its winner, and perhaps its loser, to another."""

    needs_winner = has_tree = True

    def reach(self, round_: int, losses: int) -> int:
        """Returns what ranks a pair that is still in and has come to `round_`. More is better."""
        return round_

    def outcome(self, stage: Stage, context: RankingContext) -> Outcome:
        """Ranks the pairs by how far they got."""
        return elimination_outcome(stage, context, self._runs(stage, context.withdrawals))

    def still_in(self, stage: Stage) -> set[PairNumber]:
        """Returns the pairs of the last round drawn that have not lost in it."""
        last = (state for state in stage.states if state.match.round == stage.rounds_drawn)
        return {pair for state in last for pair in state.pairs if pair != state.loser}

    def late_places(self, stage: Stage, pair: PairNumber) -> list[LatePlace]:
        """Returns the byes of the first round, the lowest seed's first."""
        rank = {entrant.pair: entrant.id for entrant in stage.layout.entrants}
        byes = [state for state in stage.states if state.match.round == 1 and len(state.pairs) == 1]
        if not byes:
            raise Refusal(_("The bracket has no bye to take; take the draw back to let a pair in."))
        return [
            LatePlace(0, (fill_empty_side(state.match, pair),), state.pairs[0])
            for state in sorted(byes, key=lambda state: -rank[state.pairs[0]])
        ]

    def _runs(self, stage: Stage, withdrawn: Container[PairNumber]) -> dict[PairNumber, Run]:
        main = [state for state in stage.states if state.match.bracket is not Bracket.THIRD_PLACE]
        last = latest_matches(main)
        losses = Counter(state.loser for state in main)
        thirds = {s.winner for s in stage.matches if s.match.bracket is Bracket.THIRD_PLACE}
        runs = dict.fromkeys(stage.pairs, Run(True, 0))
        for pair, state in last.items():
            won = state.winner == pair
            if state.status is Status.FINISHED and not won:
                present = state.side_of(pair) not in state.score.absent
                runs[pair] = Run(False, state.match.round, pair in thirds, present)
            elif state.status is not Status.FINISHED and pair in withdrawn:
                runs[pair] = Run(False, state.match.round, present=False)
            elif won and stage.gave_up_its_place(state):
                runs[pair] = Run(False, state.match.round + 1, present=False)
            else:
                runs[pair] = Run(True, self.reach(state.match.round + won, losses[pair]))
        return runs
