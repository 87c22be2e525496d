"""How well people are mixed, drawing one round at a time with a different seed for each."""

from collections import Counter
from itertools import chain, combinations
from random import Random

import pytest

from installer.designs import find
from sueca_torneio.individuals.draft import make_draft, swap
from sueca_torneio.individuals.mixing.designs import design
from sueca_torneio.individuals.mixing.found_designs import FOUND
from sueca_torneio.individuals.mixing.planning import plan_rounds
from sueca_torneio.individuals.mixing.room import Room
from sueca_torneio.individuals.operations import draws, players
from sueca_torneio.individuals.regulation import Game
from sueca_torneio.language import Refusal
from tests.gatherings import ITALIANA, PARTNERS, Gathering

# Players, and the most rounds that are known to repeat nobody.
BEST_KNOWN = {
    Game.PARTNERS: {16: 5, 20: 5, 24: 7, 28: 9, 32: 10, 40: 13, 48: 15},
    Game.ITALIANA: {25: 6, 30: 6, 35: 7, 40: 8, 50: 9, 60: 12},
}


def mixed(game, count, rounds, seed=1):
    room, ahead = Room(game, tuple(range(1, count + 1))), ()
    for played in range(rounds):
        plan, ahead = plan_rounds(room, rounds - played, Random(seed + played), ahead, played > 0)
        room = Room(game, room.players, (*room.earlier, plan))
    return [each.tables for each in room.earlier]


def repeats(rounds):
    met = Counter(two for seats in chain(*rounds) for two in combinations(sorted(seats), 2))
    return met.total() - len(met)


def same_partners(rounds):
    sides = Counter(frozenset(seats[side::2]) for seats in chain(*rounds) for side in (0, 1))
    return sides.total() - len(sides)


def tables_of(gathering):
    return [gathering.snapshot.plan_of(number).tables for number in gathering.snapshot.rounds]


@pytest.mark.parametrize(
    ("game", "count", "rounds"),
    [(game, *size) for game, sizes in BEST_KNOWN.items() for size in sizes.items()],
)
def test_nobody_meets_twice_in_as_many_rounds_as_are_known_to_be_possible(game, count, rounds):
    assert repeats(mixed(game, count, rounds)) == 0


def test_every_design_seats_everybody_and_repeats_nobody():
    fields = [(tables, size) for tables in (5, 7, 8, 9, 11, 16, 25, 27) for size in (4, 5)]
    for tables, size in (*fields, *FOUND):
        rounds = design(tables, size, 99)
        assert len(rounds) >= tables - 1
        assert all(sorted(chain(*each)) == list(range(tables * size)) for each in rounds)
        assert repeats(rounds) == 0


def test_a_stored_design_is_found_again_from_its_seed():
    found = [{frozenset(seats) for seats in each} for each in design(7, 4, 99)]
    assert find(7, 4, 9, 58) == found


@pytest.mark.parametrize(
    ("game", "count", "rounds"),
    [
        *((Game.PARTNERS, *size) for size in ((19, 5), (22, 5), (27, 9), (38, 8), (90, 10))),
        *((Game.ITALIANA, *size) for size in ((21, 5), (23, 5), (33, 7), (57, 11), (98, 8))),
    ],
)
def test_rests_and_smaller_tables_do_not_spoil_the_mixing(game, count, rounds):
    assert repeats(mixed(game, count, rounds)) == 0


@pytest.mark.parametrize(
    ("count", "rounds"), [(4, 3), (5, 5), (6, 7), (7, 7), (8, 7), (10, 10), (12, 11), (18, 18)]
)
def test_nobody_has_the_same_partner_twice_while_that_can_be_avoided(count, rounds):
    assert same_partners(mixed(Game.PARTNERS, count, rounds)) == 0


def test_where_repeats_cannot_be_avoided_they_are_the_fewest():
    # A new table must take two twos, or a three, from the old ones.
    assert repeats(mixed(Game.PARTNERS, 8, 2)) == 4
    assert repeats(mixed(Game.ITALIANA, 15, 2)) == 6


def test_the_plan_is_mended_after_a_late_player_a_leaver_and_a_change_by_hand():
    gathering = Gathering(32, PARTNERS + "rounds = 6").draw(1).play_round()
    gathering.arrive(2).draw(2).play_round().do(players.withdraw, 7).draw(3).play_round()
    draft = make_draft(gathering.snapshot, 4)
    gathering.do(draws.publish, swap(draft, draft.tables[0][0], draft.resting[0]))
    by_hand = repeats(tables_of(gathering))
    assert repeats(tables_of(gathering.finish())) == by_hand
    assert repeats(tables_of(gathering)[:3]) == 0


def test_seated_by_the_standings_the_best_sit_together_with_new_partners():
    gathering = Gathering(14, ITALIANA + 'seating = "standings"').draw().play_round()
    order = [line.player for line in gathering.snapshot.standings]
    second = tables_of(gathering.draw())[1]
    assert [set(seats) for seats in second] == [{*order[:5]}, {*order[5:10]}, {*order[10:]}]
    partners = Gathering(12, PARTNERS + 'rounds = 8\nseating = "standings"').finish()
    assert same_partners(tables_of(partners)) == 0


def test_the_largest_field_is_drawn_and_one_more_player_is_refused():
    gathering = Gathering(2048, PARTNERS).draw()
    assert {match.table for match in gathering.snapshot.matches.values()} == set(range(1, 513))
    with pytest.raises(Refusal, match="at most 2048 players"):
        gathering.arrive()
    assert repeats(mixed(Game.ITALIANA, 2048, 6)) == 0
