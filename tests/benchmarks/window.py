"""The window at 64, 412 and 2,048 pairs: starting, entering results, other actions, and memory.

Each measurement is a process of its own, in window_child.py.
"""

import json
import os
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.benchmarks.fields import hand_by_hand, swiss
from tests.tournaments import SWISS, Tournament

_STARTS = 7
_START_TARGET = 1.6
_EMPTY_WINDOW = """
import time, sqlmodel
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow()
window.resize(1366, 768)
window.show()
application.processEvents()
window.repaint()
print(time.time())
"""
_OUR_WINDOW = """
import time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit
from sueca_torneio.cli.main import main
from sueca_torneio.ui import application
def paint(window, paint=application._paint):
    paint(window)
    print(time.time())
    QTimer.singleShot(0, lambda: ready(window))
def ready(window):
    if not (window.workspace and isinstance(window.focusWidget(), QLineEdit)):
        return QTimer.singleShot(1, lambda: ready(window))
    window.repaint()
    print(time.time())
    QApplication.exit()
application._paint = paint
raise SystemExit(main())
"""


def run() -> None:
    for pairs in (64, 412, 2048):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "open.sueca")
            swiss(path, pairs, 5, plays=hand_by_hand, unplayed=min(pairs // 2, 100))
            hands = _give_each_hand_its_history(path)
            print(f"{pairs} pairs, {hands} hands, {path.stat().st_size / 1e6:.0f} MB")
            _starts(path, pairs)
            _actions(shutil.copy(path, Path(folder, "copy.sueca")), pairs)
    with tempfile.TemporaryDirectory() as folder:
        day = _child("day", Tournament(412, SWISS, Path(folder, "day.sueca")).close())
    verdict = _verdict(day["megabytes"], 250, "MB")
    print(f"412 pairs, a day of {day['hands']} hands: at most {day['megabytes']:.0f} MB{verdict}")


def _give_each_hand_its_history(path):
    """The file was written a round at a time; a real day leaves a line for every hand."""
    edit = '[["entry",null,{"id":12345,"match":123,"play":"points","points":70,"judge":"Ana"}]]'
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("DELETE FROM mention")
        database.execute("DELETE FROM history WHERE id > 1")
        database.execute(
            "INSERT INTO history (time, author_kind, author_name, action, facts, reason, edits, "
            "follow_ons, match) SELECT '2026-06-24T21:00:00+01:00', 'window', '', 'record', "
            "json_object('match', match, 'pairs', json_array(first, second)), '', ?, '[]', match "
            "FROM entry JOIN lineup USING (match)",
            (edit,),
        )
        for side in ("first", "second"):
            database.execute(
                f"INSERT INTO mention (line, pair) SELECT history.id, {side} "
                "FROM history JOIN lineup USING (match)"
            )
        (hands,) = database.execute("SELECT count(*) FROM entry").fetchone()
    with closing(sqlite3.connect(path)) as database:
        database.execute("VACUUM")
    return hands


def _starts(path, pairs):
    def in_turn():
        return *_times(path, _EMPTY_WINDOW), *_times(path, _OUR_WINDOW)

    _cold, *runs = (in_turn() for _ in range(_STARTS + 1))
    empty, painted, ready = (statistics.median(times) for times in zip(*runs, strict=True))
    verdict = _verdict(painted / empty, _START_TARGET, "times")
    print(f"  an empty window that imports sqlmodel: {empty:.2f} s")
    print(f"  ours appears: {painted:.2f} s, {painted / empty:.2f} times that{verdict}")
    print(f"  the first result can be typed: {ready:.2f} s, {ready / empty:.2f} times that")


def _actions(path, pairs):
    found = _child("actions", path)
    results = statistics.quantiles(found.pop("results"), n=20)[-1]
    print(f"  Enter to screen, 95%: {results:.0f} ms{_verdict(results, pairs == 412 and 50, 'ms')}")
    longest = max(found.values())
    print(f"  longest hold: {longest:.0f} ms{_verdict(longest, pairs == 412 and 100, 'ms')}")
    print("   ", ", ".join(f"{action} {held:.0f}" for action, held in found.items()))


def _verdict(value, target, unit):
    return f"; target {target} {unit}: {'met' if value < target else 'MISSED'}" if target else ""


def _times(path, program):
    """Returns the seconds from launching a program to each time that it prints."""
    start = time.time()
    return [float(each) - start for each in _python(path, "-c", program, path).split()]


def _child(job, path):
    return json.loads(_python(path, "-m", "tests.benchmarks.window_child", job, path))


def _python(path, *arguments):
    variables = {"QT_QPA_PLATFORM": "offscreen", **os.environ}
    variables["SUECA_TORNEIO_HOME"] = str(Path(path).parent / "home")
    # An installed program has its bytecode.
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, env=variables, capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return done.stdout
