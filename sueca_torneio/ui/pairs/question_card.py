"""Puts one doubtful line of a list to the organiser, with a button for each likely reading."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QFrame, QPushButton

from sueca_torneio.language import _
from sueca_torneio.language.text import dotted
from sueca_torneio.lists.grid import Reading
from sueca_torneio.lists.verdicts import Verdict
from sueca_torneio.tournament.operations.sign_ups import Place
from sueca_torneio.ui.kit.buttons import button
from sueca_torneio.ui.kit.layout import Flow, column, refill
from sueca_torneio.ui.kit.text import Style, paragraph
from sueca_torneio.ui.pairs.grid_model import GridModel


class QuestionCard(QFrame):
    """A question and its answers. It is hidden while there is none."""

    def __init__(self, model: GridModel) -> None:
        super().__init__()
        self.setObjectName("card")
        self._model = model
        self._verdict: Verdict | None = None
        self._buttons: list[QPushButton] = []
        self._question, self._answers = paragraph(style=Style.STRONG), column()
        self.setLayout(column(self._question, self._answers, gap=8, margin=12))
        self.hide()

    def ask(self, verdict: Verdict | None) -> None:
        """Shows the question of a verdict, or nothing."""
        if verdict is self._verdict:
            return
        self._verdict = verdict
        self.setVisible(verdict is not None)
        if verdict and verdict.question:
            self._question.setText(verdict.question.text)
            self._buttons = buttons = [
                button(_answer_text(reading), partial(self._model.answer, verdict, reading))
                for reading in verdict.readings
            ]
            buttons.append(
                button(_("Leave this line out"), lambda: self._model.leave_out([verdict]))
            )
            for each in buttons:
                each.installEventFilter(self)
            refill(self._answers, Flow(*buttons))

    def take_focus(self) -> None:
        """Puts the keyboard on the first answer."""
        for first in self._buttons[:1]:
            first.show()  # Its layout would only do so later.
            first.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Swallows the second click of a double one, which would answer the next question."""
        return event.type() == QEvent.Type.MouseButtonDblClick


def _answer_text(reading: Reading) -> str:
    if reading.place is Place.GONE:
        sentence = _("Dropped out: {players}")
    elif reading.place is Place.WAITING:
        sentence = _("On the waiting list")
    elif len(reading.players) == 1:
        sentence = _("With no partner: {players}")
    else:
        sentence = _("Enter: {players}")
    return sentence.format(players=dotted(" / ".join(reading.players), reading.name))
