"""Large Swiss tournaments in real files, written a round at a time to be quick to make."""

from sueca_torneio.game.plays import PointsHand
from sueca_torneio.game.scoring import score_match
from tests.tournaments import SWISS, Tournament, record_all, typed

_POINTS = (*range(20, 101), 8, 110)


def hand_by_hand(rules, lot):
    plays = [PointsHand(lot.choice(_POINTS)) for _ in range(80)]
    steps = score_match(plays, rules).steps
    return plays[: next(n for n, step in enumerate(steps, 1) if rules.match.target in step.after)]


def swiss(path, pairs, rounds, rules=SWISS, plays=typed, unplayed=0):
    """Plays `rounds` rounds, but for `unplayed` matches of the last, and closes the file."""
    tournament = Tournament(pairs, rules, path)
    for number in range(1, rounds + 1):
        tournament.draw(number)
        due = tournament.snapshot.due[unplayed if number == rounds else 0 :]
        tournament.do(record_all, due, plays, tournament.lot)
    return tournament.close()
