"""A field that finds one of many numbered people, and offers those that fit in a list."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QModelIndex, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QCompleter, QListView, QStyledItemDelegate

from sueca_torneio.language import Refusal
from sueca_torneio.ui.kit.fields import SearchField

K = TypeVar("K", bound=int)


class Picker(SearchField, Generic[K]):
    """A field that chooses somebody: the only one that fits, or one taken from its list."""

    changed = Signal()

    def __init__(self, placeholder: str, if_none: str) -> None:
        super().__init__(placeholder)
        self._if_none = if_none
        self._value: K | None = None
        self._offered: list[K] = []
        self._lines = QStringListModel(self)
        self._list = QListView(uniformItemSizes=True)
        self._completer = QCompleter(self._lines, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setPopup(self._list)
        self._completer.setWidget(self)
        self._list.setItemDelegate(QStyledItemDelegate(self._list))
        self._completer.activated[QModelIndex].connect(self._take)  # type: ignore[index]
        self.textChanged.connect(self._settle)
        self.textEdited.connect(self._offer)
        self.set_choices({}, lambda _text: ())

    def set_choices(self, captions: Mapping[K, str], find: Callable[[str], Iterable[K]]) -> None:
        """Sets what there is to choose from and how a text finds it, keeping what is typed."""
        self._captions, self._find = captions, find
        self._settle()

    def value(self) -> K | None:
        """Returns the number chosen, if one is."""
        return self._value

    def required(self) -> K:
        """Returns the number chosen, and refuses if none is."""
        if self._value is None:
            raise Refusal(self._if_none)
        return self._value

    def set_value(self, number: K | None) -> None:
        """Chooses a number, or clears the field."""
        self.setText("" if number is None else self._captions.get(number, ""))
        self.setCursorPosition(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._list.isVisible():
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab):
                # Enter takes the line, and must not also confirm the dialog.
                self._list.hide()
                self._take(self._list.currentIndex())
                if event.key() == Qt.Key.Key_Tab:
                    self.focusNextChild()
                return
        elif event.key() == Qt.Key.Key_Down:
            self._offer()
            return
        super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if not self.text():
            self._offer()

    def _fitting(self) -> list[K]:
        taken = [number for number, caption in self._captions.items() if caption == self.text()]
        return taken or list(self._find(self.text()))

    def _settle(self) -> None:
        fitting = self._fitting() if self.text().strip() else []
        value = fitting[0] if len(fitting) == 1 else None
        if value != self._value:
            self._value = value
            self.changed.emit()

    def _offer(self) -> None:
        self._offered = self._fitting()
        self._lines.setStringList([self._captions[number] for number in self._offered])
        self._completer.complete()
        self._list.setCurrentIndex(self._completer.completionModel().index(0, 0))

    def _take(self, index: QModelIndex) -> None:
        if index.isValid():
            self.set_value(self._offered[index.row()])
