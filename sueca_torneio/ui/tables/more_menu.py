"""The rarer things that the desk arranges: tables, rounds, vacant places, and an early end."""

from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtWidgets import QMenu, QWidget

from sueca_torneio.language import _
from sueca_torneio.tournament.limits import MAX_TABLE
from sueca_torneio.tournament.operations import absences, calls, event, late, re_entry, tables
from sueca_torneio.tournament.pace.calls import awaits_its_pairs
from sueca_torneio.tournament.table_allocation import closed_tables
from sueca_torneio.ui.kit.boxes import Question, ask_text, showing_problems
from sueca_torneio.ui.kit.buttons import add_action
from sueca_torneio.ui.kit.fields import number_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.season.menus import add_calendar_actions
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.tournament import consolation
from sueca_torneio.ui.tournament.re_entry import ask_re_entry
from sueca_torneio.ui.tournament.review import do_reviewed
from sueca_torneio.views import names


class MoreMenu:
    """The Tables screen's More menu, and the dialogs that it opens."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        self._parent, self._session = parent, session

    def fill_menu(self, menu: QMenu) -> None:
        """Fills the menu afresh with what applies now."""
        snapshot = self._session.snapshot
        attempt = partial(self._session.attempt, self._parent)
        self.fill_with_tables(menu)
        if not snapshot.stages:
            return
        stage = snapshot.stages[-1]
        menu.addSeparator()
        if any(map(awaits_its_pairs, snapshot.due)):
            add_action(menu, _("Call all the tables again, from now"), self._call_again)
        if stage.unfinished:
            ahead = self._session.sheets_ahead_wanted.emit
            add_action(menu, _("Print the scoresheets ahead…"), ahead)
        if not snapshot.finished:
            add_action(menu, _("When will it end?"), self._session.ending_wanted.emit)
        menu.addSeparator()
        for number in sorted(stage.by_round.keys() - stage.open_rounds)[:1]:
            text = _("Open now: {round}").format(round=names.round_title(stage, number))
            add_action(menu, text, partial(attempt, tables.open_round, stage.number, number))
        add_calendar_actions(menu, self._parent, self._session)
        if re_entry.open_places(snapshot):
            text = _("Put a beaten pair into a vacant place…")
            add_action(menu, text, partial(ask_re_entry, self._parent, self._session))
        for state, side in late.places_put_back(snapshot):
            text = _("Take out again: {pair}").format(pair=names.side_label(snapshot, state, side))
            add_action(menu, text, partial(self._take_out, cast(int, state.sides[side])))
        menu.addSeparator()
        consolation.fill_menu(menu, self._parent, self._session)
        menu.addSeparator()
        last = absences.stage_to_end(snapshot)
        if stage.layout.ended_early or last.layout.ended_early:
            add_action(menu, _("Resume the stage"), partial(attempt, absences.resume_stage))
        if not last.over:
            add_action(menu, _("End the stage now…"), self.end_stage)

    def fill_with_tables(self, menu: QMenu) -> None:
        """Fills the menu afresh with only what concerns the hall's tables."""
        snapshot, attempt = self._session.snapshot, partial(self._session.attempt, self._parent)
        menu.clear()
        add_action(menu, _("Number of tables…"), self._count_tables)
        add_action(menu, _("Close a table…"), self._close_table)
        for table in sorted(closed_tables(snapshot)):
            text = _("Reopen table {table}").format(table=table)
            add_action(menu, text, partial(attempt, tables.reopen_table, table))

    def end_stage(self) -> None:
        """Asks for the reason, and ends the stage as it stands."""
        ask_text(
            self._parent,
            _("End the stage now"),
            _("Reason"),
            _("End the stage"),
            lambda reason: self._session.do(absences.end_stage, reason),
            explanation=_(
                "Matches that are not finished are dropped, and the stage is ranked as it stands. "
                "To count one at its present score, end that match first."
            ),
        )

    def _call_again(self) -> None:
        self._session.attempt(self._parent, calls.call_again, self._session.desk.clock())

    def _count_tables(self) -> None:
        regulation, form = self._session.snapshot.regulation, Form()
        field = number_field(
            regulation.venue.tables, 0, MAX_TABLE, least_means=_("as many as needed")
        )
        form.add(_("Tables"), field)

        def use() -> None:
            venue = replace(regulation.venue, tables=field.value())
            self._session.do(event.set_regulation, replace(regulation, venue=venue))

        Question(self._parent, _("Number of tables"), _("Save"), form, field, use).run()

    def _close_table(self) -> None:
        form, most = Form(), self._session.snapshot.regulation.venue.tables or MAX_TABLE
        table = form.add(_("Table"), number_field(1, 1, most))

        def use() -> None:
            self._session.do(tables.close_table, table.value())

        then = _("Its match goes to the next free table, and it is given no more.")
        title, confirm = _("Close a table"), _("Close the table")
        Question(self._parent, title, confirm, form, table, use, then).run()

    def _take_out(self, pair: int) -> None:
        with showing_problems(self._parent):
            do_reviewed(self._parent, self._session, partial(late.take_out, number=pair))
