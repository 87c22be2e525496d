"""Works the real window for window.py, and prints what it measured as JSON."""

import json
import resource
import sys
import time
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sueca_torneio.game.plays import PointsHand
from sueca_torneio.ledger.history import Author, AuthorKind
from sueca_torneio.tournament.draw.next_draw import make_draft
from sueca_torneio.tournament.operations import draws, entries, event
from sueca_torneio.ui.application import start_window
from sueca_torneio.ui.session import Page
from tests.tournaments import record_all, typed


def _idle(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def _held(action, seconds=0.6):
    """The longest that the window went without handling events, in ms, during it and after."""
    beats = [time.perf_counter()]
    heart = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    action()
    _idle(seconds)
    heart.stop()
    return 1000 * max(after - before for before, after in pairwise(beats))


def _type(text):
    for word in text.split():
        QTest.keyClicks(QApplication.focusWidget(), word)
        start = time.perf_counter()
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
        QApplication.processEvents()
    return 1000 * (time.perf_counter() - start)


def actions(window):
    workspace, found = window.workspace, {}
    session = workspace.session
    found["settling in"] = _held(lambda: None, 3)
    *on_paper, judged = session.snapshot.due
    results = [_type(f"#{state.id} 15 9") for state in on_paper]
    assert session.snapshot.due == [judged]
    found["undo"] = _held(workspace.undo)
    found["judge's view"] = _held(partial(session.match_wanted.emit, judged.id))
    found["a hand"] = _held(partial(_type, "70"))
    for page in Page:
        found[page] = _held(partial(workspace.show_page, page), 2 if page is Page.PRINTING else 0.6)
    workspace.show_page(Page.STANDINGS)
    correction = partial(session.do, entries.take_back, on_paper[0].id, "Benchmark")
    found["a correction"] = _held(correction)
    found["a draft"], found["publishing"] = _another_round(workspace)
    return {"results": results, **found}


def _another_round(workspace):
    session, regulation = workspace.session, workspace.session.snapshot.regulation
    longer = replace(regulation, stages=(replace(regulation.stages[0], rounds=6),))
    session.do(event.set_regulation, longer)
    session.do(record_all, session.snapshot.due, typed, Random(1))
    workspace.show_page(Page.DRAW)
    _idle(1)
    held = [_held(lambda: QApplication.focusWidget().click()) for _press in range(2)]
    assert session.snapshot.stage(1).rounds_drawn == 6
    return held


def day(window):
    """The judges' phones send every hand of five rounds, and each screen is used in each round."""
    workspace, lot, hands = window.workspace, Random(1), 0
    desk, judge = workspace.session.desk, Author(AuthorKind.JUDGE, "Ana")
    for number in range(1, 6):
        workspace.session.do(draws.publish, make_draft(desk.snapshot, number))
        for page in (*Page, Page.TABLES):
            workspace.show_page(page)
            _idle(2 if page is Page.PRINTING else 0.1)
        while due := desk.snapshot.due:
            for state in due:
                hand = PointsHand(lot.randrange(20, 101))
                desk.do(partial(entries.record, match=state.id, play=hand), judge)
                hands += 1
                if hands % 5 == 0:
                    _idle(0)
    return {"hands": hands, "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000}


if __name__ == "__main__":
    application = QApplication([])
    window = start_window(Path(sys.argv[2]), "pt")
    window.showNormal()
    window.resize(1366, 768)
    window.activateWindow()
    QTest.qWaitForWindowActive(window)
    print(json.dumps({"actions": actions, "day": day}[sys.argv[1]](window)))
    window.close()
