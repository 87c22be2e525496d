"""Captioned fields, each with its accessible name and a line for what is wrong with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QLineEdit, QSizePolicy, QWidget

from sueca_torneio.language import Refusal
from sueca_torneio.ui.kit.layout import STRETCH, Item, boxed, column, row
from sueca_torneio.ui.kit.panels import Collapsible, announce
from sueca_torneio.ui.kit.text import Style, label, literal, paragraph
from sueca_torneio.ui.kit.theme import px, restyle

W = TypeVar("W", bound=QWidget)


class FieldRefusal(Refusal):
    """A refusal that is already shown beside its field, so a dialog need only stay open."""


class Form(QWidget):
    """A column of fields, with captions beside them or, if `stacked`, above them."""

    def __init__(self, *, stacked: bool = False, caption_width: int = 0) -> None:
        super().__init__()
        self._stacked = stacked
        self._width = 0
        self._rows: dict[QWidget, tuple[QWidget, ...]] = {}
        self._captions: dict[QWidget, QLabel] = {}
        self._errors: dict[QWidget, QLabel] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(14)
        self._grid.setVerticalSpacing(8)
        self._grid.setColumnMinimumWidth(0, px(caption_width))  # to line up with another form
        self._grid.setColumnStretch(0 if stacked else 1, 1)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def add(self, caption: str, field: W, *beside: Item, hint: str = "") -> W:
        """Adds a field, and returns it. A checkbox has its own words, and needs no caption."""
        name = self._captions[field] = label(literal(caption))
        name.setBuddy(field)
        if not isinstance(field, QCheckBox):
            field.setAccessibleName(caption)
        field.setAccessibleDescription(hint)
        error = self._errors[field] = paragraph("", Style.ERROR)
        error.hide()
        if isinstance(field, QLineEdit):
            field.textEdited.connect(self.clear_errors)
        narrow = field.sizePolicy().horizontalPolicy() is QSizePolicy.Policy.Fixed
        line = row(field, *beside, STRETCH) if narrow else row((field, 1), *beside)
        hints = [paragraph(hint, Style.MUTED)] if hint else []
        above = [name] if self._stacked and caption else []
        cell = boxed(column(*above, line, error, *hints, gap=4))
        place = len(self._rows)
        if self._stacked:
            self._grid.addWidget(cell, place, 0)
            self._rows[field] = (cell,)
        else:
            name.setMinimumHeight(px(30 if isinstance(field, QCheckBox) else 36))
            self._grid.addWidget(name, place, 0, Qt.AlignmentFlag.AlignTop)
            self._grid.addWidget(cell, place, 1)
            self._rows[field] = (name, cell)
        return field

    def sizeHint(self) -> QSize:
        """Allows for lines that wrap, since the hint is also the most room that it gets."""
        usual = super().sizeHint()
        return QSize(
            usual.width(), max(usual.height(), self.heightForWidth(self._width or usual.width()))
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._width != self.width():
            self._width = self.width()
            self.updateGeometry()

    def set_caption(self, field: QWidget, caption: str) -> None:
        """Changes what a field is called."""
        self._captions[field].setText(literal(caption))
        field.setAccessibleName(caption)

    def show_row(self, field: QWidget, shown: bool) -> None:
        """Shows or hides a field together with its caption."""
        for part in self._rows[field]:
            part.setVisible(shown)

    def show_error(self, field: QWidget, sentence: str) -> None:
        """Shows `sentence` under `field`, and puts the focus there. What was typed stays."""
        self.clear_errors()
        self._errors[field].setText(sentence)
        self._errors[field].show()
        restyle(field, "wrong", True)
        holder = self.parentWidget()
        while holder:
            if isinstance(holder, Collapsible):
                holder.unfold()
            holder = holder.parentWidget()
        field.setFocus()
        announce(field, sentence)

    def clear_errors(self) -> None:
        """Takes away whatever error is shown."""
        for field, line in self._errors.items():
            if line.text():
                line.clear()
                line.hide()
                restyle(field, "wrong", False)

    @contextmanager
    def errors_under(self, field: QWidget) -> Iterator[None]:
        """Shows a Refusal raised inside under `field`, and raises it as a `FieldRefusal`."""
        self.clear_errors()
        try:
            yield
        except FieldRefusal:
            raise
        except Refusal as refusal:
            self.show_error(field, str(refusal))
            raise FieldRefusal(str(refusal)) from refusal
