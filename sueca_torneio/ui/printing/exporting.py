"""Exports the Excel workbook, with contacts only if they are asked for."""

from abc import abstractmethod
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.reports.saving import save_whole
from sueca_torneio.ui.frame.session import BaseSession
from sueca_torneio.ui.kit.buttons import checkbox
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.files import choose_destination
from sueca_torneio.ui.kit.text import Style, paragraph
from sueca_torneio.ui.kit.worker import Progress, run_job
from sueca_torneio.ui.session import Session


class WorkbookDialog(Dialog):
    """Asks whether to include contacts, and then where to save the workbook."""

    def __init__(self, parent: QWidget | None, session: BaseSession[Any], contents: str) -> None:
        super().__init__(parent, _("Export to Excel"), _("Export…"))
        self._session = session
        self._contacts = checkbox(_("Include contacts (telephones, emails and notes)"))
        caution = _("Leave contacts out of any file that you will share.")
        if session.snapshot.books.in_use:
            contents += " " + _("It also has the accounts, with what each has paid and owes.")
        self.add(paragraph(contents), self._contacts, paragraph(caution, Style.MUTED))
        self.confirm_button.setFocus()

    @abstractmethod
    def make(self, contacts: bool, progress: Progress) -> bytes:
        """Returns the workbook. It is called on another thread."""

    def accept(self) -> None:
        """Exports, and stays open if that fails or is cancelled."""
        self.attempt(self._export)

    def _export(self) -> None:
        name, contacts = self._session.name, self._contacts.isChecked()
        path = choose_destination(self, self.windowTitle(), _("Excel workbook"), name, ".xlsx")
        if not path:
            return

        def work(progress: Progress) -> Path:
            content = self.make(contacts, progress)
            progress(1, 1)
            save_whole(path, content)
            return path

        if run_job(self, _("Exporting…"), work):
            self._session.done.emit(_("Saved: {file}").format(file=path), False)
            self.done(Dialog.DialogCode.Accepted)


class ExportDialog(WorkbookDialog):
    """Exports the workbook of a tournament of pairs."""

    def __init__(self, parent: QWidget | None, session: Session) -> None:
        contents = _(
            "The workbook has the standings, matches, hands, claims, pairs and history, "
            "and the final ranking once there is one."
        )
        super().__init__(parent, session, contents)

    def make(self, contacts: bool, progress: Progress) -> bytes:
        """Returns the workbook."""
        from sueca_torneio.reports.excel.sheets import make_workbook

        desk = self._session.desk
        return make_workbook(desk.snapshot, desk.history(), contacts=contacts, progress=progress)
