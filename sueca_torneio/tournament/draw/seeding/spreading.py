"""Keeping the pairs of one group, or one club, as far apart in a bracket as they can be.

The bracket is evened out from the top: halves, then the quarters of each half, and so on. Pairs
change places only with their peers, so the seeding is disturbed no more than it has to be.
A bracket here is a list of ranks, which index the field; a rank past its end is a bye.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Mapping, Sequence
from enum import Enum, auto

from sueca_torneio.tournament.draw.seeding.seed import Seed


class _Freedom(Enum):
    """Who may change places after groups. Each is tried only where the one before failed."""

    SAME_PLACE_BUT_WINNERS = auto()
    SAME_PLACE = auto()
    ANY_PLACE = auto()


def spread(slots: list[int], field: Sequence[Seed], sections: int) -> None:
    """Reorders `slots` to part groups and clubs: over `sections`, then over their halves."""
    if not any(seed.club or seed.group is not None for seed in field):
        return
    byes = len(slots) - len(field)
    grouped = any(seed.group is not None for seed in field)
    freedoms = list(_Freedom) if grouped else [_Freedom.SAME_PLACE]
    width, ways = len(slots), sections if sections > 1 else 2
    while width > 2:
        for start in range(0, len(slots), width):
            stretch = slots[start : start + width]
            ranks = sorted(rank for rank in stretch if rank < len(field))
            kin = _kin(ranks, field, ways)
            for freedom in freedoms:
                peers = {
                    rank: _peers(rank, field[rank], rank < byes, rank in ranks[:2], freedom)
                    for rank in ranks
                }
                _Stretch(stretch, ways, kin, peers).even_out()
            slots[start : start + width] = stretch
        width, ways = width // ways, 2


def spread_clubs(slots: list[int], field: Sequence[Seed], sections: int) -> None:
    """Reorders the unranked in `slots` so that its `sections` share each club evenly."""
    kin = {rank: seed.club or rank for rank, seed in enumerate(field)}
    peers = {rank: _club_peers(rank, seed) for rank, seed in enumerate(field)}
    _Stretch(slots, sections, kin, peers).even_out()


def _kin(ranks: Sequence[int], field: Sequence[Seed], ways: int) -> dict[int, Hashable]:
    """What each pair shares with those it should be parted from."""
    kin: dict[int, Hashable] = {}
    seen: Counter[int] = Counter()
    for rank in sorted(ranks, key=lambda rank: field[rank].place):
        seed = field[rank]
        if seed.group is None:
            kin[rank] = seed.club or rank
        else:
            # First and second are parted, then third and fourth: not just any two from two.
            kin[rank] = (seed.group, seen[seed.group] // ways)
            seen[seed.group] += 1
    return kin


def _peers(rank: int, seed: Seed, has_bye: bool, leads: bool, freedom: _Freedom) -> Hashable:
    """Equal for two pairs that may change places; its own rank for one that may not move."""
    if seed.group is None:
        return _club_peers(rank, seed)
    if freedom is _Freedom.ANY_PLACE:
        return (has_bye, leads)
    if seed.place == 1 and (leads or freedom is _Freedom.SAME_PLACE_BUT_WINNERS):
        return rank
    return (has_bye, leads, seed.place)


def _club_peers(rank: int, seed: Seed) -> Hashable:
    return rank if seed.ranked else "by lot"


class _Stretch:
    """A run of slots cut into equal sections, among which each kin is to be shared evenly."""

    def __init__(
        self,
        slots: list[int],
        ways: int,
        kin: Mapping[int, Hashable],
        peers: Mapping[int, Hashable],
    ) -> None:
        self._slots, self._ways, self._kin, self._peers = slots, ways, kin, peers
        self._width = len(slots) // ways
        self._slot_of = {rank: slot for slot, rank in enumerate(slots)}
        self._members: dict[Hashable, list[int]] = defaultdict(list)
        self._counts: dict[Hashable, Counter[int]] = defaultdict(Counter)
        for rank in sorted(kin, reverse=True):
            self._members[kin[rank]].append(rank)
            self._counts[kin[rank]][self._section(rank)] += 1

    def even_out(self) -> None:
        moved = True
        while moved:
            moved = False
            for kin in self._members:
                while self._relieve(kin):
                    moved = True

    def _section(self, rank: int) -> int:
        return self._slot_of[rank] // self._width

    def _relieve(self, kin: Hashable) -> bool:
        counts = self._counts[kin]
        return any(
            self._move_out(kin, crowded) for crowded, count in counts.most_common() if count > 1
        )

    def _move_out(self, kin: Hashable, crowded: int) -> bool:
        counts = self._counts[kin]
        most = counts[crowded]
        here = (rank for rank in self._members[kin] if self._section(rank) == crowded)
        if all(self._peers[rank] == rank for rank in here):
            return False
        sections = ((crowded + step) % self._ways for step in range(1, self._ways))
        roomy = sorted((s for s in sections if counts[s] <= most - 2), key=counts.__getitem__)
        for section in roomy:
            if swaps := self._chain(kin, crowded, section):
                for leaving, coming in swaps:
                    self._swap(leaving, coming)
                return True
        return False

    def _chain(self, kin: Hashable, source: int, target: int) -> list[tuple[int, int]]:
        """The fewest swaps that move one of `kin` across and leave the stretch more even."""

        def surplus(of: Hashable) -> int:
            return self._counts[of][source] - self._counts[of][target]

        across = defaultdict(list)
        for rank in self._slots[target * self._width : (target + 1) * self._width]:
            if rank in self._peers:
                across[self._peers[rank]].append(rank)
        enough = surplus(kin) - 2
        chains: dict[Hashable, list[tuple[int, int]]] = {kin: []}
        waiting = deque([kin])
        while waiting:
            giver = waiting.popleft()
            for leaving in self._members[giver]:
                if self._section(leaving) != source:
                    continue
                for coming in nearest(leaving, across.pop(self._peers[leaving], [])):
                    taker = self._kin[coming]
                    if taker not in chains:
                        chains[taker] = [*chains[giver], (leaving, coming)]
                        if surplus(taker) < enough:
                            return chains[taker]
                        waiting.append(taker)
        return []

    def _swap(self, one: int, other: int) -> None:
        for rank, slot in ((one, self._slot_of[other]), (other, self._slot_of[one])):
            counts = self._counts[self._kin[rank]]
            counts[self._section(rank)] -= 1
            self._slots[slot], self._slot_of[rank] = rank, slot
            counts[self._section(rank)] += 1


def nearest(rank: int, others: Sequence[int]) -> list[int]:
    """Sorts `others` by closeness to `rank`, the weaker first of two that are as close."""
    return sorted(others, key=lambda other: 2 * abs(other - rank) - (other > rank))
