"""Opening a tournament of five rounds recorded hand by hand, and recording one more hand."""

import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from sueca_torneio.desk.kinds import open_pairs
from sueca_torneio.game.plays import PointsHand
from sueca_torneio.tournament.operations import entries
from sueca_torneio.tournament.records import Entry
from tests.benchmarks.fields import hand_by_hand, swiss
from tests.tournaments import WINDOW

_RUNS = 5
_LONGEST_ENTRY_SECONDS = 0.1


def run() -> None:
    for pairs in (412, 2048):
        with tempfile.TemporaryDirectory() as folder:
            path = swiss(Path(folder, "open.sueca"), pairs, 5, plays=hand_by_hand, unplayed=20)
            opening = _median(
                lambda path=path: open_pairs(path, WINDOW).close() for _ in range(_RUNS)
            )
            with open_pairs(path, WINDOW) as desk:
                hands = len(desk.snapshot.ledger.by_id(Entry))
                entry = _median(
                    partial(desk.do, partial(entries.record, match=state.id, play=PointsHand(70)))
                    for state in desk.snapshot.due
                )
        print(
            f"{pairs} pairs, {hands} hands: open {opening:.2f} s, one hand {entry * 1000:.0f} ms, "
            f"target 100 ms: {'met' if entry < _LONGEST_ENTRY_SECONDS else 'MISSED'}"
        )


def _median(jobs):
    times = []
    for job in jobs:
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return statistics.median(times)
