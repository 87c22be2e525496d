"""A field that finds a pair by its number, name, players or club, whatever the accents or case."""

from collections.abc import Iterable

from PySide6.QtCore import QModelIndex, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QCompleter, QListView, QStyledItemDelegate

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import dotted
from sueca_torneio.tournament.pair import Pair
from sueca_torneio.tournament.records import PairNumber
from sueca_torneio.ui.kit.fields import SearchField
from sueca_torneio.views.names import pair_number
from sueca_torneio.views.search import find_pairs


class PairPicker(SearchField):
    """A field that chooses a pair: the only one that fits, or one taken from its list."""

    changed = Signal()

    def __init__(self, pairs: Iterable[Pair] = ()) -> None:
        super().__init__(_("Number, name or player"))
        self._value: PairNumber | None = None
        self._offered: list[PairNumber] = []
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
        self.set_pairs(pairs)

    def set_pairs(self, pairs: Iterable[Pair]) -> None:
        """Sets the pairs to choose from, keeping what is typed."""
        self._pairs = list(pairs)
        self._captions = {
            p.id: dotted(pair_number(p.id), p.name, p.players, p.club) for p in self._pairs
        }
        self._settle()

    def value(self) -> PairNumber | None:
        """Returns the pair chosen, if one is."""
        return self._value

    def required(self) -> PairNumber:
        """Returns the pair chosen, and refuses if none is."""
        if self._value is None:
            raise Refusal(_("Choose a pair: type its number, its name or one of its players."))
        return self._value

    def set_value(self, pair: PairNumber | None) -> None:
        """Chooses a pair, or clears the field."""
        self.setText("" if pair is None else self._captions.get(pair, ""))
        self.setCursorPosition(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._list.isVisible():
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab):
                # Enter takes the pair, and must not also confirm the dialog.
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

    def _fitting(self) -> list[PairNumber]:
        taken = [pair for pair, caption in self._captions.items() if caption == self.text()]
        return taken or [pair.id for pair in find_pairs(self._pairs, self.text())]

    def _settle(self) -> None:
        fitting = self._fitting() if self.text().strip() else []
        value = fitting[0] if len(fitting) == 1 else None
        if value != self._value:
            self._value = value
            self.changed.emit()

    def _offer(self) -> None:
        self._offered = self._fitting()
        self._lines.setStringList([self._captions[pair] for pair in self._offered])
        self._completer.complete()
        self._list.setCurrentIndex(self._completer.completionModel().index(0, 0))

    def _take(self, index: QModelIndex) -> None:
        if index.isValid():
            self.set_value(self._offered[index.row()])
