"""Whole events at every size from 4 to 60, with people arriving late and leaving."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from sueca_torneio.individuals.kind import INDIVIDUALS
from sueca_torneio.individuals.operations import players
from sueca_torneio.views.individuals import progress, rounds, standings
from tests.gatherings import ITALIANA, PARTNERS, Gathering


def shape(count, game):
    """The sizes of the tables and how many rest, as the manual gives them."""
    if game == PARTNERS:
        return [4] * (count // 4), count % 4
    resting = {6: 1, 7: 2, 11: 1}.get(count, 0)
    fours = -(count - resting) % 5
    return [5] * ((count - resting - 4 * fours) // 5) + [4] * fours, resting


def come_and_go(gathering, lot):
    gathering.arrive(lot.choice([0, 0, 1, 2]))
    snapshot = gathering.snapshot
    gone = sorted(snapshot.players.keys() - snapshot.playing)
    if gone and lot.random() < 0.3:
        gathering.do(players.reinstate, gone[0])
    elif len(snapshot.playing) > 4 and lot.random() < 0.5:
        gathering.do(players.withdraw, lot.choice(snapshot.playing))


def total_of(snapshot, player, game, dropped):
    """A player's first measure, worked out afresh from the matches."""
    played = []
    for match in snapshot.matches_of(player):
        seat = match.players.index(player)
        if match is not snapshot.final and game == ITALIANA:
            played.append(match.score.totals[seat])
        elif match is not snapshot.final:
            played.append(3 if match.state.score.winner == seat % 2 else 1)
    rests = sum(player in each.resting for each in snapshot.rounds.values())
    values = played + [Fraction(sum(played), len(played) or 1)] * rests
    values += [0] * (snapshot.programme.rounds - len(values))
    return sum(sorted(values)[dropped:])


@pytest.mark.parametrize("game", [ITALIANA, PARTNERS], ids=["italiana", "partners"])
def test_everybody_is_seated_rested_in_turn_and_ranked_whoever_comes_and_goes(game):
    for count in range(4, 61):
        lot, dropped, final = Random(count), count % 3 == 0, count % 2 == 0
        seating = "standings" if count % 5 == 0 else "mixed"
        rules = f'drop_worst = {dropped:d}\nfinal = {str(final).lower()}\nseating = "{seating}"'
        gathering, rests = Gathering(count, game + rules, seed=count), Counter()
        for number in (1, 2, 3):
            if number > 1:
                come_and_go(gathering, lot)
            present = gathering.draw(lot.randrange(1000)).snapshot.playing
            tables, resting = gathering.snapshot.plan_of(number)
            seated = [player for seats in tables for player in seats]
            assert sorted([*seated, *resting]) == present
            assert ([*map(len, tables)], len(resting)) == shape(len(present), game)
            assert all(rests[one] <= rests[other] for one in resting for other in seated)
            rests.update(resting)
            gathering.play_round()
        snapshot = gathering.finish().snapshot
        tables = [m.players for m in snapshot.matches.values() if m is not snapshot.final]
        sides = [frozenset(seats[side::2]) for seats in tables for side in (0, 1)]
        assert game == ITALIANA or count < 6 or len(set(sides)) == len(sides)
        first = "total" if game == ITALIANA else "league_points"
        totals = [total_of(snapshot, line.player, game, dropped) for line in snapshot.standings]
        assert [line.figures[first] for line in snapshot.standings] == totals
        assert totals == sorted(totals, reverse=True)
        assert sorted(each.player for each in snapshot.ranking) == [
            *filter(snapshot.was_drawn, snapshot.players)
        ]
        if final:
            top = {each.player for each in snapshot.ranking[: len(snapshot.final.players)]}
            assert top == set(snapshot.final.players) <= set(snapshot.playing)
        assert INDIVIDUALS.load(snapshot.ledger).ranking == snapshot.ranking


@pytest.mark.parametrize("game", [ITALIANA, PARTNERS], ids=["italiana", "partners"])
def test_each_players_situation_and_every_table_of_rows_follow_the_event(game):
    gathering = Gathering(11, game + "rounds = 1\nfinal = true")
    assert progress.situation(gathering.snapshot) == "11 players entered"
    snapshot = gathering.draw().snapshot
    second, resting = snapshot.match(2).players[1], snapshot.rounds[1].resting[0]
    assert progress.player_situation(snapshot, second) == "Table 2 · Seat 2"
    assert progress.player_situation(snapshot, resting) == "Rests in this round"
    assert progress.next_step(snapshot) == "Next step: record the results of 2 matches"
    snapshot = gathering.play_round().snapshot
    assert progress.next_step(snapshot) == "Next step: make the draw (Final)"
    cut = [row.line_below for row in standings.standings_table(snapshot).rows]
    assert cut.index(True) == snapshot.game.full_table - 1
    snapshot = gathering.finish().snapshot
    assert progress.player_situation(snapshot, snapshot.ranking[0].player) == "1. place"
    for table in (
        rounds.round_table(snapshot, 2),
        rounds.seats_by_name(snapshot, 1),
        standings.ranking_table(snapshot),
        standings.player_rounds(snapshot, resting),
    ):
        assert {len(row.cells) for row in table.rows} == {len(table.columns)}
