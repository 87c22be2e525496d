"""Opening a tournament's file, and each way out when that cannot simply be done."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from sueca_torneio.desk import backup_restore
from sueca_torneio.desk.backup_restore import UnusableFile
from sueca_torneio.desk.kinds import EVENT_KINDS, PairsDesk, open_pairs
from sueca_torneio.language import FileInUse, SystemFailure, _
from sueca_torneio.ledger.history import Author, AuthorKind
from sueca_torneio.system.crash_log import home
from sueca_torneio.ui.kit.boxes import ask, choose, showing_problems
from sueca_torneio.ui.kit.files import choose_destination, choose_file, free_path
from sueca_torneio.ui.kit.worker import run_job
from sueca_torneio.ui.preferences import remember_opened
from sueca_torneio.ui.session import Session

WINDOW = Author(AuthorKind.WINDOW)
SUFFIX = ".sueca"


def choose_tournament(parent: QWidget, title: str) -> Path | None:
    return choose_file(parent, title, _("Sueca tournament"), SUFFIX)


def choose_new_file(parent: QWidget, title: str, name: str) -> Path | None:
    return choose_destination(parent, title, _("Sueca tournament"), name, SUFFIX, replace=False)


def open_tournament(parent: QWidget, path: Path) -> PairsDesk | None:
    try:
        if not parent.isVisible():
            return open_pairs(path, WINDOW)
        return run_job(parent, _("Opening the tournament"), lambda _tell: open_pairs(path, WINDOW))
    except UnusableFile as unusable:
        if not unusable.backups:
            raise
        return _recover(parent, unusable)
    except FileInUse as in_use:
        read = ask(parent, _("The file is in use"), str(in_use), _("Open for reading"))
        return open_pairs(path, None) if read else None
    except SystemFailure as trouble:
        return _open_unwritable(parent, path, trouble)


def open_demo(parent: QWidget) -> PairsDesk | None:
    """A fresh one each time, in the program's own folder."""
    from sueca_torneio.desk.demo import start_demo

    folder = home() / "demonstracao"
    with suppress(OSError):  # making the file then says what is wrong
        folder.mkdir(parents=True, exist_ok=True)
    path = free_path(folder, _("Demonstration"), SUFFIX)
    return run_job(parent, _("Preparing the demonstration"), lambda _tell: start_demo(path, WINDOW))


def save_copy(parent: QWidget, session: Session) -> None:
    if path := choose_new_file(parent, _("Save a copy"), session.snapshot.event.name):
        with showing_problems(parent):
            backup_restore.save_copy(session.desk, path)
            session.done.emit(_("Saved: {file}").format(file=path), False)


def save_elsewhere(parent: QWidget, session: Session) -> None:
    if path := choose_new_file(parent, _("Save elsewhere"), session.snapshot.event.name):
        with showing_problems(parent):
            backup_restore.save_elsewhere(session.desk, path)
            remember_opened(session.desk.path)
            session.done.emit(_("Saved: {file}").format(file=path), False)


def _recover(parent: QWidget, unusable: UnusableFile) -> PairsDesk | None:
    from sueca_torneio.ui.history.backups import choose_backup

    backup = choose_backup(parent, str(unusable), unusable.backups)
    return backup_restore.recover(unusable, backup, WINDOW, EVENT_KINDS) if backup else None


def _open_unwritable(parent: QWidget, path: Path, trouble: SystemFailure) -> PairsDesk | None:
    """As in a read-only folder. If it cannot even be read, that is what is raised."""
    reader = open_pairs(path, None)
    ways = [(True, _("Save elsewhere…")), (False, _("Open for reading"))]
    elsewhere = choose(parent, _("The file cannot be written to"), str(trouble), ways, alarm=True)
    if elsewhere is False:
        return reader
    with reader:
        copy = elsewhere and choose_new_file(parent, _("Save elsewhere"), path.stem)
        if not copy:
            return None
        backup_restore.save_copy(reader, copy)
    return open_pairs(copy, WINDOW)
