"""Where a score is typed: a row for each pair, and a column for each set."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from sueca_torneio.game.plays import SetScore
from sueca_torneio.game.rules import MatchRules
from sueca_torneio.game.score import sets_won
from sueca_torneio.language import Refusal, _
from sueca_torneio.ui.kit.text import ElidedLabel, Style
from sueca_torneio.ui.kit.theme import px

_NUMBER = re.compile(r"-?[0-9]{1,5}")
_SEPARATORS = ("-", ":", " ", "x", "+")


class NumberBox(QLineEdit):
    """A large box for one number. It keeps Enter, which never presses a dialog's button."""

    entered = Signal()
    parted = Signal()  # a dash after a number, as in 15-11

    def __init__(self, name: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxLength(6)
        self.setProperty("large", True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFixedWidth(px(72))

    def number(self) -> int:
        """Returns the number typed, or takes the focus and refuses."""
        text = self.text().strip()
        if not _NUMBER.fullmatch(text):
            self.take_focus()
            sentence = _("“{text}” is not a number; use digits.") if text else _("Type a number.")
            raise Refusal(sentence.format(text=text))
        return int(text)

    def take_focus(self) -> None:
        """Takes the focus, ready to be typed over."""
        self.setFocus()
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        elif event.text() in _SEPARATORS and self.text() and not self.hasSelectedText():
            self.parted.emit()
        else:
            super().keyPressEvent(event)


class ScoreFields(QWidget):
    """The boxes of a score. Enter walks on, and emits `completed` once somebody has won."""

    changed = Signal()
    completed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._rules = MatchRules()
        self._names = [ElidedLabel(style=Style.STRONG) for _side in range(2)]
        self._boxes: list[NumberBox] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(0, 1)
        for side, name in enumerate(self._names):
            name.setAlignment(Qt.AlignmentFlag.AlignRight)
            self._grid.addWidget(name, side, 0)
        self.prepare(("", ""), self._rules)

    def prepare(self, names: Sequence[str], rules: MatchRules) -> None:
        """Sets the pairs' names and the number of sets. What has been typed stays."""
        self._rules = rules
        while len(self._boxes) < 2 * rules.most_sets:
            self._add_box()
        for label, name in zip(self._names, names, strict=True):
            label.setText(name)
        for index, box in enumerate(self._boxes):
            box.setVisible(index < 2 * rules.most_sets)
            which = _("set {number}").format(number=index // 2 + 1) if index > 1 else ""
            box.setAccessibleName(f"{names[index % 2] or _('Score')} {which}".strip())

    def show_sets(self, sets: Sequence[SetScore]) -> None:
        """Fills the boxes with a score, and clears the rest."""
        numbers = [str(number) for score in sets for number in score]
        for index, box in enumerate(self._boxes):
            box.setText(numbers[index] if index < len(numbers) else "")

    def is_whole(self) -> bool:
        """Whether `sets` would have both numbers of every set begun."""
        return all(_NUMBER.fullmatch(box.text().strip()) for box in self._used())

    def sets(self) -> tuple[SetScore, ...]:
        """Returns the score typed, and refuses a set with a number missing."""
        numbers = [box.number() for box in self._used()]
        return tuple(zip(numbers[::2], numbers[1::2], strict=True))

    def take_focus(self) -> None:
        """Puts the keyboard in the first box."""
        self._boxes[0].take_focus()

    def _used(self) -> list[NumberBox]:
        shown = self._boxes[: 2 * self._rules.most_sets]
        last = max((index for index, box in enumerate(shown) if box.text().strip()), default=0)
        return shown[: 2 * (last // 2 + 1)]

    def _add_box(self) -> None:
        index, box = len(self._boxes), NumberBox()
        box.textChanged.connect(self.changed)
        box.entered.connect(partial(self._go_on, index, True))
        box.parted.connect(partial(self._go_on, index, False))
        self._grid.addWidget(box, index % 2, 1 + index // 2)
        if self._boxes:
            QWidget.setTabOrder(self._boxes[-1], box)
        self._boxes.append(box)

    def _go_on(self, index: int, may_complete: bool) -> None:
        if index < 2 and not self._boxes[index].text():
            return  # or one Enter too many would give the first total to the second pair
        last = index == 2 * self._rules.most_sets - 1
        closes_set = index % 2 and len(self._used()) == index + 1 and self.is_whole()
        won = closes_set and max(sets_won(self.sets())) >= self._rules.sets_needed
        left_empty = index > 1 and not self._boxes[index].text()
        if not (last or won or left_empty):
            self._boxes[index + 1].take_focus()
        elif may_complete:
            self.completed.emit()
