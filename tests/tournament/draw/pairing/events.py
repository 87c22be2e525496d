"""Made-up events played round by round, and slow, plain answers to check the pairing against."""

import random
from dataclasses import replace
from itertools import combinations

import networkx

from sueca_torneio.tournament.draw.pairing.contender import Contender
from sueca_torneio.tournament.draw.pairing.round import pair_round


def by_lot(dice):
    return 0, 0


def wins(dice):
    return dice.choice([(1, 0), (0, 1)])


def favourite_wins(dice):
    return 1, 0


def league_points(dice):
    """With draws and no-shows, which make small odd groups of the same strength."""
    return dice.choices([(3, 1), (1, 3), (2, 2), (3, 0), (0, 0)], [45, 45, 4, 4, 2])[0]


def adjusted_wins(dice):
    one, other = wins(dice)
    return one + (dice.randint(-9, 9) if dice.random() < 0.05 else 0), other


def card_points(dice):
    points = round(dice.gauss(240, 50))
    return points, 480 - points


def make_field(strengths, met=(), **marked):
    """Pairs 1, 2, 3... `marked` lists the numbers that have `had_bye` or `bye_last`."""
    return [
        Contender(
            number,
            strength,
            frozenset(sum(match) - number for match in met if number in match),
            **{mark: number in numbers for mark, numbers in marked.items()},
        )
        for number, strength in enumerate(strengths, 1)
    ]


def after(field, pairing, score, dice):
    """The field, ranked again, once the round has been played."""
    pairs = {one.number: one for one in field}
    for match in pairing.matches:
        for number, rival, gain in zip(match, match[::-1], score(dice), strict=True):
            one = pairs[number]
            pairs[number] = replace(one, strength=one.strength + gain, met=one.met | {rival})
    if pairing.bye is not None:
        one = pairs[pairing.bye]
        pairs[one.number] = replace(one, strength=one.strength + max(score(dice)), had_bye=True)
    return sorted(pairs.values(), key=lambda one: (-one.strength, dice.random()))


def play(size, rounds, score, seed, *, exact):
    """Each round's field and pairing, checked to be lawful."""
    dice = random.Random(seed)
    field = make_field([0] * size)
    for rounds_after in reversed(range(rounds)):
        pairing = pair_round(field, rounds_after, dice, exact=exact)
        assert pairing is not None, f"{size} pairs stuck with {rounds_after + 1} rounds to draw"
        assert_lawful(field, pairing)
        yield field, pairing
        field = after(field, pairing, score, dice)


def assert_lawful(field, pairing):
    placed = [number for match in pairing.matches for number in match]
    resting = [one for one in field if one.number == pairing.bye]
    assert sorted(placed + [one.number for one in resting]) == sorted(one.number for one in field)
    assert not any(one.had_bye for one in resting)
    assert measure(field, pairing.matches)[0] == 0


def measure(field, matches):
    """Rematches, cost, and tables of clubmates."""
    pairs = {one.number: one for one in field}
    seated = [(pairs[a], pairs[b]) for a, b in matches]
    return (
        sum(b.number in a.met for a, b in seated),
        sum((a.strength - b.strength) ** 2 for a, b in seated),
        sum(a.club == b.club != "" for a, b in seated),
    )


def solver_cost(field, bye):
    """The least cost on the complete graph less its rematches; None if no round is left."""
    playing = [one for one in field if one.number != bye]
    graph = networkx.Graph()
    graph.add_weighted_edges_from(
        (a.number, b.number, (a.strength - b.strength) ** 2)
        for a, b in combinations(playing, 2)
        if b.number not in a.met
    )
    matches = networkx.min_weight_matching(graph)
    return measure(field, matches)[1] if 2 * len(matches) == len(playing) else None


def every_round(numbers):
    """Every way to pair an even list."""
    if not numbers:
        yield ()
    for rival in numbers[1:]:
        for rest in every_round([number for number in numbers[1:] if number != rival]):
            yield ((numbers[0], rival), *rest)
