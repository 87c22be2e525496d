"""Putting a file in its place whole, or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sueca_torneio.language import Refusal, _

PARTIAL = ".parcial"


def journal_of(path: Path) -> Path:
    """Returns where SQLite keeps a file's journal during a write."""
    return path.with_name(f"{path.name}-journal")


def refuse_existing(path: Path) -> None:
    """Refuses a name that is taken."""
    if os.path.lexists(path):
        sentence = _("The file {file} already exists; choose another name.")
        raise Refusal(sentence.format(file=path.name))


@contextmanager
def atomic_write(path: Path, *, overwrite: bool = False) -> Iterator[Path]:
    """Gives a scratch file to fill, which then takes the name `path`."""
    if not overwrite:
        refuse_existing(path)
    scratch = path.with_name(path.name + PARTIAL)
    _remove(scratch)
    try:
        yield scratch
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        if not overwrite:
            refuse_existing(path)
        # SQLite would play an earlier file's journal into this one.
        journal_of(path).unlink(missing_ok=True)
        scratch.replace(path)
        _flush_folder(path.parent)
    finally:
        _remove(scratch)


def _remove(scratch: Path) -> None:
    for path in (scratch, journal_of(scratch)):
        with suppress(OSError):
            path.unlink()


def _flush_folder(folder: Path) -> None:
    """Windows cannot open a folder, and has no need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def real_path(path: Path) -> Path:
    """Resolves links, so that two names for one file lead to one lock and one set of backups."""
    return Path(os.path.realpath(path))
