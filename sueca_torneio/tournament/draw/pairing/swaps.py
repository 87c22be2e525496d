"""Changes of seat between pairs of the same strength, which leave a round's cost as it is."""

from collections import defaultdict

from sueca_torneio.tournament.draw.pairing.contender import Seats, clubmates, have_met


def undo_rematches(seats: Seats) -> bool:
    """Undoes, in place, each rematch that one swap can. Returns whether none is left."""
    levels = _levels(seats)
    for seat in range(len(seats)):
        if have_met(seats[seat], seats[seat ^ 1]):
            for other in levels[seats[seat].strength]:
                if _swap(seats, seat, other):
                    break
    return not any(have_met(seats[seat], seats[seat + 1]) for seat in range(0, len(seats), 2))


def part_clubmates(seats: Seats) -> None:
    """Parts, in place, the clubmates at each table where one swap can, making no rematch."""
    clashes: defaultdict[tuple[str, int], list[int]] = defaultdict(list)
    for seat, contender in enumerate(seats):
        if clubmates(contender, seats[seat ^ 1]):
            clashes[contender.club, contender.strength].append(seat)
    levels = _levels(seats)
    for (club, strength), clashing in clashes.items():
        havens = [seat for seat in levels[strength] if not _seats_club(seats, seat, club)]
        for seat in clashing:
            if not clubmates(seats[seat], seats[seat ^ 1]):
                continue
            for haven in havens:
                if _swap(seats, seat, haven):
                    havens = [other for other in havens if other // 2 != haven // 2]
                    break


def _levels(seats: Seats) -> dict[int, list[int]]:
    """The seats held by each strength. No swap changes them."""
    levels = defaultdict(list)
    for seat, contender in enumerate(seats):
        levels[contender.strength].append(seat)
    return levels


def _seats_club(seats: Seats, seat: int, club: str) -> bool:
    return club in (seats[seat].club, seats[seat ^ 1].club)


def _swap(seats: Seats, one: int, other: int) -> bool:
    """Swap two seats if they are at different tables and neither table is then a rematch."""
    if (
        one // 2 == other // 2
        or have_met(seats[one], seats[other ^ 1])
        or have_met(seats[other], seats[one ^ 1])
    ):
        return False
    seats[one], seats[other] = seats[other], seats[one]
    return True
