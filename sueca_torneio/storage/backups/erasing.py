"""Erasing contacts: which edits do it, and taking them out of the bytes of every backup."""

from contextlib import closing
from pathlib import Path

from sueca_torneio.language import Problem, _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Ledger, remove, update
from sueca_torneio.ledger.history import Author, Commit
from sueca_torneio.storage.backups import folders as names
from sueca_torneio.storage.backups.recovery import replaced_files
from sueca_torneio.storage.errors import UnusableFile
from sueca_torneio.storage.file import TournamentFile
from sueca_torneio.system.atomic_write import PARTIAL, journal_of
from sueca_torneio.tournament.records import Contact, Single


def erasure(ledger: Ledger) -> Change:
    contacts = [remove(contact) for contact in ledger.all(Contact)]
    phones = [update(single, phone="") for single in ledger.all(Single) if single.phone]
    return Change(Action.ERASE_CONTACTS, (*contacts, *phones))


def erase_from_backups(path: Path, author: Author) -> list[str]:
    """Returns a warning for each place that may still hold contacts."""
    missed = []
    for folder in (names.own_folder(path), *names.read_second_folders(path).every):
        try:
            missed += _erase_in(folder, author)
        except OSError:
            missed.append(folder)
    unreached = _(
        "Contacts may remain in {place}, which could not be changed; "
        "connect its disk and erase them again, or delete it."
    )
    kept = _("Contacts may remain in {file}, which a backup replaced; delete it to be rid of them.")
    return [
        *(unreached.format(place=place) for place in missed),
        *(kept.format(file=file) for file in replaced_files(path)),
    ]


def _erase_in(folder: Path, author: Author) -> list[Path]:
    # Where only the folder is gone, somebody has deleted the backups; otherwise it is unplugged.
    if not folder.exists() and folder.parent.exists() and any(folder.parent.iterdir()):
        return []
    for unfinished in [each for each in folder.iterdir() if PARTIAL in each.suffix]:
        unfinished.unlink()
    missed = []
    for backup in names.backups_in(folder):
        try:
            with closing(TournamentFile.open(backup.path, author)) as file:
                change = erasure(file.load()[0])
                if change.edits:
                    file.write(Commit(change, author))
                file.compact()
        except UnusableFile:
            # It could never be restored, and there is no other way to clear it.
            backup.path.unlink(missing_ok=True)
            journal_of(backup.path).unlink(missing_ok=True)
        except Problem:
            missed.append(backup.path)
    return missed
