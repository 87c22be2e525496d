"""Where a tournament's backups are, what they are called, and which of them are worth keeping."""

import datetime as dt
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sueca_torneio.ledger.actions import Action

ROUTINE = "routine"  # the cause of a backup that no particular action called for
KEPT_WHOLE = 20

_STAMP = "%Y-%m-%d_%H-%M-%S.%f%z"
_NAME = re.compile(r"([\d_.-]+[+-]\d{4})_(\w+)\.sueca")
_NOTE = "segunda-pasta.txt"

# Up to this age, one backup is kept for each period of this length.
_THINNING = (
    (dt.timedelta(hours=3), dt.timedelta(minutes=15)),
    (dt.timedelta(days=1), dt.timedelta(hours=1)),
    (dt.timedelta(days=30), dt.timedelta(days=1)),
    (dt.timedelta.max, dt.timedelta(days=30)),
)


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    time: dt.datetime
    cause: str  # the action that it was taken before, or ROUTINE


def own_folder(path: Path) -> Path:
    return path.with_name(f"{path.name}-copias")


def folder_within(second: Path, path: Path) -> Path:
    """The suffix keeps apart two tournaments of one name that share a pen drive."""
    return second / f"{own_folder(path).name}-{zlib.crc32(bytes(path)):08x}"


def backup_name(time: dt.datetime, cause: str) -> str:
    return f"{time.strftime(_STAMP)}_{re.sub(r'[^a-z0-9]', '_', cause)}.sueca"


def backups_in(folder: Path) -> list[Backup]:
    """Newest first. Whatever else somebody keeps in the folder is not ours to touch."""
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(ValueError):
                if named := _NAME.fullmatch(path.name):
                    found.append(Backup(path, dt.datetime.strptime(named[1], _STAMP), named[2]))
    return sorted(found, key=lambda backup: backup.time, reverse=True)


def list_backups(path: Path) -> list[Backup]:
    """Newest first, with those that only a second folder still has."""
    folders = [*read_second_folders(path).every, own_folder(path)]
    by_name = {backup.path.name: backup for folder in folders for backup in backups_in(folder)}
    return sorted(by_name.values(), key=lambda backup: backup.time, reverse=True)


def surplus(backups: Iterable[Backup], now: dt.datetime) -> list[Backup]:
    """The backups to remove, given all of them newest first. What a restore replaced stays."""
    seen, spare = set(), []
    for backup in list(backups)[KEPT_WHOLE:]:
        if backup.cause == Action.RESTORE:
            continue
        length = next(length for age, length in _THINNING if now - backup.time < age)
        period = (length, backup.time.timestamp() // length.total_seconds())
        if period in seen:
            spare.append(backup)
        seen.add(period)
    return spare


@dataclass(frozen=True, slots=True)
class SecondFolders:
    """`every` has the former ones too, since contacts must be erased there as well."""

    current: Path | None = None
    every: tuple[Path, ...] = ()


def read_second_folders(path: Path) -> SecondFolders:
    """The note is kept outside the tournament: it is about this computer, and outlives damage."""
    try:
        current, *every = (own_folder(path) / _NOTE).read_text(encoding="utf-8").splitlines()
    except (OSError, ValueError):
        return SecondFolders()
    return SecondFolders(Path(current) if current else None, tuple(map(Path, filter(None, every))))


def note_second_folder(path: Path, folder: Path | None) -> None:
    every = dict.fromkeys(filter(None, (*read_second_folders(path).every, folder)))
    own_folder(path).mkdir(exist_ok=True)
    lines = "".join(f"{line}\n" for line in (folder or "", *every))
    (own_folder(path) / _NOTE).write_text(lines, encoding="utf-8")
