"""The dialogs for the organiser's decisions on the players' standings."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.game.written_scores import MAX_SCORE
from sueca_torneio.individuals.measures import ranking_order
from sueca_torneio.individuals.operations import standings
from sueca_torneio.individuals.records import PlayerAdjustment
from sueca_torneio.language import _
from sueca_torneio.language.text import dotted
from sueca_torneio.system.chance import fresh_seed
from sueca_torneio.tournament.limits import MAX_NOTE
from sueca_torneio.ui.individuals.player_picker import PlayerPicker
from sueca_torneio.ui.individuals.session import IndividualsSession
from sueca_torneio.ui.kit.buttons import Look, button
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import number_field, text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.layout import row
from sueca_torneio.ui.kit.text import ElidedLabel, label, paragraph
from sueca_torneio.ui.standings.order_form import OrderForm
from sueca_torneio.views.individuals.names import player_label, write_gain
from sueca_torneio.views.individuals.standings import measure_phrase


class TieDialog(Dialog):
    """Asks for the order of players who are level on everything, or draws lots."""

    def __init__(self, parent: QWidget, session: IndividualsSession, tie: list[int]) -> None:
        super().__init__(parent, _("Play-off"), _("Record the play-off"))
        self._session = session
        self._form = OrderForm([(each, player_label(session.snapshot, each)) for each in tie])
        text = _("These players are level on every measure. Put them in order, the best first.")
        self.add(paragraph(text), self._form)
        self.add_button(_("Draw lots instead"), self._draw_lots)

    def submit(self) -> None:
        """Records the order."""
        self._session.do(standings.settle, self._form.order)

    def _draw_lots(self) -> None:
        self._session.do(standings.settle_by_lot, self._form.order, fresh_seed())
        self.reject()


class AdjustmentDialog(Dialog):
    """Adds an adjustment to a player's first measure, or removes an earlier one."""

    def __init__(self, parent: QWidget, session: IndividualsSession, player: int | None) -> None:
        super().__init__(parent, _("Adjust the standings"), _("Adjust"), width=640)
        self._session, snapshot = session, session.snapshot
        measure = measure_phrase(ranking_order(snapshot.regulation)[0], snapshot.regulation)
        self._form = form = Form()
        self._player = form.add(_("Player"), PlayerPicker(snapshot, player))
        self._amount = number_field(-1, -MAX_SCORE, MAX_SCORE)
        form.add(_("Amount"), self._amount, label(measure), hint=_("A negative amount subtracts."))
        self._reason = form.add(_("Reason"), text_field(longest=MAX_NOTE))
        self.add(form)
        for each in snapshot.ledger.all(PlayerAdjustment):
            text = dotted(player_label(snapshot, each.player), write_gain(each.amount), each.reason)
            remove = partial(self.attempt, partial(self._remove, each.id))
            self.add(row((ElidedLabel(text), 1), button(_("Remove"), remove, Look.QUIET)))

    def submit(self) -> None:
        """Records the adjustment."""
        with self._form.errors_under(self._player):
            player = self._player.required()
        amount = self._amount.value()
        with self._form.errors_under(self._reason if amount else self._amount):
            self._session.do(standings.adjust, player, amount, self._reason.text())

    def _remove(self, adjustment: int) -> None:
        self._session.do(standings.remove_adjustment, adjustment)
        self.reject()
