"""The real start-up, from the entry point, in a process of its own."""

import gc
import json
import os
import subprocess
import sys
import threading
from pathlib import Path

from PySide6.QtGui import QImage

from sueca_torneio.desk.kinds import read_snapshot
from sueca_torneio.system.preferences import preferences, remember
from sueca_torneio.ui.kit.theme import Colour


def launch(module, *arguments, **variables):
    done = subprocess.run(
        [sys.executable, "-m", module, *arguments],
        cwd=Path(__file__).parents[2],
        env={**os.environ, **variables},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_window_is_painted_first_and_then_takes_a_result_for_the_file_it_was_given(saved):
    path = saved(4).draw().close()
    painted = json.loads(launch("tests.ui.organiser", path))
    assert painted == {"QFrame": [], "Workspace": ["sqlmodel", "sueca_torneio.desk"]}
    assert read_snapshot(path).match(1).score.sets == ((15, 3),)
    assert (preferences().recent, preferences().left_open) == ([str(path)], "")


def test_a_package_under_test_pictures_the_tournament_that_was_left_open(saved, tmp_path):
    path, picture = saved(4).draw().close(), tmp_path / "window.png"
    remember(left_open=str(path))
    launch("sueca_torneio", SUECA_TORNEIO_START_AND_QUIT=str(picture))
    image = QImage(str(picture))
    # The banner and the welcome both have baize there, to the right of where the sidebar ends.
    assert image.pixelColor(image.width() // 3, image.height() - 3).name() == Colour.PAPER


def test_garbage_made_on_another_thread_is_collected_on_the_windows_own(start):
    driver, collectors = start(), set()

    class Cycle:
        def __init__(self):
            self.itself = self

        def __del__(self):
            collectors.add(threading.get_ident())

    def litter():
        for _ in range(10 * gc.get_threshold()[0]):
            Cycle()

    job = threading.Thread(target=litter)
    job.start()
    job.join()
    driver.qtbot.waitUntil(lambda: bool(collectors))
    assert collectors == {threading.get_ident()}
