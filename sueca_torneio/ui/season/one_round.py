"""The dialog that gives one round a date, or takes its date away."""

import datetime as dt

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.tournament.operations import tables
from sueca_torneio.tournament.season.dates import round_dates
from sueca_torneio.tournament.season.nights import USUAL_START
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.ui.kit.boxes import Question
from sueca_torneio.ui.kit.fields import Choice, DateField
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.season.fields import TimeField
from sueca_torneio.ui.session import Session
from sueca_torneio.views import names
from sueca_torneio.views.results.fixtures import round_heading


def one_round_title(stage: Stage) -> str:
    """Returns the dialog's title, with the stage's own word for a round."""
    return _("Date and time of a {round}").format(round=names.round_word([stage]))


def date_one_round(parent: QWidget, session: Session, stage: Stage) -> bool:
    """Asks for a round and its date, and says whether anything was saved."""
    dates, form = round_dates(stage), Form()
    tonight = dt.datetime.combine(session.desk.clock().date(), USUAL_START)
    undated = (number for number in stage.round_numbers if number not in dates)
    rounds = [(number, round_heading(stage, number)) for number in stage.round_numbers]
    number = form.add(
        names.round_heading([stage]), Choice(rounds, next(undated, stage.current_round))
    )
    date, hour = form.add(_("Date"), DateField()), form.add(_("Time"), TimeField(USUAL_START))

    def show_its_date() -> None:
        starts = dates.get(number.value()) or max(dates.values(), default=tonight)
        date.set_value(starts.date())
        hour.set_value(starts.time())

    def save(dated: bool = True) -> None:
        starts = dt.datetime.combine(date.value(), hour.value()) if dated else None
        session.do(tables.schedule_round, stage.number, number.value(), starts)

    def forget() -> None:
        save(dated=False)
        question.done(Question.DialogCode.Accepted)

    number.changed.connect(show_its_date)
    show_its_date()
    question = Question(parent, one_round_title(stage), _("Save"), form, number, save)
    question.add_button(_("No date"), forget)
    return question.run()
