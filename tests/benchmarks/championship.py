"""Opening a championship of thirty events of 100 pairs, from launch to its ranking on screen."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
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
import os, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from sueca_torneio.ui.application import start_window
application = QApplication([])
window = start_window(Path(sys.argv[1]), "pt")
application.processEvents()
window.grab()
print(len(window.workspace.current().table.table.rows), flush=True)
os._exit(0)
"""


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path, times = _season(Path(folder, "season.sueca")), []
        offscreen = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "SUECA_TORNEIO_HOME": folder}
        for _run in range(_RUNS):
            start = time.perf_counter()
            rows = subprocess.check_output([sys.executable, "-c", _CHILD, path], env=offscreen)
            times.append(time.perf_counter() - start)
    median = statistics.median(times)
    print(
        f"{_EVENTS} events of {_PAIRS} pairs, {int(rows)} players: on screen in {median:.2f} s, "
        f"target {_LONGEST_SECONDS} s: {'met' if median < _LONGEST_SECONDS else 'MISSED'}"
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
