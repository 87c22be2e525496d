"""Who is still in a stage that puts pairs out, and the place in which each of the others ends."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto

from sueca_torneio.tournament.formats.format import format_of
from sueca_torneio.tournament.formats.knockout import Knockout
from sueca_torneio.tournament.matches import MatchState, Status, latest_matches
from sueca_torneio.tournament.records import Bracket, LoserOf, PairNumber
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage


class Fate(Enum):
    """What has become of a pair in such a stage."""

    STILL_IN = auto()
    FOR_THIRD = auto()  # beaten in a semi-final, with its match for third place not yet drawn
    SURVIVED = auto()  # it won its bracket
    BEATEN = auto()


@dataclass(frozen=True, slots=True)
class Journey:
    """How far a pair has come. Its `place` in its tier is None while that can still change."""

    fate: Fate
    tier: int
    last: MatchState | None  # its latest match
    to_the_end: bool  # that match is in the tier's last round
    place: int | None
    lives: int | None  # how many it has left, where the format counts them


class Elimination:
    """The journeys of the pairs through one stage that has no standings."""

    def __init__(self, snapshot: Snapshot, stage: Stage) -> None:
        self._stage, self._gone = stage, snapshot.withdrawals
        main = [state for state in stage.states if state.match.bracket is not Bracket.THIRD_PLACE]
        self._last = latest_matches(stage.matches)
        self._last_main = latest_matches(main)
        self._to_draw = set() if stage.fully_drawn else format_of(stage.plan).still_in(stage)
        playing = (pair for state in stage.unfinished for pair in state.pairs)
        self._standing = {*format_of(stage.plan).still_in(stage), *playing}
        self._lives = format_of(stage.plan).lives_left(stage)
        self._places = {
            pair: (tier, place)
            for tier, placings in snapshot.outcome(stage.number).placings.items()
            for place, pair in placings
        }
        sources = (each for state in main for each in (state.match.first, state.match.second))
        second_chances = {each.match for each in sources if isinstance(each, LoserOf)}
        self._to_fall = Counter(
            (state.match.group, state.match.round)
            for state in main
            if state.status in (Status.READY, Status.WAITING) and state.id not in second_chances
        )
        self._walkover_ahead = any(p in self._gone for s in stage.unfinished for p in s.pairs)

    def journey(self, pair: PairNumber) -> Journey:
        """Returns the journey of one of the stage's pairs."""
        tier, place = self._places[pair]
        fate, last = self._fate(pair, tier), self._last.get(pair)
        to_the_end = last is None or self._stage.layout.rounds_after(last.match.round, tier) <= 0
        lives = self._lives.get(pair)
        return Journey(fate, tier, last, to_the_end, self._place(pair, fate, tier, place), lives)

    def _place(self, pair: PairNumber, fate: Fate, tier: int, for_now: int) -> int | None:
        if self._stage.over:
            return for_now
        if fate is not Fate.BEATEN or pair in self._gone:
            return 1 if fate is Fate.SURVIVED else None
        if self._stage.plan.open_ended:
            playing = {state.match.round for state in self._stage.unfinished}
            return None if self._last[pair].match.round in playing else for_now
        # Those that are yet to lose as early as it did are above it only for the moment.
        lost = self._last_main[pair]
        rounds = range(1, lost.match.round + (lost.side_of(pair) not in lost.score.absent))
        falls = sum(self._to_fall[tier, number] for number in rounds)
        return None if falls and self._walkover_ahead else for_now - falls

    def _fate(self, pair: PairNumber, tier: int) -> Fate:
        stage, last, main = self._stage, self._last.get(pair), self._last_main.get(pair)
        if stage.plan.open_ended:
            if pair in stage.withdrawn or pair not in self._standing:
                return Fate.BEATEN
            return Fate.SURVIVED if stage.over else Fate.STILL_IN
        rounds_left = 0 if stage.over else stage.layout.last_rounds[tier] - stage.rounds_drawn
        if (last and last.status is not Status.FINISHED) or (
            rounds_left > 0 and pair in self._to_draw
        ):
            return Fate.BEATEN if pair in self._gone else Fate.STILL_IN
        if main is None or main.status is not Status.FINISHED or main.winner == pair:
            return Fate.BEATEN if main and stage.gave_up_its_place(main) else Fate.SURVIVED
        semi_final = rounds_left == 1 and main.match.round == stage.rounds_drawn
        for_third = isinstance(stage.plan, Knockout) and stage.plan.third_place
        if semi_final and for_third and stage.plan.qualify <= 1 and pair not in self._gone:
            return Fate.FOR_THIRD
        return Fate.BEATEN
