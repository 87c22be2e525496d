"""Saves the dated matches as an .ics file, for all the pairs or for one."""

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.reports.saving import save_whole
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import Choice
from sueca_torneio.ui.kit.files import choose_destination
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.text import paragraph
from sueca_torneio.ui.kit.worker import run_job
from sueca_torneio.ui.session import Session
from sueca_torneio.views import names


class PhoneCalendarDialog(Dialog):
    """Asks whose matches to save, and then where."""

    def __init__(self, parent: QWidget, session: Session, pair: int | None = None) -> None:
        super().__init__(parent, _("Calendar for a phone"), _("Save…"))
        self._session, form = session, Form()
        pairs = ((each.id, names.numbered_title(each)) for each in session.snapshot.playing)
        self._pair: Choice[int | None] = Choice([(None, _("All pairs")), *pairs], pair)
        form.add(_("Matches of"), self._pair)
        how = _(
            "Send the file by WhatsApp or email. Opened on a phone, it adds the matches to the "
            "calendar. If dates change, send it again."
        )
        self.add(paragraph(how), form)

    def accept(self) -> None:
        """Saves, and stays open if that fails or is cancelled."""
        self.attempt(self._save)

    def _save(self) -> None:
        from sueca_torneio.reports.phone_calendar import make_calendar

        desk, pair = self._session.desk, self._pair.value()
        snapshot, edition = desk.snapshot, desk.edition()
        content = run_job(
            self, _("Exporting…"), lambda _tell: make_calendar(snapshot, *edition, pair)
        )
        name = snapshot.event.name + (f" - {snapshot.pair(pair).title}" if pair else "")
        title = self.windowTitle()
        if content and (path := choose_destination(self, title, _("Calendar"), name, ".ics")):
            save_whole(path, content)
            self._session.done.emit(_("Saved: {file}").format(file=path), False)
            self.done(Dialog.DialogCode.Accepted)
