"""The box into which a list is pasted, and in which it is edited."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from sueca_torneio.language import _
from sueca_torneio.ui.kit.theme import Colour

_PAUSE_MILLISECONDS = 300


class ListBox(QPlainTextEdit):
    """A list's text. It tells of an edit when the typing pauses."""

    edited = Signal()

    def __init__(self, text: str, placeholder: str = "") -> None:
        super().__init__(tabChangesFocus=True)
        self.setAccessibleName(_("The list's text"))
        self.setPlaceholderText(
            placeholder or _("Paste the list here with Ctrl+V, or type one pair on each line.")
        )
        self.setPlainText(text)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.edited)
        self.textChanged.connect(self._pause.start)

    def catch_up(self) -> None:
        """Tells at once of an edit that is still waiting."""
        if self._pause.isActive():
            self._pause.stop()
            self.edited.emit()

    def point_to(self, line: int) -> None:
        """Tints a line, counted from 1, and moves to it unless somebody is typing."""
        cursor = QTextCursor(self.document().findBlockByNumber(line - 1))
        if cursor.isNull():
            return
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        if not self.hasFocus():
            self.setTextCursor(cursor)
        tint = QTextEdit.ExtraSelection()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        tint.cursor = cursor
        tint.format.setBackground(QColor(Colour.SELECTED))
        self.setExtraSelections([tint])
