"""The backups: going back to one, and keeping more in a second folder."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from sueca_torneio.desk import backup_restore
from sueca_torneio.desk.backup_restore import UPGRADE, Backup, UnusableFile, list_backups
from sueca_torneio.desk.door import Desk
from sueca_torneio.language import Problem, Refusal, _, ngettext
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.kind import EventKind, EventSnapshot
from sueca_torneio.ledger.records import Payment
from sueca_torneio.ui.frame.session import BaseSession, EventWords
from sueca_torneio.ui.kit.buttons import Look, button
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.files import choose_folder
from sueca_torneio.ui.kit.layout import row
from sueca_torneio.ui.kit.table_view import DataTableView
from sueca_torneio.ui.kit.text import ElidedLabel, Style, paragraph
from sueca_torneio.ui.kit.worker import run_job
from sueca_torneio.views.data_table import Column, DataTable, Row

WordsByKind = Mapping[EventKind[Any], EventWords[Any]]


def choose_backup(parent: QWidget, unusable: UnusableFile, words: WordsByKind) -> Path | None:
    """Asks which backup is to replace a file that cannot be opened. None is Cancel."""
    kept = _("The file as it is now is kept beside the restored one.")
    dialog = _BackupList(parent, _("Restore a backup"), f"{unusable} {kept}", words)
    dialog.show_backups(unusable.backups)
    return dialog.chosen() if dialog.run() else None


class _BackupList(Dialog):
    """Lists backups, and says where the event stood in the chosen one."""

    def __init__(self, parent: QWidget, title: str, explanation: str, words: WordsByKind) -> None:
        super().__init__(parent, title, _("Restore the chosen backup"), width=760, height=580)
        self._words = words
        self._backups: Sequence[Backup] = ()
        self.list, self.contents = DataTableView(_("Backups")), paragraph(style=Style.STRONG)
        self.add(paragraph(explanation), (self.list, 1), self.contents)
        self.confirm_button.setDefault(False)
        self.list.selected.connect(self._describe)

    def show_backups(self, backups: Sequence[Backup]) -> None:
        self._backups = backups
        rows = tuple(
            Row((f"{backup.time:%d/%m/%Y %H:%M:%S}", _occasion(backup)), index)
            for index, backup in enumerate(backups)
        )
        self.list.show_table(DataTable("", (Column(_("When")), Column(_("Why"), grows=True)), rows))
        self.list.select(0)

    def chosen(self) -> Path:
        index = self.list.key()
        if index is None:
            raise Refusal(_("Choose a backup from the list."))
        return self._backups[index].path

    def submit(self) -> None:
        self.chosen()

    def _describe(self) -> None:
        try:
            path = self.chosen()
            text = run_job(self, _("Reading the backup"), lambda _tell: self._situation(path))
        except Problem as problem:
            text = str(problem)
        self.contents.setText(text or "")

    def _situation(self, backup: Path) -> str:
        with Desk.open(backup, None, list(self._words)) as desk:
            return self._words[desk.kind].situation(desk.snapshot) + self._caution(desk.snapshot)

    def _caution(self, _backup: EventSnapshot) -> str:
        return ""


class BackupsDialog(_BackupList):
    """Restores or makes a backup of the open event, and chooses its second folder."""

    def __init__(self, parent: QWidget, session: BaseSession[Any]) -> None:
        explanation = _(
            "A backup is made before each draw and correction, and every few minutes. "
            "Restoring one first makes a backup of the tournament as it is now."
        )
        super().__init__(parent, _("Backups"), explanation, {session.desk.kind: session.words})
        self._session, self._desk = session, session.desk
        self._second = ElidedLabel()
        choose = button(_("Choose a second folder…"), lambda: self.attempt(self._choose_second))
        self._stop = button(_("Stop"), lambda: self.attempt(self._stop_second), Look.QUIET)
        self.add(row((self._second, 1), self._stop, choose))
        self.add_button(_("Make a backup now"), self._take)
        self._refresh()

    def submit(self) -> None:
        """Restores the chosen backup, as a change that can be undone."""
        path = self.chosen()
        run_job(
            self, _("Restoring the backup"), lambda _t: backup_restore.restore(self._desk, path)
        )
        self._session.done.emit(_("Backup restored"), True)

    def _caution(self, backup: EventSnapshot) -> str:
        """Warns of the payments made since, whose money is still in the box."""
        then, now = backup.ledger.by_id(Payment), self._desk.snapshot.ledger.all(Payment)
        count = sum(each.id not in then for each in now if each.cents)
        sentence = ngettext(
            "It lacks {count} later payment, which would have to be recorded again.",
            "It lacks {count} later payments, which would have to be recorded again.",
            count,
        )
        return "\n" + sentence.format(count=count) if count else ""

    def _refresh(self) -> None:
        folder = self._desk.backups.second_folder
        none = _("Backups can also go to a second folder, such as a pen drive.")
        self._second.setText(_("Also copied to {folder}").format(folder=folder) if folder else none)
        self._stop.setVisible(folder is not None)
        self.show_backups(list_backups(self._desk.path))

    def _take(self) -> None:
        backup_restore.take_backup(self._desk)
        self._refresh()

    def _choose_second(self) -> None:
        self._desk.require_holder()
        if folder := choose_folder(self, _("Second folder for backups")):
            self._desk.backups.use_second_folder(folder)
            self._take()

    def _stop_second(self) -> None:
        self._desk.backups.use_second_folder(None)
        self._refresh()


def _occasion(backup: Backup) -> str:
    if backup.cause in list(Action):
        return _("Just before: {action}").format(action=_(Action(backup.cause).label))
    return _("As the older program left it") if backup.cause == UPGRADE else _("Routine backup")
