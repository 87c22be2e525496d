"""A brief confirmation over the foot of a widget. It never takes the focus."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from sueca_torneio.language import _
from sueca_torneio.ui.kit.buttons import Callback, Look, button
from sueca_torneio.ui.kit.icons import IconWidget
from sueca_torneio.ui.kit.layout import MARGIN, row
from sueca_torneio.ui.kit.panels import announce
from sueca_torneio.ui.kit.text import paragraph
from sueca_torneio.ui.kit.theme import Colour, px

_MILLISECONDS = 7_000


class Toast(QFrame):
    """A strip that confirms a change for a few seconds, and may offer to undo it."""

    def __init__(self, over: QWidget, undo: Callback) -> None:
        super().__init__(over)
        self.setObjectName("toast")
        self._sentence = paragraph()
        self.undo_button = button(_("Undo"), undo, Look.QUIET)
        self.undo_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        tick = IconWidget("tick", 20, Colour.SELECTED)
        self._layout = row(tick, (self._sentence, 1), self.undo_button)
        self._layout.setContentsMargins(14, 4, 12, 4)
        self.setLayout(self._layout)
        self._timer = QTimer(self, singleShot=True, interval=_MILLISECONDS)
        self._timer.timeout.connect(self.hide)
        self.hide()
        over.installEventFilter(self)

    def text(self) -> str:
        """Returns the sentence last shown."""
        return self._sentence.text()

    def say(self, text: str, undoable: bool = False) -> None:
        """Shows a sentence. An empty one takes the toast away."""
        self._sentence.setText(text)
        self.undo_button.setVisible(undoable)
        self.setVisible(bool(text))
        self._place()
        self.raise_()
        self._timer.start()
        announce(self, text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        """Takes one line if there is room, and otherwise wraps, so that no name is cut."""
        if over := self.parentWidget():
            self._sentence.setWordWrap(False)
            self._layout.invalidate()
            width = min(self._layout.sizeHint().width(), over.width() - 2 * MARGIN)
            self._sentence.setWordWrap(True)
            self._layout.invalidate()
            height = max(self.heightForWidth(width), px(44))
            top = over.height() - height - MARGIN
            self.setGeometry((over.width() - width) // 2, top, width, height)
