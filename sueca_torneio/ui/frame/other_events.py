"""Getting at other events' files from the one that is open: choosing, dropping and reading them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QWidget

from sueca_torneio.language import Problem, Refusal, _
from sueca_torneio.ui.kit.files import SUFFIX, choose_files
from sueca_torneio.ui.kit.worker import Progress, run_job

T = TypeVar("T")


def choose_events(parent: QWidget, title: str) -> list[Path]:
    """Asks for one or several .sueca files. Returns none if that is cancelled."""
    return choose_files(parent, title, _("Sueca tournament"), SUFFIX)


def files_in(data: QMimeData) -> list[Path]:
    """Returns the files that were dropped, in order of name."""
    return sorted(Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile())


def is_event_file(path: Path) -> bool:
    """Whether a file is named as an event's is."""
    return path.suffix.lower() == SUFFIX


def read_events(parent: QWidget, paths: Sequence[Path], read: Callable[[Path], T]) -> list[T]:
    """Reads every file on a worker, or none: a refusal names each file that is at fault."""

    def work(progress: Progress) -> list[T]:
        events, faults = [], []
        for done, path in enumerate(paths):
            progress(done, len(paths))
            try:
                events.append(read(path))
            except Problem as problem:
                faults.append(str(problem))
        if faults:
            raise Refusal("\n\n".join((*faults, _("Nothing was changed."))))
        return events

    return (run_job(parent, _("Reading the tournaments…"), work) if paths else None) or []
