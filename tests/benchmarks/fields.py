"""Large Swiss tournaments in real files, written a round at a time to be quick to make."""

from sueca_torneio.game.entries import PointsHand
from sueca_torneio.game.scoring import score_match
from sueca_torneio.tournament.ledger import Change, add
from sueca_torneio.tournament.records import Entry, Lineup
from tests.tournaments import SWISS, Tournament, random_score

_POINTS = (*range(20, 101), 8, 110)


def typed(rules, lot):
    return [random_score(rules, lot)]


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
        tournament.do(_record_all, due, plays, tournament.lot)
    return tournament.close()


def _record_all(snapshot, states, plays, lot):
    entries, lineups = snapshot.ledger.new_ids(Entry), snapshot.ledger.new_ids(Lineup)
    records = [Lineup(next(lineups), state.id, *state.pairs) for state in states]
    for state in states:
        records += [Entry(next(entries), state.id, play) for play in plays(state.rules, lot)]
    return Change("record", tuple(map(add, records)))
