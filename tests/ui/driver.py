"""Works the window as a person does: by what is written on it, with clicks and key presses."""

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QRadioButton,
    QWidget,
)

from sueca_torneio.ui.kit.worker import _ProgressDialog


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self._answers, self._failures, self._answering = [], [], []
        window.showNormal()
        window.resize(1366, 768)
        QApplication.processEvents()
        self.activate()
        self._timer = QTimer(interval=5)
        self._timer.timeout.connect(self._watch_dialogs)
        self._timer.start()

    @property
    def snapshot(self):
        return self.window.workspace.session.snapshot

    @property
    def screen(self):
        return self.window.workspace.current()

    @property
    def top(self):
        """The dialog that is open, or else the window."""
        return QApplication.activeModalWidget() or self.window

    def activate(self):
        self.top.activateWindow()
        self.qtbot.waitUntil(self.top.isActiveWindow)

    def expect(self, *answers):
        """Each is called with the next dialog that opens. An unexpected one fails the test."""
        self._answers += answers

    def stop_answering(self):
        """Leaves dialogs to whoever opens them."""
        self._timer.stop()

    def expect_click(self, *texts):
        """The next dialog is answered by clicking each of these in turn."""
        self.expect(lambda _dialog: [self.click(text) for text in texts])

    def expect_file(self, path):
        def choose(dialog):
            assert isinstance(dialog, QFileDialog)
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()

        self.expect(choose)

    def go(self, page):
        sidebar, pages = self.window.workspace.sidebar, list(self.window.workspace.pages)
        place = sidebar.visualItemRect(sidebar.item(pages.index(page))).center()
        self.click_at(sidebar.viewport(), place)
        return self.screen

    def open_match(self, match):
        self.window.workspace.session.match_wanted.emit(match)
        return self.screen

    def find(self, name, kind=QWidget):
        """The one visible control with this text or accessible name."""
        visible = [each for each in self.top.findChildren(kind) if each.isVisible()]
        found = [each for each in visible if name in _names(each)]
        assert len(found) == 1, f"{len(found)} called {name!r} in {[*map(_names, visible)]}"
        return found[0]

    def click(self, text):
        target = self.find(text, QAbstractButton)
        assert target.isEnabled(), f"{text!r} is disabled"
        ticks = isinstance(target, QRadioButton) or target.inherits("QCheckBox")
        self.click_at(target, QPoint(12, target.height() // 2) if ticks else target.rect().center())

    def click_at(self, widget, place):
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=place)
        self.settle()

    def choose(self, text):
        """An entry of the menu bar, or of a visible button's menu."""
        owners = [each for each in self.top.findChildren(QMenu) if _has_visible_owner(each)]
        for menu in owners:
            menu.aboutToShow.emit()
        found = [a for menu in owners for a in menu.actions() if a.isVisible() and a.text() == text]
        assert found and found[0].isEnabled(), f"no menu offers {text!r}"
        found[0].trigger()
        self.settle()

    def type(self, text):
        """Into whatever has the focus. A tab is Tab, and a new line is Enter."""
        for letter in text:
            target = QApplication.activePopupWidget() or QApplication.focusWidget()
            if letter in "\t\n":
                QTest.keyClick(target, Qt.Key.Key_Tab if letter == "\t" else Qt.Key.Key_Return)
            elif letter.isascii():
                QTest.keyClick(target, letter)
            else:
                pressed = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
                QApplication.sendEvent(target, pressed)
            self.settle()

    def fill(self, name, text):
        self.find(name).setFocus()
        self.press("Ctrl+A")
        self.press("Delete")
        self.type(text)

    def press(self, keys):
        QTest.keySequence(QApplication.focusWidget() or self.top, QKeySequence(keys))
        self.settle()

    def text(self):
        """Everything that the labels in sight say."""
        return "\n".join(each.text() for each in self.top.findChildren(QLabel) if each.isVisible())

    def settle(self):
        QApplication.processEvents()
        if self._failures:
            raise self._failures.pop(0)
        if not self.top.isActiveWindow() and self.top.isVisible():
            self.activate()

    def abandon(self):
        """Lets go of the open event as a crash would: no question is asked, and nothing noted."""
        if self.window.workspace:
            self.window.workspace.shut_down()
            self.window.workspace.session.close()
            self.window.workspace = None

    def close(self):
        self.abandon()
        self._timer.stop()
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert not self._failures
        assert not self._answers, "a dialog was expected, and none opened"

    def _watch_dialogs(self):
        dialog = QApplication.activeModalWidget()
        if dialog and dialog not in self._answering and not isinstance(dialog, _ProgressDialog):
            self._answering.append(dialog)
            # From a timer of its own, since a dialog may open another while this one is answered.
            QTimer.singleShot(0, lambda: self._answer(dialog))

    def _answer(self, dialog):
        try:
            self.activate()
            assert self._answers, f"unexpected dialog {dialog.windowTitle()!r}: {self.text()}"
            self._answers.pop(0)(dialog)
            assert not dialog.isVisible(), f"{dialog.windowTitle()!r} stayed open: {self.text()}"
        except BaseException as error:
            self._failures.append(error)
            dialog.done(0)
        finally:
            self._answering.remove(dialog)


def _names(widget):
    written = widget.text().replace("&&", "&") if isinstance(widget, QAbstractButton) else ""
    return {written, widget.accessibleName()} - {""}


def _has_visible_owner(menu):
    owner = menu.parentWidget()
    return _has_visible_owner(owner) if isinstance(owner, QMenu) else owner.isVisible()
