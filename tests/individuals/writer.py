"""Run as a child process: plays an event on, and prints the length of its history at each step."""

import sys
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from sueca_torneio.desk.individuals import open_individuals
from sueca_torneio.game.plays import PointsHand
from sueca_torneio.individuals.draft import make_draft
from sueca_torneio.individuals.operations import draws, hands
from sueca_torneio.individuals.operations.shared import as_for_pairs
from sueca_torneio.individuals.regulation import Game
from sueca_torneio.tournament.operations import entries
from tests.gatherings import random_bid
from tests.tournaments import WINDOW


def next_change(snapshot, lot):
    if not snapshot.unfinished:
        return draws.publish(snapshot, make_draft(snapshot, 1))
    match = snapshot.unfinished[0]
    if snapshot.game is Game.ITALIANA:
        return hands.record(snapshot, match.id, random_bid(match, lot))
    return as_for_pairs(snapshot, entries.record, match.id, PointsHand(70))


if __name__ == "__main__":
    with open_individuals(Path(sys.argv[1]), WINDOW) as desk:
        print(first := len(desk.history()), flush=True)
        for lines in count(first + 1):
            desk.do(partial(next_change, lot=Random(lines)))
            print(lines, flush=True)
