"""The search for several rounds at once in which nobody meets twice.

This is edge colouring, for which no quick sure method is known. A random walk that never undoes
more than it does finds an answer quickly where there is one, and gives up when it stops gaining.
Pairs are positions from 0, and a set of pairs or of rounds is the bits of an integer.
"""

import random
from collections.abc import Sequence

# For each round, each pair's opponent.
Timetable = list[list[int]]

_NOBODY = -1


def find_timetable(
    unmet: Sequence[int],
    rounds: int,
    lot: random.Random,
    patience: int,
    fixture: tuple[int, int] | None = None,
) -> Timetable | None:
    """Finds full rounds among each pair's `unmet` opponents, with `fixture` in one of them.

    Returns None after `patience` steps for each pair have added no match.
    """
    if any(opponents.bit_count() < rounds for opponents in unmet):
        return None
    walk = _Walk(unmet, rounds, lot, fixture)
    for _match in range(rounds * len(unmet) // 2 - (fixture is not None)):
        for _step in range(patience * len(unmet)):
            if walk.step():
                break
        else:
            return None
    return walk.opponents


class _Walk:
    """A timetable with gaps."""

    def __init__(
        self, unmet: Sequence[int], rounds: int, lot: random.Random, fixture: tuple[int, int] | None
    ) -> None:
        self.opponents = [[_NOBODY] * len(unmet) for _round in range(rounds)]
        self._random = lot.random
        self._unused = list(unmet)
        self._unfilled = (1 << len(unmet)) - 1
        self._idle_pairs = [self._unfilled] * rounds
        self._idle_rounds = [(1 << rounds) - 1] * len(unmet)
        self._fixture = set(fixture or ())
        if fixture:
            self._book(0, *fixture)

    def step(self) -> bool:
        """Fill one gap, and say so; or else move it somewhere else."""
        pair = self._pick(self._unfilled)
        when = self._pick(self._idle_rounds[pair])
        rival = self._pick(self._unused[pair] & self._idle_pairs[when] or self._unused[pair])
        if self.opponents[when][rival] != _NOBODY and self._idle_rounds[rival]:
            self._exchange(rival, self._pick(self._idle_rounds[rival]), when)
            if self.opponents[when][pair] != _NOBODY:
                # The exchange came round to this pair, so the two have only traded gaps.
                pair, rival = rival, pair
        ousted = self.opponents[when][rival]
        if ousted == _NOBODY:
            self._book(when, pair, rival)
            return True
        if self._random() < 0.5 and {rival, ousted} != self._fixture:
            self._cancel(when, rival, ousted)
            self._book(when, pair, rival)
        else:
            other = int(self._random() * len(self.opponents))
            if self.opponents[other][pair] != _NOBODY:
                self._exchange(pair, when, other)
        return False

    def _exchange(self, pair: int, idle: int, busy: int) -> None:
        """Move a pair's match to a round where it is idle, and each match in the way back."""
        here, there = self.opponents[busy], self.opponents[idle]
        last = following = pair
        while following != _NOBODY:
            last, following = following, here[following]
            here[last], there[last] = there[last], here[last]
            here, there = there, here
        for end in (pair, last):
            self._toggle_idle(idle, end)
            self._toggle_idle(busy, end)

    def _book(self, when: int, one: int, other: int) -> None:
        # Nearly every step ends here, so it spells out `_toggle_idle` for two idle pairs.
        self._idle_pairs[when] ^= 1 << one | 1 << other
        for pair, rival in ((one, other), (other, one)):
            self.opponents[when][pair] = rival
            self._unused[pair] &= ~(1 << rival)
            self._idle_rounds[pair] ^= 1 << when
            if not self._idle_rounds[pair]:
                self._unfilled &= ~(1 << pair)

    def _cancel(self, when: int, one: int, other: int) -> None:
        for pair, rival in ((one, other), (other, one)):
            self.opponents[when][pair] = _NOBODY
            self._unused[pair] |= 1 << rival
            self._toggle_idle(when, pair)

    def _toggle_idle(self, when: int, pair: int) -> None:
        self._idle_pairs[when] ^= 1 << pair
        self._idle_rounds[pair] ^= 1 << when
        if self._idle_rounds[pair]:
            self._unfilled |= 1 << pair
        else:
            self._unfilled &= ~(1 << pair)

    def _pick(self, members: int) -> int:
        """The first member from a random place on."""
        skipped = int(self._random() * members.bit_length())
        rest = members >> skipped
        return skipped + (rest & -rest).bit_length() - 1
