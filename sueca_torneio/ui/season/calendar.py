"""The dialog that dates the rounds of a stage, and shows the result as it is filled in."""

import datetime as dt
from dataclasses import replace

from PySide6.QtWidgets import QGridLayout, QWidget

from sueca_torneio.language import Refusal, _, ngettext
from sueca_torneio.language.text import listing
from sueca_torneio.tournament.operations import calendar
from sueca_torneio.tournament.season.dates import round_dates
from sueca_torneio.tournament.season.nights import (
    USUAL_START,
    WEEK,
    Pattern,
    pattern_of,
)
from sueca_torneio.ui.kit.buttons import button, checkbox
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import Choice, DateField, number_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.layout import STRETCH, boxed, column, row
from sueca_torneio.ui.kit.panels import Notice
from sueca_torneio.ui.kit.text import Style, paragraph
from sueca_torneio.ui.season.fields import TimeField
from sueca_torneio.ui.season.night_list import NightList
from sueca_torneio.ui.season.one_round import date_one_round
from sueca_torneio.ui.session import Session
from sueca_torneio.views import names
from sueca_torneio.views.data_table import cell_text
from sueca_torneio.views.season.calendar import describe_new_clashes
from sueca_torneio.views.season.days import holiday, weekday_names

_MOST_WEEKS_APART = 4


class CalendarDialog(Dialog):
    """Asks how the nights follow one another. Opened again, it starts from the calendar in use."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        self._session, self._stage = session, calendar.stage_to_date(session.snapshot)
        super().__init__(parent, _("Calendar"), _("Save the calendar"), width=1020, height=620)
        start = self._pattern_in_use()
        self._skipped, self._first_weekday = set(start.skipped), start.first.weekday()
        self.nights, self.summary = NightList(), paragraph(style=Style.STRONG)
        self.holidays = Notice(button(_("Skip them"), self._skip_holidays))
        hint = paragraph(_("Untick a day on which there is no play."), Style.MUTED)
        result = column(self.summary, self.holidays, (self.nights, 1), hint, gap=8)
        self.add((row(column(self._make_form(start), STRETCH), (result, 1), gap=24), 1))
        only_one = _("Only one {round}…").format(round=names.round_word([self._stage]))
        self.add_button(only_one, self._only_one_round)
        self.nights.toggled.connect(self._toggle)
        self._refresh()

    def submit(self) -> None:
        """Gives the rounds the dates that are shown."""
        self._session.do(calendar.schedule, self._pattern())

    def _pattern_in_use(self) -> Pattern:
        dates, today = round_dates(self._stage), self._session.desk.clock().date()
        if not dates:
            day = max(self._session.snapshot.event.date or today, today)
            return Pattern(dt.datetime.combine(day, USUAL_START))
        pattern, last = pattern_of(dates.values()), max(dates.values())
        ahead = (dates[n] for n in calendar.rounds_to_come(self._stage) if n in dates)
        first = next(ahead, None) or next(each for each in pattern.starts() if each > last)
        return replace(pattern, first=first)

    def _make_form(self, start: Pattern) -> Form:
        form = self._form = Form()
        self._first = form.add(_("First date"), DateField(start.first.date()))
        self._hour = form.add(_("Time"), TimeField(start.first.time()))
        chosen, grid = start.weekdays or {start.first.weekday()}, QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        self._weekdays = [checkbox(day, n in chosen) for n, day in enumerate(weekday_names())]
        for number, box in enumerate(self._weekdays):
            grid.addWidget(box, number % 4, number // 4)
            box.toggled.connect(self._refresh)
        form.add(_("Days"), boxed(grid))
        weeks = [
            (WEEK * n, ngettext("Every week", "Every {count} weeks", n).format(count=n))
            for n in range(1, _MOST_WEEKS_APART + 1)
        ]
        self._every = form.add(_("Repeats"), Choice(weeks, start.every))
        rounds = number_field(start.rounds_a_night, 1, calendar.MOST_A_NIGHT)
        word = names.round_word([self._stage])
        self._rounds = form.add(_("{round}s a night").format(round=word).capitalize(), rounds)
        minutes = number_field(start.minutes, 1, calendar.MOST_MINUTES)
        self._minutes = form.add(_("Minutes a {round}").format(round=word), minutes)
        self._first.dateChanged.connect(self._follow_first_date)
        changes = self._hour.timeChanged, rounds.valueChanged, minutes.valueChanged
        for changed in (*changes, self._every.changed):
            changed.connect(self._refresh)
        return form

    def _pattern(self) -> Pattern:
        weekdays = frozenset(n for n, box in enumerate(self._weekdays) if box.isChecked())
        if not weekdays:
            raise Refusal(_("Tick at least one day of the week."))
        first = dt.datetime.combine(self._first.value(), self._hour.value())
        each_night = self._rounds.value(), self._minutes.value()
        return Pattern(first, self._every.value(), weekdays, *each_night, frozenset(self._skipped))

    def _follow_first_date(self) -> None:
        """Moves the tick along with the first date, unless other days have been chosen."""
        was, self._first_weekday = self._first_weekday, self._first.value().weekday()
        if [box for box in self._weekdays if box.isChecked()] == [self._weekdays[was]]:
            self._weekdays[self._first_weekday].setChecked(True)
            self._weekdays[was].setChecked(was == self._first_weekday)
        self._refresh()

    def _refresh(self) -> None:
        self._form.show_row(self._minutes, self._rounds.value() > 1)
        if not self.attempt(self._show_result):
            self.nights.show_nothing()
            self.summary.clear()
            self.holidays.clear()

    def _show_result(self) -> None:
        pattern, now = self._pattern(), self._session.snapshot
        dates = calendar.planned_dates(self._stage, pattern)
        self.nights.show_nights(self._stage, pattern, dates)
        nights = [day for day in self.nights.days if day not in self._skipped]
        summary = ngettext(
            "{count} night, on {first}", "{count} nights, from {first} to {last}", len(nights)
        )
        first, last = cell_text(nights[0]), cell_text(nights[-1])
        self.summary.setText(summary.format(count=len(nights), first=first, last=last))
        holidays = listing(f"{holiday(day)} ({day:%d/%m})" for day in self._holidays())
        self.holidays.warn(holidays and _("Play on holidays: {days}.").format(days=holidays))
        if self._stage.number <= len(now.stages):
            then = now.after(calendar.schedule(now, pattern).edits)
            self.notice.warn("\n".join(describe_new_clashes(now, then)))

    def _holidays(self) -> list[dt.date]:
        return [day for day in self.nights.days if holiday(day) and day not in self._skipped]

    def _skip_holidays(self) -> None:
        # A night that is added at the end may be a holiday too.
        while holidays := self._holidays():
            self._skipped.update(holidays)
            self._refresh()

    def _toggle(self, day: dt.date) -> None:
        self._skipped ^= {day}
        self._refresh()

    def _only_one_round(self) -> None:
        if date_one_round(self, self._session, self._stage):
            self.reject()
