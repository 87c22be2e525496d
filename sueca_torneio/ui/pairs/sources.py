"""Where a list of names comes from: a file, a drop or the clipboard."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.lists import grid_from_file, grid_from_text
from sueca_torneio.lists.grid import Grid
from sueca_torneio.ui.kit.files import choose_file
from sueca_torneio.ui.kit.worker import run_job

_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".txt")


def choose_list(parent: QWidget) -> Path | None:
    """Asks for a list's file; None if that is cancelled."""
    return choose_file(parent, _("Import a list"), _("Spreadsheets and text"), *_SUFFIXES)


def copied_source() -> Path | str:
    """Returns the file or the text that is on the clipboard."""
    return source_in(QGuiApplication.clipboard().mimeData())


def source_in(data: QMimeData | None) -> Path | str:
    """Returns the file that was dropped or copied, or else the text."""
    if data is None:
        return ""
    files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
    return Path(files[0]) if files else data.text()


def read_grid(parent: QWidget, source: Path | str, sheet: str | None = None) -> Grid | None:
    """Reads a file or a text on a worker; None if that is cancelled."""
    return run_job(parent, _("Reading the list…"), lambda _progress: _grid(source, sheet))


def _grid(source: Path | str, sheet: str | None) -> Grid:
    return grid_from_file(source, sheet) if isinstance(source, Path) else grid_from_text(source)
