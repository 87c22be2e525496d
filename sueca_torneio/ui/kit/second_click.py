"""Makes a double click, and a doubled or held Enter or Space, act once in every window.

The second press is dropped unless it means something of its own where the first one landed:
selecting a word, stepping a number, opening the same row, or going on to the next field.
"""

from dataclasses import dataclass
from typing import cast

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QInputEvent, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)
from shiboken6 import isValid

# An older hand is slower than Qt's own limit for a double click, and drifts further.
_CLICK_MILLISECONDS, _DRIFT_PIXELS = 500, 16
_KEY_MILLISECONDS = 350
_QUICKER_THAN_A_FINGER = 15  # milliseconds from a key's release to its next press

_CLICKS = {QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick}
_KEYS = {QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress}
_RELEASES = {QEvent.Type.MouseButtonRelease, QEvent.Type.KeyRelease}
_ACTING_KEYS = {Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space}
_LONG_TEXTS = (QPlainTextEdit, QTextEdit)
_FIELDS = (QLineEdit, QAbstractSpinBox, QComboBox, *_LONG_TEXTS)


@dataclass(slots=True)
class _Gesture:
    """A press, together with those that repeat it."""

    pressed: int | Qt.MouseButton
    target: QWidget | None
    time: int  # of its latest press
    place: QPoint | None = None
    cell: object = None
    held: bool = False


class SecondClickGuard(QObject):
    """Watches the presses in all of the program's windows, for as long as it lives.

    It filters each `QWindow` and not the application, so that no paint event comes through Python.
    """

    _pressed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._gesture: _Gesture | None = None
        self._pressed_at: int | None = None
        self._released_at = 0
        self._dropping = False
        application = cast(QApplication, QApplication.instance())
        application.focusWindowChanged.connect(self._watch_windows)
        # A menu never takes the focus, so it is looked for after the press that may have opened it.
        self._pressed.connect(self._watch_windows, Qt.ConnectionType.QueuedConnection)
        self._watch_windows()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _RELEASES:
            self._pressed_at, self._released_at = None, cast(QInputEvent, event).timestamp()
            self._pressed.emit()
            return kind is QEvent.Type.MouseButtonRelease and self._dropping
        if kind not in _CLICKS and kind not in _KEYS:
            return False
        # Qt offers one press several times: as a shortcut, to a menu, or again as a double click.
        if (time := cast(QInputEvent, event).timestamp()) != self._pressed_at:
            self._pressed_at = time
            self._pressed.emit()
            if isinstance(event, QMouseEvent):
                self._dropping = self._is_stray_click(cast(QWindow, watched), event)
            else:
                self._dropping = self._is_stray_key(cast(QKeyEvent, event))
        if self._dropping:
            event.accept()
        return self._dropping

    def _watch_windows(self) -> None:
        for window in QApplication.topLevelWindows():
            window.installEventFilter(self)

    def _is_stray_click(self, window: QWindow, event: QMouseEvent) -> bool:
        first, time, place = self._gesture, event.timestamp(), event.globalPosition().toPoint()
        target = _widget_at(window, place)
        limit = max(_CLICK_MILLISECONDS, QApplication.doubleClickInterval())
        if (
            first
            and first.place is not None
            and first.pressed == event.button()
            and 0 <= time - first.time < limit
            and (place - first.place).manhattanLength() <= _DRIFT_PIXELS
        ):
            first.time = time
            unchanged = target is first.target and _cell_at(target, first.place) == first.cell
            return not (unchanged and _takes_second_click(target))
        self._gesture = _Gesture(event.button(), target, time, place, _cell_at(target, place))
        return False

    def _is_stray_key(self, event: QKeyEvent) -> bool:
        first, time, key = self._gesture, event.timestamp(), event.key()
        target = QApplication.activePopupWidget() or QApplication.focusWidget()
        if key in _ACTING_KEYS and not _is_typed(key, target, first):
            if first and first.pressed == key:
                soon = 0 <= time - first.time < _KEY_MILLISECONDS
                # X11 sends a held key as releases and presses, which Qt does not always recognise.
                unbroken = 0 <= time - self._released_at < _QUICKER_THAN_A_FINGER
                first.held = event.isAutoRepeat() or (first.held if soon else unbroken)
                if first.held or (soon and not _is_next_field(first.target, target)):
                    first.time = time
                    return True
            elif event.isAutoRepeat():
                return True
        self._gesture = _Gesture(key, target, time)
        return False


def _widget_at(window: QWindow, place: QPoint) -> QWidget | None:
    top = QApplication.activePopupWidget() or QWidget.find(window.winId())
    return top and (top.childAt(top.mapFromGlobal(place)) or top)


def _list_of(target: QWidget | None) -> QAbstractItemView | None:
    holder = target.parentWidget() if target else None
    return holder if isinstance(holder, QAbstractItemView) else None


def _cell_at(target: QWidget | None, place: QPoint) -> object:
    """Returns what a list shows at a place, by which to tell that it has shifted."""
    if not (target and (view := _list_of(target))):
        return None
    index = view.indexAt(target.mapFromGlobal(place))
    ticked = index.data(Qt.ItemDataRole.CheckStateRole)
    return index.row(), index.siblingAtColumn(0).data(), index.data(), ticked


def _takes_second_click(target: QWidget | None) -> bool:
    if isinstance(target, QAbstractButton):
        return target.autoRepeat()
    return target is not None and (
        isinstance(target, QLineEdit | QLabel | QAbstractSpinBox | QAbstractSlider)
        or isinstance(target.parentWidget(), (QAbstractItemView, *_LONG_TEXTS))
        or target.isWindow()  # a bare picture, such as the projector's
    )


def _is_typed(key: int, target: QWidget | None, before: _Gesture | None) -> bool:
    """Whether the key is only one more character of the text that is being written."""
    takers = (QLineEdit, *_LONG_TEXTS) if key == Qt.Key.Key_Space else _LONG_TEXTS
    return isinstance(target, takers) and before is not None and before.target is target


def _is_next_field(left: QWidget | None, reached: QWidget | None) -> bool:
    """Whether the key has only walked on through a form, as it does past a field left empty."""
    return (
        isinstance(left, _FIELDS)
        and isinstance(reached, _FIELDS)
        and left is not reached
        and isValid(left)
        and left.isVisible()
        and left.window() is reached.window()
    )
