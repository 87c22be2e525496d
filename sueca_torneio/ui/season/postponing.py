"""Playing a match apart from its round: later, on a date that is asked for, or now."""

import datetime as dt

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.tournament.operations import tables
from sueca_torneio.tournament.records import Timing
from sueca_torneio.tournament.season.dates import has_dates
from sueca_torneio.tournament.season.nights import USUAL_START, night_of
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import DateField
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.text import Style, literal, paragraph
from sueca_torneio.ui.season.fields import TimeField
from sueca_torneio.ui.session import Session
from sueca_torneio.views import names
from sueca_torneio.views.match.description import describe_match
from sueca_torneio.views.season.calendar import describe_new_clashes
from sueca_torneio.views.season.days import holiday, weekday_names


def change_timing(parent: QWidget, session: Session, match: int, timing: Timing) -> None:
    """Changes when a match is played. Where there are dates, it gives the match its own."""
    snapshot, starts = session.snapshot, None
    if has_dates(snapshot) and timing is Timing.POSTPONED:
        PostponeDialog(parent, session, match).run()
        return
    if has_dates(snapshot) and timing is Timing.BROUGHT_FORWARD:
        now, planned = session.desk.clock(), describe_match(snapshot, snapshot.match(match)).starts
        starts = planned if planned and night_of(planned) == night_of(now) else now
    session.attempt(parent, tables.set_timing, match, timing, starts)


class PostponeDialog(Dialog):
    """Asks for a match's new date, and warns as it is typed of a pair that is booked already."""

    def __init__(self, parent: QWidget, session: Session, match: int) -> None:
        described = describe_match(session.snapshot, session.snapshot.match(match))
        super().__init__(parent, _("Postpone a match"), _("Postpone"), width=620)
        self._session, self._match = session, match
        today, was = session.desk.clock().date(), described.starts
        day = max(was.date() if was else today, today) + dt.timedelta(1)
        form, self._day = Form(), paragraph()
        self._date = form.add(_("New date"), DateField(day), (self._day, 100))
        self._hour = form.add(_("Time"), TimeField(was.time() if was else USUAL_START))
        self.add(
            paragraph(names.versus(session.snapshot, described.state), Style.STRONG),
            paragraph(names.dotted(names.match_label(match), described.heading), Style.MUTED),
            form,
        )
        self.add_button(_("No date yet"), self._without_a_date)
        for changed in (self._date.dateChanged, self._hour.timeChanged):
            changed.connect(lambda: self.attempt(self._show_clashes))
        self.attempt(self._show_clashes)

    def submit(self) -> None:
        """Postpones the match to the date shown."""
        self._session.do(tables.set_timing, self._match, Timing.POSTPONED, self._starts())

    def _starts(self) -> dt.datetime:
        return dt.datetime.combine(self._date.value(), self._hour.value())

    def _without_a_date(self) -> None:
        self._session.do(tables.set_timing, self._match, Timing.POSTPONED)
        self.done(Dialog.DialogCode.Accepted)

    def _show_clashes(self) -> None:
        now, day = self._session.snapshot, self._date.value()
        self._day.setText(names.dotted(weekday_names()[day.weekday()], holiday(day)))
        undated = now.after(tables.set_timing(now, self._match, Timing.POSTPONED).edits)
        change = tables.set_timing(undated, self._match, Timing.POSTPONED, self._starts())
        clashes = describe_new_clashes(undated, undated.after(change.edits))
        self.notice.warn("\n".join(clashes))
        self.confirm_button.setText(literal(_("Postpone anyway") if clashes else _("Postpone")))
