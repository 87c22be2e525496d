"""The ways into the calendar. A tournament without dates is offered only the first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from sueca_torneio.language import _
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.operations.calendar import nights_to_come
from sueca_torneio.tournament.records import Timing
from sueca_torneio.tournament.season.dates import has_dates
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.buttons import add_action
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.season.agenda import AgendaDialog
from sueca_torneio.ui.season.calendar import CalendarDialog
from sueca_torneio.ui.season.lost_night import LostNightDialog
from sueca_torneio.ui.season.one_round import date_one_round, one_round_title
from sueca_torneio.ui.season.phone_calendar import PhoneCalendarDialog
from sueca_torneio.ui.season.postponing import PostponeDialog
from sueca_torneio.ui.season.substitutes import substitute_in_match
from sueca_torneio.ui.session import Session


def add_calendar_actions(menu: QMenu, parent: QWidget, session: Session) -> None:
    """Adds to a menu what can be done about the dates of a tournament that is drawn."""
    snapshot, run = session.snapshot, partial(_run, parent, session)
    stage = snapshot.stages[-1]
    if not snapshot.finished:
        add_action(menu, _("Calendar…"), partial(run, CalendarDialog))
    if snapshot.finished or has_dates(snapshot):
        add_action(
            menu, f"{one_round_title(stage)}…", partial(date_one_round, parent, session, stage)
        )
    if has_dates(snapshot):
        if not stage.over and nights_to_come(stage):
            add_action(menu, _("A night without play…"), partial(run, LostNightDialog))
        if not stage.over:
            add_action(menu, _("Today and overdue…"), partial(run, AgendaDialog))
        add_action(menu, _("Calendar for a phone…"), partial(run, PhoneCalendarDialog))


def add_match_actions(menu: QMenu, parent: QWidget, session: Session, state: MatchState) -> None:
    """Adds to a match's menu what only a tournament with dates needs."""
    if not has_dates(session.snapshot) or len(state.pairs) < 2:
        return
    if state.match.timing is Timing.POSTPONED and not state.score.finished:
        dialog = partial(PostponeDialog, match=state.id)
        add_action(menu, _("Give it a new date…"), partial(_run, parent, session, dialog))
    substitute = partial(substitute_in_match, parent, session, state.id)
    add_action(menu, _("Substitute for this match…"), substitute)


def _run(parent: QWidget, session: Session, dialog: Callable[[QWidget, Session], Dialog]) -> None:
    with showing_problems(parent):
        dialog(parent, session).run()
