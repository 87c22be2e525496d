"""Makes a demonstration of any kind of event, for somebody who wants to try the program."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from sueca_torneio.desk.door import Desk
from sueca_torneio.language import _
from sueca_torneio.ledger.history import Author
from sueca_torneio.system.crash_log import home
from sueca_torneio.ui.frame.opening import WINDOW
from sueca_torneio.ui.kit.files import SUFFIX, free_path
from sueca_torneio.ui.kit.worker import run_job

Demonstration = Callable[[Path, Author], Desk[Any]]


def new_demonstration(start: Demonstration, parent: QWidget) -> Desk[Any] | None:
    """Makes a fresh demonstration in the program's own folder."""
    folder = home() / "demonstracao"
    with suppress(OSError):  # making the file then says what is wrong
        folder.mkdir(parents=True, exist_ok=True)
    path = free_path(folder, _("Demonstration"), SUFFIX)
    return run_job(parent, _("Preparing the demonstration"), lambda _tell: start(path, WINDOW))
