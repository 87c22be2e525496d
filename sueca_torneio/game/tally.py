"""The arithmetic of sets: adding marks, and noticing when a set or the match has ended."""

from collections.abc import Sequence

from sueca_torneio.game.plays import SetScore, Side
from sueca_torneio.game.rules import Rules
from sueca_torneio.game.score import Ending, for_side, leader, sets_won, walkover


class Tally:
    """The sets of one match while it is being scored."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._target = None if rules.match.hands else rules.match.target
        self.sets: list[SetScore] = []
        self.peaks: list[SetScore] = []
        self.set_open = False
        self.hands_played = 0
        self.ties_waiting = 0
        self.ending: Ending | None = None
        self.winner: Side | None = None
        self.absent: tuple[Side, ...] = ()

    @property
    def current(self) -> SetScore:
        """The score of the set in play; 0-0 between sets."""
        return self.sets[-1] if self.set_open else (0, 0)

    def begin_set(self) -> None:
        """Opens a set, unless one is in play."""
        if not self.set_open:
            self.sets.append((0, 0))
            self.peaks.append((0, 0))
            self.set_open = True

    def wins_set(self, side: Side, gain: SetScore) -> bool:
        """Whether `gain` would take a side to the target."""
        return self._target is not None and self.current[side] + gain[side] >= self._target

    def add(self, gain: SetScore) -> None:
        """Adds to the set in play, and ends the set or the match if the target is reached."""
        self.begin_set()
        (first, second), peak = self.sets[-1], self.peaks[-1]
        score = self._capped((first + gain[0], second + gain[1]))
        self.sets[-1] = score
        self.peaks[-1] = max(peak[0], score[0]), max(peak[1], score[1])
        if self._target in score:
            self.set_open = False
            self.ties_waiting = 0
            if max(sets_won(self.sets)) >= self._rules.match.sets_needed:
                self.end(Ending.PLAYED)

    def add_hand(self, gain: SetScore) -> None:
        """Adds a hand, and ends a match of a fixed number of hands after its last."""
        self.add(gain)
        self.hands_played += 1
        self._end_after_last_hand()

    def end(self, ending: Ending) -> None:
        """Ends the match as it stands, in favour of whoever has more sets."""
        self.ending = ending
        self.set_open = False
        self.ties_waiting = 0
        self.winner = leader(sets_won(self.sets))

    def restart_from(self, sets: Sequence[SetScore], hands_played: int = 0) -> None:
        """Takes a score that was kept on paper in place of everything before it."""
        self.sets = [self._capped(score) for score in sets]
        self.peaks = list(self.sets)
        self.set_open = bool(sets) and self._target not in self.sets[-1]
        self.hands_played = hands_played
        self.ties_waiting = 0
        self.ending, self.winner, self.absent = None, None, ()

    def go_on_from(self, sets: Sequence[SetScore], hands_played: int) -> None:
        """Takes a running score, and ends the match if a shorter regulation has since won it."""
        *earlier, last = sets
        if self._target is not None and last[0] == last[1] >= self._target:
            last = self._target - 1, self._target - 1  # so that the next hand decides the set
        sets = [*earlier, last]
        for count in range(1, len(sets) + 1):
            self.restart_from(sets[:count], hands_played)
            closed = self.sets[:-1] if self.set_open and count == len(sets) else self.sets
            if self._target is not None and max(sets_won(closed)) >= self._rules.match.sets_needed:
                self.end(Ending.PLAYED)
                return
        self._end_after_last_hand()

    def give_away(self, absent: Side | None, ending: Ending) -> None:
        """Ends the match with a walkover against `absent`, or against both if None."""
        given = walkover(self._rules.match, absent, ending)
        self.sets, self.peaks = list(given.sets), list(given.sets)
        self.end(ending)
        self.winner, self.absent = given.winner, given.absent

    def _end_after_last_hand(self) -> None:
        if 0 < self._rules.match.hands <= self.hands_played:
            level = leader(sets_won(self.sets)) is None
            if not (level and self._rules.needs_winner):
                self.end(Ending.PLAYED)

    def _capped(self, score: SetScore) -> SetScore:
        if self._target is None:
            return score
        if min(score) >= self._target and (ahead := leader(score)) is not None:
            # A sheet typed before the target was lowered keeps its winner.
            return for_side(ahead, self._target, self._target - 1)
        return min(score[0], self._target), min(score[1], self._target)
