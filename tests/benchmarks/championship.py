"""Opening a championship of thirty events of 100 pairs, until its ranking is painted."""

import os
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

from sueca_torneio.championship import operations
from sueca_torneio.championship.toml_file import read_regulation
from sueca_torneio.desk.championships import create_championship
from sueca_torneio.ledger.results import EventResult, Finisher
from tests.tournaments import WINDOW

_EVENTS, _PAIRS, _PEOPLE, _RUNS = 30, 100, 600, 5
_LONGEST_SECONDS = 2
_GIVEN = "Ana Rui Eva Ivo Inês João Luís Rosa Nuno Marta Artur Berta Carlos Dulce Óscar"
_FAMILY = "Reis Mota Sá Pinto Rocha Leal Neves Couto Matos Vaz Brito Faria Lima Seabra"
_CHILD = """
import os, sys, time
from pathlib import Path
from PySide6.QtWidgets import QApplication
import sueca_torneio.ui.frame.controller, sueca_torneio.ui.kinds
from sueca_torneio.ui.application import start_window
application = QApplication([])
waited, busy = time.perf_counter(), time.process_time()
window = start_window(Path(sys.argv[1]), "pt")
application.processEvents()
window.grab()
assert window.workspace.current().table.table.rows
print(time.perf_counter() - waited, time.process_time() - busy, flush=True)
os._exit(0)
"""


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", _CHILD, _season(Path(folder, "season.sueca"))]
        offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen", "SUECA_TORNEIO_HOME": folder}
        outputs = [
            subprocess.check_output(command, env=offscreen, stderr=subprocess.DEVNULL)
            for _run in range(_RUNS)
        ]
    waited, busy = map(
        statistics.median, zip(*(map(float, each.split()) for each in outputs), strict=True)
    )
    print(
        f"{_EVENTS} events of {_PAIRS} pairs: on screen in {waited:.2f} s ({busy:.2f} s of CPU), "
        f"target {_LONGEST_SECONDS} s: {'met' if waited < _LONGEST_SECONDS else 'MISSED'}"
    )


def _season(path):
    """Partners change at every event, which makes the longest ranking of pairs."""
    lot, family = Random(1), _FAMILY.split()
    people = lot.sample([*map(" ".join, product(_GIVEN.split(), family, family))], _PEOPLE)
    first = operations.create("Circuito", read_regulation("[championship]\nbest = 8"))
    with create_championship(path, first, WINDOW) as desk:
        for event in range(_EVENTS):
            names = lot.sample(people, 2 * _PAIRS)
            finishers = tuple(
                Finisher(place, place, pair, club=lot.choice(family))
                for place, pair in enumerate(zip(names[::2], names[1::2], strict=True), 1)
            )
            result = EventResult(f"Prova {event + 1}", None, "", finishers)
            desk.do(partial(operations.include, identity=str(event), result=result))
    return path
