"""The ways by which a list comes in: a file, a drop, a paste. And the blank list that goes out."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.lists import grid_from_file, grid_from_text
from sueca_torneio.lists.grid import Grid
from sueca_torneio.reports.saving import save_whole
from sueca_torneio.ui.frame.other_events import is_event_file
from sueca_torneio.ui.heats.intake import import_heats
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.files import choose_destination, choose_file
from sueca_torneio.ui.kit.worker import run_job
from sueca_torneio.ui.pairs.preview import ImportPreview
from sueca_torneio.ui.session import Session

_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".txt")


def import_file(parent: QWidget, session: Session) -> None:
    """Asks for a file, and previews its list."""
    if path := choose_file(parent, _("Import a list"), _("Spreadsheets and text"), *_SUFFIXES):
        import_from(parent, session, path)


def import_pasted(parent: QWidget, session: Session) -> None:
    """Previews the list on the clipboard, in a box that is empty if nothing was copied."""
    import_from(parent, session, source_in(QGuiApplication.clipboard().mimeData()))


def source_in(data: QMimeData | None) -> Path | str:
    """Returns the file that was dropped or copied, or else the text."""
    if data is None:
        return ""
    files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
    return Path(files[0]) if files else data.text()


def import_from(parent: QWidget, session: Session, source: Path | str) -> None:
    """Reads a list from a file or text on a worker, and opens its preview."""
    if isinstance(source, Path) and is_event_file(source):
        import_heats(parent, session, [source])
        return

    def read(sheet: str | None = None) -> Grid | None:
        return run_job(parent, _("Reading the list…"), lambda _progress: _grid(source, sheet))

    with showing_problems(parent):
        if grid := read():
            text = source if isinstance(source, str) else grid.message or None
            ImportPreview(parent, session, grid, text, read).run()


def save_template(parent: QWidget, session: Session) -> None:
    """Asks where, and saves a blank list there."""
    title, kind = _("Save a blank list"), _("Excel workbook")
    if path := choose_destination(parent, title, kind, _("List of pairs"), ".xlsx"):
        with showing_problems(parent):
            run_job(parent, title, lambda _progress: _write_blank_list(path))
            session.done.emit(_("Saved as {file}").format(file=path.name), False)


def _write_blank_list(path: Path) -> None:
    from sueca_torneio.reports.excel.blank_list import make_blank_list  # openpyxl is slow to load

    save_whole(path, make_blank_list())


def _grid(source: Path | str, sheet: str | None) -> Grid:
    return grid_from_file(source, sheet) if isinstance(source, Path) else grid_from_text(source)
