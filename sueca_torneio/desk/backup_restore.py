"""Looking after the file: checking it, copies, restoring a backup, and erasing contacts."""

from contextlib import closing, suppress
from pathlib import Path

from sueca_torneio.desk.door import Desk
from sueca_torneio.language import Refusal, SystemFailure, _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Edit, Ledger
from sueca_torneio.ledger.history import Author, Commit
from sueca_torneio.ledger.records import Call, Judge
from sueca_torneio.storage import errors
from sueca_torneio.storage.backups.erasing import erase_from_backups, erasure
from sueca_torneio.storage.backups.recovery import replace_with_backup
from sueca_torneio.storage.file import TournamentFile, real_path
from sueca_torneio.system.atomic_write import atomic_write
from sueca_torneio.tournament.advance import misattributed
from sueca_torneio.tournament.snapshot import Snapshot


def read_snapshot(path: Path) -> Snapshot:
    """Takes no lock, so it works while somebody else is writing."""
    with Desk.open(path, None) as desk:
        return desk.snapshot


def check_file(path: Path) -> Snapshot:
    """Reads every byte that matters, and raises UnusableFile if anything is wrong."""
    with closing(TournamentFile.open(path)) as file, errors.reading_from(path):
        snapshot = Snapshot(file.verify())
        for stage in snapshot.stages:
            snapshot.outcome(stage.number)
    if misattributed(snapshot):
        raise errors.unusable(errors.DAMAGED, path)
    return snapshot


def save_copy(desk: Desk, path: Path) -> None:
    """The copy never takes the place of a file that exists."""
    with desk.mutex, errors.writing_to(path), atomic_write(path) as scratch:
        desk.file.copy_to(scratch)


def save_elsewhere(desk: Desk, path: Path) -> None:
    """Goes on in a new file, with all that was acknowledged, even if the old one is gone."""
    with desk.mutex:
        holder, old, ledger = desk.writer(), desk.file, desk.snapshot.ledger
        new = TournamentFile.make(path, holder, lambda scratch: old.rescue_to(scratch, ledger))
        second_folder = desk.backups.second_folder
        desk.take_up(new)
        old.close()
        if second_folder:
            # It may be the very disk that has gone.
            with suppress(SystemFailure):
                desk.backups.use_second_folder(second_folder)
        new.write(Commit(Change(Action.SAVE_ELSEWHERE, ()), holder))
    desk.announce()


def restore(desk: Desk, backup: Path) -> None:
    """Goes back to a backup as one more change. What it replaces is backed up first.

    The judges stay as they are now, or a code that was revoked would work again.
    """
    wanted = check_file(backup).ledger
    with desk.mutex:
        desk.writer()
        desk.backups.take(Action.RESTORE)
        edits = _differences(desk.snapshot.ledger, wanted)
        desk.do(
            lambda _now: Change(Action.RESTORE, edits, {"backup": backup.name}, noteworthy=True)
        )


def recover(path: Path, backup: Path, holder: Author) -> Desk:
    """Puts a backup in the place of a file that cannot be opened, and keeps that file beside it."""
    if real_path(path) == real_path(backup):
        raise Refusal(_("A file cannot be restored from itself; choose one of its backups."))
    desk = Desk(replace_with_backup(path, backup, holder), holder)
    desk.do(lambda _now: Change(Action.RESTORE, (), {"backup": backup.name}, noteworthy=True))
    return desk


def erase_contacts(desk: Desk) -> list[str]:
    """From the file's bytes and from its backups. Returns what could not be reached."""
    with desk.mutex:
        desk.do(lambda snapshot: erasure(snapshot.ledger))
        desk.forget_undo()
        desk.file.compact()
        desk.backups.finish_sending()
        warnings = erase_from_backups(desk.path, desk.writer())
    desk.announce()
    return warnings


def _differences(now: Ledger, wanted: Ledger) -> tuple[Edit, ...]:
    edits = []
    for kind in dict.fromkeys((*now.tables, *wanted.tables)):
        if kind in (Judge, Call):
            continue
        old, new = now.by_id(kind), wanted.by_id(kind)
        edits += [Edit(record, None) for number, record in old.items() if number not in new]
        edits += [Edit(old.get(number), record) for number, record in new.items()]
    return tuple(edits)
