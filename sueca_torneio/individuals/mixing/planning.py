"""Plans all the rounds that are left together, since drawing one at a time runs into repeats.

Each start (the last plan, a design, or a plain lot) is fitted to who is here, and then searched.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, repeat
from random import Random

from sueca_torneio.individuals.mixing.designs import design, round_robin
from sueca_torneio.individuals.mixing.room import Room
from sueca_torneio.individuals.mixing.search import improve
from sueca_torneio.individuals.records import RoundPlan, Seats, Tables
from sueca_torneio.individuals.regulation import SMALL_TABLE

_BUDGET = 100_000  # swaps weighed in one draw
_MOST_SEATS = 10_000  # planned at once: a larger field has room enough without looking far ahead

_Start = list[Tables]


def plan_rounds(
    room: Room, count: int, lot: Random, ahead: Sequence[Tables] = (), as_planned: bool = False
) -> tuple[RoundPlan, tuple[Tables, ...]]:
    """Plans `count` rounds. Returns the next, and those after it for the next call's `ahead`.

    `as_planned` says that the last round was played as that call gave it.
    """
    horizon = _MOST_SEATS // len(room.players)
    count, ahead = min(count, horizon), list(ahead)
    if not room.rest_count:
        ahead[:count] = lot.sample(ahead[:count], len(ahead[:count]))
    plan = _fitted(room, ahead, count, lot)
    if as_planned and _has_same_players(room) and _is_same(plan, ahead[:count]):
        plan = ahead
    else:
        starts = [ahead] if ahead else []
        starts += [] if room.earlier else _designs(room, count, horizon, lot)
        plan = _best(room, [*starts, []], count, lot)
    tables = [_turned(seats, room, lot) for seats in plan[0]]
    tables.sort(key=lambda seats: (-len(seats), lot.random()))
    resting = sorted(set(room.players).difference(*tables))
    return RoundPlan(tuple(tables), tuple(resting)), tuple(plan[1:])


def _best(room: Room, starts: Sequence[_Start], count: int, lot: Random) -> list[Tables]:
    """Searches from each start. A start's spare rounds are kept, in case more are wanted."""
    fitted = [(_fitted(room, start, count, lot), start[count:]) for start in starts]
    fitted.sort(key=lambda each: room.repeats(each[0]))
    found = []
    for plan, spare in fitted:
        if any(room.repeats(plan)):
            plan = improve(room, plan, _BUDGET // len(starts), lot)
        if not any(room.repeats(plan)):
            return plan + spare
        found.append(plan + spare)
    best = min(found, key=lambda plan: room.repeats(plan[:count]))
    if room.repeats(best[:count]).partners:
        # The same partner twice is worth more effort than any other repeat.
        best[:count] = improve(room, best[:count], _BUDGET, lot)
    return best


def _designs(room: Room, count: int, most: int, lot: Random) -> Iterator[_Start]:
    """Yields the designs for about this many players, with the players in their places by lot."""
    tables, players = len(room.sizes), lot.sample(room.players, len(room.players))
    shapes = {(tables, room.sizes[0]), (tables, room.sizes[-1])}
    if room.rest_count > 1:
        shapes.add((tables + 1, SMALL_TABLE))
    designs = [design(*shape, most) for shape in sorted(shapes)]
    if room.has_partners and 2 * count > len(players):
        designs.append(round_robin(len(players)))
    for rounds in designs:
        if 2 * len(rounds) > count and len(rounds) > 1:
            places = max(len(players), sum(map(len, rounds[0])))
            empty = _strangers(rounds[:count], places, places - len(players))
            who = dict(zip(sorted(set(range(places)) - empty), players, strict=True))
            yield [
                tuple(tuple(who[place] for place in seats if place in who) for seats in each)
                for each in rounds
            ]


def _strangers(rounds: Sequence[Tables], places: int, count: int) -> set[int]:
    """Returns `count` places that meet as seldom as possible, so that no table loses two."""
    if not count:
        return set()
    mates: list[set[int]] = [set() for _place in range(places)]
    for seats in chain(*rounds):
        for place in seats:
            mates[place].update(seats)
    chosen: set[int] = set()
    while len(chosen) < count:
        others = (place for place in range(places) if place not in chosen)
        chosen.add(min(others, key=lambda place: len(mates[place] & chosen)))
    return chosen


def _fitted(room: Room, start: _Start, count: int, lot: Random) -> list[Tables]:
    """Returns `count` proper rounds that keep as much of `start` as they can."""
    rests, plan = Counter(room.rests), list[Tables]()
    present = set(room.players)
    for pattern in islice(chain(start, repeat(())), count):
        tables = [[player for player in seats if player in present] for seats in pattern]
        # Of those whose turn it is, whoever has no table or a broken one rests first.
        company = {player: len(seats) for seats in tables for player in seats}
        just_came = set() if plan else room.newcomers
        order = lot.sample(room.players, len(room.players))
        order.sort(key=lambda player: (rests[player], player in just_came, company.get(player, 0)))
        resting, seated = order[: room.rest_count], order[room.rest_count :]
        rests.update(resting)
        tables = [[player for player in seats if player not in resting] for seats in tables]
        plan.append(_filled(tables, lot.sample(seated, len(seated)), room.sizes))
    return plan


def _filled(tables: list[list[int]], players: Sequence[int], sizes: Sequence[int]) -> Tables:
    """Keeps the fullest tables, cut to their `sizes`, and seats the other players in the gaps."""
    fullest = chain(sorted(tables, key=len, reverse=True), repeat([]))
    kept = [seats[:size] for size, seats in zip(sizes, fullest, strict=False)]
    placed = set(chain(*kept))
    others = (player for player in players if player not in placed)
    return tuple(
        (*seats, *islice(others, size - len(seats)))
        for size, seats in zip(sizes, kept, strict=True)
    )


def _has_same_players(room: Room) -> bool:
    last = room.earlier[-1]
    return set(room.players) == set(chain(*last.tables, last.resting))


def _is_same(plan: Sequence[Tables], other: Sequence[Tables]) -> bool:
    return list(map(set, plan)) == list(map(set, other))


def _turned(seats: Seats, room: Room, lot: Random) -> Seats:
    """Draws the seats of a table by lot, keeping any partners opposite."""
    if not room.has_partners:
        return tuple(lot.sample(seats, len(seats)))
    turn = lot.randrange(len(seats))
    return (seats[turn:] + seats[:turn])[:: lot.choice((1, -1))]
