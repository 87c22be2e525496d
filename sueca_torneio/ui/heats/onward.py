"""What a tournament's final ranking leads to: places in a final, and points for the clubs."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _, pgettext
from sueca_torneio.tournament.limits import MAX_PAIRS
from sueca_torneio.tournament.operations import event
from sueca_torneio.tournament.regulation.settings import HeatRules, Regulation
from sueca_torneio.ui.championship.points import PointsDialog
from sueca_torneio.ui.kit.boxes import Question, tell
from sueca_torneio.ui.kit.buttons import Callback
from sueca_torneio.ui.kit.fields import number_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.session import Session


def onward_items(parent: QWidget, session: Session) -> list[tuple[str, Callback]]:
    """Returns the items for a menu, each with what it does."""
    return [
        (_("Qualifying for a final…"), partial(_ask_qualifying, parent, session)),
        (_("Points for clubs or parishes…"), partial(_ask_points, parent, session)),
    ]


def _ask_qualifying(parent: QWidget, session: Session) -> None:
    title, regulation = _("Qualifying for a final"), session.snapshot.regulation
    if regulation.stages[-1].selects:
        tell(
            parent,
            title,
            _("The last stage already says who goes on; change it in the regulation."),
        )
        return
    form = Form(stacked=True)
    count = form.add(
        _("Pairs that go on"),
        number_field(regulation.heat.qualify, 0, MAX_PAIRS, least_means=pgettext("pairs", "none")),
        hint=_("The first of the final ranking. They are marked in it, on screen and on paper."),
    )

    def save() -> None:
        session.do(event.set_regulation, replace(regulation, heat=HeatRules(count.value())))

    Question(parent, title, _("Save"), form, count, save).run()


def _ask_points(parent: QWidget, session: Session) -> None:
    def save(regulation: Regulation) -> None:
        session.do(event.set_regulation, regulation)

    PointsDialog(parent, session.snapshot.regulation, save, one_event=True).run()
