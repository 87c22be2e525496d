"""Starts Qt and the main window, and keeps the window usable after a bug."""

import os
import sys
import threading
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from sueca_torneio.language import LANGUAGES, Problem, _
from sueca_torneio.language.resources import resource
from sueca_torneio.system.crash_log import log_crash
from sueca_torneio.system.threads import take_short_turns
from sueca_torneio.ui.frame.preloading import Preloader
from sueca_torneio.ui.frame.window import MainWindow
from sueca_torneio.ui.garbage import Collector
from sueca_torneio.ui.kit.boxes import tell, tell_problem
from sueca_torneio.ui.kit.qt_words import QtWords, speak
from sueca_torneio.ui.kit.theme import apply_theme
from sueca_torneio.ui.preferences import preferences


def run_window(path: Path | None, language: str | None) -> int:
    application = QApplication.instance() or QApplication(["sueca-torneio"])
    window = start_window(application, path, language)
    if picture := os.environ.get("SUECA_TORNEIO_START_AND_QUIT"):
        QTimer.singleShot(0, window, partial(_prove_started, window, picture))
    sys.excepthook = CrashReporter(window)
    threading.excepthook = lambda fault: fault.exc_value and log_crash(fault.exc_value)
    return application.exec()


def start_window(application: QObject, path: Path | None, language: str | None) -> MainWindow:
    """The window, with what keeps it quick for the life of the process."""
    take_short_turns()
    collector = Collector(application)
    window = open_window(path, language)
    window.workspace_left.connect(collector.thaw)
    Preloader(window)
    return window


def open_window(path: Path | None, language: str | None) -> MainWindow:
    chosen = preferences()
    language = language or chosen.language
    speak(language if language in LANGUAGES else "pt")
    QApplication.setApplicationName("Sueca Torneio")
    QApplication.setDesktopFileName("sueca-torneio")
    QApplication.setWindowIcon(QIcon(str(resource("icons", "program.svg"))))
    apply_theme(chosen.zoom)
    window = MainWindow()
    QApplication.installTranslator(QtWords(window))
    window.start(path)
    window.show()
    return window


def _prove_started(window: MainWindow, picture: str) -> None:
    """For testing a package, where nobody is there to look at the window or to close it."""
    saved = window.grab().save(picture, "PNG")
    window.close()
    QApplication.exit(0 if saved else 1)


class CrashReporter:
    """Takes the place of `sys.excepthook`, which Qt calls for whatever a slot raises."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._telling = False

    def __call__(
        self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        if isinstance(error, KeyboardInterrupt):
            self._window.close()
        elif isinstance(error, Problem):
            tell_problem(self._window, error)
        else:
            self._apologise(log_crash(error))

    def _apologise(self, log: Path) -> None:
        # A fault in painting would otherwise open a box for every frame.
        if self._telling:
            return
        self._telling = True
        text = _(
            "Sorry, the program met a fault of its own. Every result that was shown as recorded is "
            "saved, and you can go on working. The details are in {log}."
        )
        try:
            tell(self._window, _("Something went wrong"), text.format(log=log), alarm=True)
        finally:
            self._telling = False
