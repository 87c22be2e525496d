"""Taking a tournament's backups, thinning them, and sending them on to a second folder.

A backup that fails stops nothing: it leaves a warning, for whoever next asks.
"""

import datetime as dt
import shutil
import threading
from collections import deque
from contextlib import suppress
from pathlib import Path

from sueca_torneio.language import Problem, _
from sueca_torneio.storage.backups import folders as names
from sueca_torneio.storage.backups.folders import Backup
from sueca_torneio.storage.errors import writing_to
from sueca_torneio.storage.file import TournamentFile, real_path
from sueca_torneio.system.atomic_write import atomic_write

INTERVAL = dt.timedelta(minutes=5)
SENDING_SECONDS = 10


def _now() -> dt.datetime:
    return dt.datetime.now().astimezone()


class BackupKeeper:
    def __init__(self, file: TournamentFile) -> None:
        self._file = file
        self._folder = names.own_folder(file.path)
        self._second = names.read_second_folders(file.path).current
        # From the folder, so that a run of short commands is backed up as a long sitting is.
        self._last = next((backup.time for backup in names.backups_in(self._folder)), None)
        self._warnings: deque[str] = deque()
        self._sender: threading.Thread | None = None

    @property
    def second_folder(self) -> Path | None:
        return self._second.parent if self._second else None

    def use_second_folder(self, folder: Path | None) -> None:
        second = names.folder_within(real_path(folder), self._file.path) if folder else None
        if second:
            with writing_to(second.parent):
                second.mkdir(exist_ok=True)
        with writing_to(self._folder):
            names.note_second_folder(self._file.path, second)
        self._second = second

    def take(self, cause: str) -> Backup:
        self._last = now = _now()
        backup = Backup(self._folder / names.backup_name(now, cause), now, cause)
        with writing_to(self._folder):
            self._folder.mkdir(exist_ok=True)
            with atomic_write(backup.path, overwrite=True) as scratch:
                self._file.copy_to(scratch)
        _thin(self._folder, now)
        if self._second:
            # A pen drive is slow and a lost network folder can hang, so nobody waits for either.
            work = (backup, self._second, self._sender)
            self._sender = threading.Thread(target=self._send, args=work, daemon=True)
            self._sender.start()
        return backup

    def take_or_warn(self, cause: str) -> None:
        try:
            self.take(cause)
        except Problem as problem:
            self._warnings.append(_("No backup was made. {problem}").format(problem=problem))

    def take_if_due(self) -> None:
        # A clock that was put back must not stop the backups.
        if self._last is None or abs(_now() - self._last) >= INTERVAL:
            self.take_or_warn(names.ROUTINE)

    def finish_sending(self) -> None:
        if self._sender:
            self._sender.join(SENDING_SECONDS)

    def collect_warnings(self) -> tuple[str, ...]:
        return tuple(
            dict.fromkeys(self._warnings.popleft() for _each in range(len(self._warnings)))
        )

    def _send(self, backup: Backup, folder: Path, earlier: threading.Thread | None) -> None:
        if earlier:
            earlier.join()
        try:
            folder.mkdir(exist_ok=True)
            with atomic_write(folder / backup.path.name, overwrite=True) as scratch:
                shutil.copyfile(backup.path, scratch)
            _thin(folder, backup.time)
        except OSError:
            sentence = _(
                "The tournament is saved, but its backup did not reach {folder}; "
                "plug that disk in again or choose another folder."
            )
            self._warnings.append(sentence.format(folder=folder.parent))


def _thin(folder: Path, now: dt.datetime) -> None:
    for backup in names.surplus(names.backups_in(folder), now):
        with suppress(OSError):
            backup.path.unlink()
