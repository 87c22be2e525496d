"""Every document, and the workbook, for the largest event known: 412 pairs."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sueca_torneio.language import Refusal
from sueca_torneio.reports.documents.make import make_pdf
from sueca_torneio.reports.excel.sheets import make_workbook
from sueca_torneio.reports.print_request import Document, PrintRequest
from sueca_torneio.tournament.operations import event, payments
from tests.tournaments import SWISS, Tournament

_PAIRS = 412
_MOST_SECONDS = 1.5


def _best(work: Callable[[], object], runs: int = 2) -> float:
    """Returns the least processor time that `work` takes."""
    times = []
    for _run in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def run() -> None:
    """Times each document in several formats and states of play, and gives the slowest."""
    swiss = Tournament(_PAIRS, SWISS).draw().play_round().draw()
    groups = Tournament(_PAIRS, '[[stage]]\nkind = "groups"\ngroups = 103').draw().play_round()
    paid = Tournament(_PAIRS).do(payments.set_fees, 1000, None).do(event.set_prizes, {1: "A ham"})
    knockout = paid.do(payments.set_paid, range(1, _PAIRS + 1), True).finish().snapshot
    snapshots = swiss.snapshot, swiss.finish().snapshot, groups.snapshot, knockout
    for document in Document:
        times = []
        for snapshot in snapshots:
            with suppress(Refusal):
                times.append(_best(partial(make_pdf, snapshot, PrintRequest(document))))
        verdict = "met" if max(times) <= _MOST_SECONDS else "MISSED"
        print(f"{document}: {max(times):.2f} s (at most {_MOST_SECONDS}: {verdict})")
    print(f"workbook: {_best(partial(make_workbook, knockout)):.2f} s")
