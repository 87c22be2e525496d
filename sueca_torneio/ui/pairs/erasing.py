"""Erasing everybody's contacts when the event is over. It is the one thing with no undo."""

from PySide6.QtWidgets import QWidget

from sueca_torneio.desk.backup_restore import erase_contacts
from sueca_torneio.language import _
from sueca_torneio.ui.kit.boxes import ask, showing_problems, tell
from sueca_torneio.ui.kit.worker import run_job
from sueca_torneio.ui.session import Session


def erase_all_contacts(parent: QWidget, session: Session) -> None:
    title = _("Erase all contacts")
    text = _(
        "Every telephone number, email and note is erased from this tournament and from its "
        "backups. Names and results stay. Copies and workbooks that you saved are not touched. "
        "This cannot be undone."
    )
    if not ask(parent, title, text, _("Erase"), danger=True):
        return
    with showing_problems(parent):
        if missed := run_job(parent, title, lambda _progress: erase_contacts(session.desk)):
            tell(parent, _("Some contacts may remain"), "\n".join(missed), alarm=True)
        else:
            session.done.emit(_("The contacts were erased."), False)
