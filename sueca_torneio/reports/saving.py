"""Puts a finished document on the disk whole, or leaves what was there."""

import errno
import os
from pathlib import Path

from sueca_torneio.language import Refusal, SystemFailure, _
from sueca_torneio.system.atomic_write import atomic_write

_DATABASE = b"SQLite format 3\0"


def save_whole(path: Path, content: bytes) -> None:
    """Writes a file. Refuses to replace a tournament, or a file that is open elsewhere."""
    try:
        path = path.resolve()
        _check_replaceable(path)
        with atomic_write(path, overwrite=True) as scratch:
            scratch.write_bytes(content)
    except OSError as error:
        raise SystemFailure(_why(error).format(file=path.name, folder=path.parent)) from error


def _check_replaceable(path: Path) -> None:
    if not path.exists():
        return
    if not path.is_file():
        raise Refusal(_("{file} is not a file; give a file's name.").format(file=path))
    # By its name first: merely opening a tournament would drop this program's own lock on it.
    if path.suffix.lower() == ".sueca" or _begins(path, _DATABASE):
        sentence = _("{file} is a tournament, and is never overwritten; choose another name.")
        raise Refusal(sentence.format(file=path.name))
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "read-only")
    # Outside Windows nothing stops the file being replaced; only these side files tell.
    if any(path.with_name(name).exists() for name in (f".~lock.{path.name}#", f"~${path.name}")):
        sentence = _("{file} is open in another program; close it, or choose another name.")
        raise SystemFailure(sentence.format(file=path.name))


def _begins(path: Path, signature: bytes) -> bool:
    with path.open("rb") as file:
        return file.read(len(signature)) == signature


def _why(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return _("{file} was not saved, as the disk is full; free some space or use another disk.")
    if error.errno in (errno.ENOENT, errno.ENOTDIR):
        return _("{file} was not saved, as there is no folder {folder}; choose one that exists.")
    return _(
        "{file} could not be written, and any older one is as it was. "
        "Close it if it is open in Excel or another program, or choose another folder."
    )
