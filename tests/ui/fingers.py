"""A mouse and a keyboard that go through the window system, as real ones do.

`Driver` hands its events to a widget. These land on whatever is under the pointer, or has the
focus, when each arrives; and they carry their own times, so nothing waits.
"""

from functools import partial
from itertools import takewhile

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sueca_torneio.ui.kit.worker import _ProgressDialog

QUICK, DELIBERATE = 120, 700  # milliseconds after the press before
_KEYS = {"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab, "↓": Qt.Key.Key_Down}


class Fingers:
    """A script is a generator that yields from `click` and `type`, and `play` runs it.

    Each step comes from the event loop, so a script goes on inside the dialogs that it opens.
    """

    def __init__(self, driver):
        self._driver, self._time = driver, 0
        driver.stop_answering()

    def play(self, script):
        loop, failures = QEventLoop(), []

        def step():
            busy = QApplication.overrideCursor() or isinstance(self._driver.top, _ProgressDialog)
            try:
                action = None if busy else next(steps)
            except StopIteration:
                loop.quit()
                return
            QTimer.singleShot(0, step)
            try:
                if action:
                    action()
            except Exception as error:
                failures.append(error)

        def whole():
            try:
                yield from takewhile(lambda _action: not failures, script)
            except Exception as error:
                failures.append(error)
            yield from self.put_away()

        steps = whole()
        QTimer.singleShot(0, step)
        loop.exec()
        if failures:
            raise failures[0]

    def click(self, place, after=DELIBERATE):
        """Clicks at a point of the screen."""
        yield partial(self._mouse, QTest.mousePress, place, after)
        yield partial(self._mouse, QTest.mouseRelease, place, 40)
        yield None

    def double_click(self, place):
        yield from self.click(place)
        yield from self.click(place, QUICK)

    def type(self, text, after=QUICK, held=False):
        """Types at a typist's pace. A new line is Enter, and "↓" is the arrow."""
        for letter in text:
            self._time += after
            while not self._driver.top.isActiveWindow():
                yield self._driver.top.activateWindow
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                yield partial(self._key, kind, letter, held)
        yield None

    def hold(self, letter):
        """Holds a key down as X11 reports it: after a delay, as releases and new presses."""
        yield partial(self._key, QEvent.Type.KeyPress, letter, False)
        for pause in (660, 40, 40):
            self._time += pause
            yield partial(self._key, QEvent.Type.KeyRelease, letter, False)
            self._time += 1
            yield partial(self._key, QEvent.Type.KeyPress, letter, False)
        yield partial(self._key, QEvent.Type.KeyRelease, letter, False)

    def put_away(self):
        """Closes the menus and dialogs that are open."""
        while popup := QApplication.activePopupWidget():
            yield popup.close
        while dialog := QApplication.activeModalWidget():
            yield partial(dialog.done, 0)
            yield None

    def _mouse(self, send, place, after):
        popup, top = QApplication.activePopupWidget(), self._driver.top
        under = [each for each in (popup, top) if each and each.geometry().contains(place)]
        window = [*under, self._driver.window][0].windowHandle()
        left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        send(window, left, plain, window.mapFromGlobal(place), after)

    def _key(self, kind, letter, held):
        key, text = (_KEYS[letter], "") if letter in _KEYS else (ord(letter.upper()), letter)
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, text, held)
        event.setTimestamp(self._time)
        top = QApplication.activePopupWidget() or self._driver.top
        QApplication.sendEvent(top.windowHandle(), event)


def middle(widget, area=None):
    """The point of the screen at the middle of a widget, or of an area in it."""
    return widget.mapToGlobal((area or widget.rect()).center())
