"""The dialog for a night that cannot be played, which shows where each round goes."""

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.language.text import listing
from sueca_torneio.tournament.operations import calendar
from sueca_torneio.tournament.records import Match
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import Choice
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.table_view import DataTableView
from sueca_torneio.ui.kit.text import paragraph
from sueca_torneio.ui.session import Session
from sueca_torneio.views import names
from sueca_torneio.views.season.calendar import dates_table, describe_new_clashes, new_dates
from sueca_torneio.views.season.days import day_text, holiday


class LostNightDialog(Dialog):
    """Asks which night is lost; at first, the next to be played."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(
            parent, _("A night without play"), _("Move the rounds"), width=780, height=560
        )
        self._session, form = session, Form()
        nights = calendar.nights_to_come(calendar.stage_to_date(session.snapshot))
        options = ((night, names.dotted(day_text(night), holiday(night))) for night in nights)
        self.night = form.add(_("No play on"), Choice(options))
        self.moved = DataTableView(_("New dates"))
        how = _("Its rounds move to the next night, and so on; the season gets one night longer.")
        self.add(form, paragraph(how), (self.moved, 1))
        self.night.changed.connect(lambda: self.attempt(self._show_result))
        self.attempt(self._show_result)

    def submit(self) -> None:
        """Moves the rounds as shown."""
        self._session.do(calendar.lose_night, self.night.value())

    def _show_result(self) -> None:
        now = self._session.snapshot
        edits = calendar.lose_night(now, self.night.value()).edits
        then = now.after(edits)
        before, after = map(calendar.stage_to_date, (now, then))
        self.moved.show_table(dates_table(before, new_dates(before, after)))
        warnings = describe_new_clashes(now, then)
        if undated := [edit.record.id for edit in edits if isinstance(edit.record, Match)]:
            sentence = _("Postponed to that night, and left without a date: {matches}.")
            warnings.append(sentence.format(matches=listing(map(names.match_label, undated))))
        self.notice.warn("\n".join(warnings))
