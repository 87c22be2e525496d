"""The dialogs for the organiser's decisions on the standings: play-offs and adjustments."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.game.written_scores import MAX_SCORE
from sueca_torneio.language import _
from sueca_torneio.system.chance import fresh_seed
from sueca_torneio.tournament.limits import MAX_NOTE
from sueca_torneio.tournament.operations import standings
from sueca_torneio.tournament.records import Adjustment, PairNumber
from sueca_torneio.tournament.regulation.settings import Criterion
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.tournament.standings.outcome import Level
from sueca_torneio.ui.kit.buttons import Look, button
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import number_field, text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.layout import row
from sueca_torneio.ui.kit.pair_picker import PairPicker
from sueca_torneio.ui.kit.text import ElidedLabel, label, paragraph
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.standings.order_form import OrderForm
from sueca_torneio.ui.tournament.review import do_reviewed
from sueca_torneio.views import names
from sueca_torneio.views.results.measures import measure_phrase


class PlayOffDialog(Dialog):
    """Asks for the order in which level pairs finished their play-off, or draws lots."""

    def __init__(self, parent: QWidget, session: Session, tie: Level) -> None:
        super().__init__(parent, _("Play-off"), _("Record the play-off"))
        self._session, self._tie = session, tie
        options = [(pair, names.pair_label(session.snapshot, pair)) for pair in tie]
        self._form = form = OrderForm(options)
        text = _("These pairs are level on every measure. Put them in the order of their play-off.")
        self.add(paragraph(text), form)
        self.add_button(_("Draw lots instead"), self._draw_lots)

    def submit(self) -> None:
        """Records the order."""
        do_reviewed(self, self._session, partial(standings.settle, best_first=self._form.order))

    def _draw_lots(self) -> None:
        self._session.do(standings.settle_by_lot, self._tie, fresh_seed())
        self.reject()


class AdjustmentDialog(Dialog):
    """Adds an adjustment to a pair's first measure, or removes an earlier one."""

    def __init__(self, parent: QWidget, session: Session, stage: Stage, pair: int | None) -> None:
        super().__init__(parent, _("Adjust the standings"), _("Adjust"), width=640)
        self._session, self._stage = session, stage.number
        snapshot = session.snapshot
        first = Criterion(snapshot.regulation.standings.first_measure)
        measure = label(measure_phrase(first, snapshot.regulation, stage.plan))
        self._form = form = Form()
        pairs = (snapshot.pairs[number] for number in sorted(stage.pairs))
        self._pair = form.add(_("Pair"), PairPicker(pairs))
        self._pair.set_value(PairNumber(pair) if pair else None)
        amount = number_field(-1, -MAX_SCORE, MAX_SCORE)
        self._amount = form.add(
            _("Amount"), amount, measure, hint=_("A negative amount subtracts.")
        )
        self._reason = form.add(_("Reason"), text_field(longest=MAX_NOTE))
        self.add(form)
        for each in snapshot.ledger.all(Adjustment):
            if each.stage == stage.number:
                text = names.dotted(
                    names.pair_label(snapshot, each.pair), f"{each.amount:+}", each.reason
                )
                remove = partial(self.attempt, partial(self._remove, each))
                self.add(row((ElidedLabel(text), 1), button(_("Remove"), remove, Look.QUIET)))

    def submit(self) -> None:
        """Records the adjustment."""
        with self._form.errors_under(self._pair):
            pair = self._pair.required()
        with self._form.errors_under(self._reason if self._amount.value() else self._amount):
            self._session.do(
                standings.adjust, self._stage, pair, self._amount.value(), self._reason.text()
            )

    def _remove(self, adjustment: Adjustment) -> None:
        self._session.do(standings.remove_adjustment, adjustment.id)
        self.reject()
