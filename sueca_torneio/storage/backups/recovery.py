"""Putting a backup in the place of a file that cannot be opened, and keeping that file."""

import datetime as dt
import shutil
from contextlib import closing
from pathlib import Path

from sueca_torneio.ledger.history import Author
from sueca_torneio.storage.file import TournamentFile, real_path
from sueca_torneio.system.atomic_write import journal_of

_REPLACED = ".substituido-"


def replace_with_backup(path: Path, backup: Path, holder: Author) -> TournamentFile:
    path = real_path(path)

    def fill(scratch: Path) -> None:
        with closing(TournamentFile.open(backup)) as source:
            source.verify()
            source.copy_to(scratch)
        kept = path.with_name(f"{path.name}{_REPLACED}{dt.datetime.now():%Y%m%d-%H%M%S-%f}")
        for old, new in ((path, kept), (journal_of(path), journal_of(kept))):
            if old.exists():
                shutil.copyfile(old, new)

    return TournamentFile.make(path, holder, fill, overwrite=True)


def replaced_files(path: Path) -> list[Path]:
    start = path.name + _REPLACED
    return sorted(each for each in path.parent.iterdir() if each.name.startswith(start))
