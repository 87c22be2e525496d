"""The controls that take a value. The wheel scrolls the page past them, and changes nothing."""

import datetime as dt
from collections.abc import Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QDate, QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QDateEdit,
    QLineEdit,
    QRadioButton,
    QSizePolicy,
    QSpinBox,
    QStyledItemDelegate,
    QWidget,
)

from sueca_torneio.language import Refusal
from sueca_torneio.tournament.limits import MAX_NAME, MAX_NOTE
from sueca_torneio.ui.kit.icons import icon
from sueca_torneio.ui.kit.layout import Flow, column
from sueca_torneio.ui.kit.text import literal
from sueca_torneio.ui.kit.theme import Colour

T = TypeVar("T")


def text_field(
    text: str = "", placeholder: str = "", *, longest: int = MAX_NAME, large: bool = False
) -> QLineEdit:
    """Makes a field for one line of text."""
    made = QLineEdit()
    made.setMaxLength(longest)
    made.setText(text)
    made.setPlaceholderText(placeholder)
    made.setProperty("large", large)
    return made


class SearchField(QLineEdit):
    """A field with a magnifying glass and a button that clears it."""

    def __init__(self, placeholder: str) -> None:
        super().__init__(placeholderText=placeholder, clearButtonEnabled=True, maxLength=MAX_NOTE)
        self.setAccessibleName(placeholder)
        self.addAction(icon("search", Colour.MUTED), QLineEdit.ActionPosition.LeadingPosition)


def number_field(value: int, least: int, most: int, *, least_means: str = "") -> QSpinBox:
    """Makes a field for a whole number. `least_means`, such as "no limit", names the lowest."""
    made = QSpinBox()
    made.setRange(least, most)
    made.setValue(value)
    made.setSpecialValueText(least_means)
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    _WheelGuard(made)
    return made


class DateField(QDateEdit):
    """A field for a date, with a calendar. It starts at today unless given a value."""

    def __init__(self, value: dt.date | None = None) -> None:
        super().__init__()
        self.setDisplayFormat("dd/MM/yyyy")
        self.setCalendarPopup(True)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.set_value(value or dt.date.today())
        _WheelGuard(self)

    def value(self) -> dt.date:
        """Returns the date shown."""
        return dt.date(self.date().year(), self.date().month(), self.date().day())

    def set_value(self, value: dt.date) -> None:
        """Shows a date."""
        self.setDate(QDate(value.year, value.month, value.day))


class Choice(QComboBox, Generic[T]):
    """A drop-down list of (value, text) options, whose values stay Python's own objects."""

    changed = Signal()

    def __init__(self, options: Iterable[tuple[T, str]] = (), value: T | None = None) -> None:
        super().__init__()
        self._values: list[T] = []
        self.setItemDelegate(QStyledItemDelegate(self))  # the usual one ignores the style sheet
        self.setMaxVisibleItems(14)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumWidth(90)
        self.set_options(options)
        if value is not None:
            self.set_value(value)
        self.currentIndexChanged.connect(self.changed)
        _WheelGuard(self)

    def set_options(self, options: Iterable[tuple[T, str]]) -> None:
        """Replaces the options, keeping the value if it is still there. It emits nothing."""
        listed = list(options)
        values, texts = [value for value, _text in listed], [text for _value, text in listed]
        if values == self._values and texts == [self.itemText(n) for n in range(self.count())]:
            return
        kept = [self.value()] if self._values else []
        self._values = values
        blocked = self.blockSignals(True)
        self.clear()
        self.addItems(texts)
        for value in kept:
            self.set_value(value)
        self.blockSignals(blocked)

    def value(self) -> T:
        """Returns the value chosen."""
        return self._values[self.currentIndex()]

    def set_value(self, value: T) -> None:
        """Chooses a value, if it is offered."""
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))


class Options(QWidget, Generic[T]):
    """Like `Choice`, with every option in sight as a radio button.

    Given `if_none`, it starts with no option chosen unless it has a `value`.
    """

    changed = Signal()

    def __init__(
        self,
        options: Iterable[tuple[T, str]],
        value: T | None = None,
        *,
        stacked: bool = False,
        if_none: str = "",
    ) -> None:
        super().__init__()
        self._if_none = if_none
        listed = list(options)
        self._values = [each for each, _text in listed]
        self._group = QButtonGroup(self)
        radios = [QRadioButton(literal(text), self) for _value, text in listed]
        for index, radio in enumerate(radios):
            self._group.addButton(radio, index)
        self.setLayout(column(*radios, gap=0) if stacked else Flow(*radios))
        if value is not None or not if_none:
            self.set_value(self._values[0] if value is None else value)
        self._group.idToggled.connect(self._toggled)

    def is_chosen(self) -> bool:
        """Whether one of the options is chosen."""
        return self._group.checkedId() >= 0

    def value(self) -> T:
        """Returns the value chosen, or refuses with the sentence `if_none`."""
        if not self.is_chosen():
            self._group.button(0).setFocus()
            raise Refusal(self._if_none)
        return self._values[self._group.checkedId()]

    def set_value(self, value: T) -> None:
        """Chooses a value, if it is offered."""
        if value in self._values:
            self._group.button(self._values.index(value)).setChecked(True)

    def reword(self, texts: Iterable[str]) -> None:
        """Gives the options new texts, in order."""
        for radio, text in zip(self._group.buttons(), texts, strict=True):
            radio.setText(literal(text))

    def _toggled(self, _index: int, checked: bool) -> None:
        if checked:
            self.changed.emit()


class _WheelGuard(QObject):
    def __init__(self, field: QWidget) -> None:
        super().__init__(field)
        field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False
