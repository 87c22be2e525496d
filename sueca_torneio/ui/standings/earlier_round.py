"""The choice between the standings as they are, and as they were after an earlier round."""

from PySide6.QtWidgets import QMenu

from sueca_torneio.language import _
from sueca_torneio.reports.print_request import Document, PrintRequest
from sueca_torneio.tournament.season.dates import has_dates
from sueca_torneio.tournament.season.earlier import after_round
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.ui.kit.buttons import add_action
from sueca_torneio.ui.kit.fields import Choice
from sueca_torneio.views.season.calendar import earlier_rounds


class EarlierRound(Choice[int | None]):
    """A list of the rounds played. Where there are no dates, it hides until it is asked for."""

    def __init__(self) -> None:
        super().__init__([(None, "")])
        self.setAccessibleName(_("As they stood"))
        self._asked_for = False

    def offer(self, snapshot: Snapshot, stage: Stage | None) -> None:
        """Lists a stage's rounds, the latest first; with no stage, it hides."""
        rounds = earlier_rounds(stage) if stage else []
        self.set_options([(None, _("As they are now")), *rounds])
        self.setVisible(bool(rounds) and (self._asked_for or has_dates(snapshot)))

    def add_way_in(self, menu: QMenu) -> None:
        """Adds the item that brings it into sight, if it is hidden and has something to offer."""
        if self.isHidden() and self.count() > 1:
            add_action(menu, _("See them after an earlier round"), self._reveal)

    def then(self, snapshot: Snapshot, stage: int) -> Snapshot:
        """Returns the tournament as it stood at the chosen time."""
        number = self.value()
        return snapshot if number is None else after_round(snapshot, stage, number)

    def request(self, stage: int) -> PrintRequest | None:
        """Returns the request that prints the standings after the chosen round, if one is."""
        number = self.value()
        return None if number is None else PrintRequest(Document.STANDINGS, stage, number)

    def _reveal(self) -> None:
        self._asked_for = True
        self.show()
        self.setCurrentIndex(1)
        self.setFocus()
