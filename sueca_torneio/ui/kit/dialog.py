"""The base of every dialog: it fits the screen, and stays open when what it asks is refused."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QDialog, QPushButton, QRadioButton, QWidget

from sueca_torneio.language import Problem, _
from sueca_torneio.ui.kit.buttons import Callback, Look, button
from sueca_torneio.ui.kit.form import FieldRefusal
from sueca_torneio.ui.kit.layout import MARGIN, STRETCH, Item, column, row, scrolling
from sueca_torneio.ui.kit.panels import Notice, panel
from sueca_torneio.ui.kit.theme import px

_WINDOW_FRAME = QSize(16, 40)


class Dialog(QDialog):
    """A modal dialog: fill it with `add`, override `submit`, and call `run`.

    `confirm` names the main button with a verb; without it there is only Close. `height` is for
    content that would take any, such as a list: otherwise the dialog is as tall as it needs.
    Where it is `deliberate`, as for a punishment, Enter presses no button that has not the focus.
    """

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        confirm: str = "",
        *,
        look: Look = Look.PRIMARY,
        width: int = 560,
        height: int = 0,
        deliberate: bool = False,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._wanted = QSize(px(width), px(height))
        self.body = column(gap=12, margin=MARGIN + 4)
        # Not QTimer.singleShot: one still waiting when the dialog is deleted keeps it for ever.
        self._grow_soon = QTimer(self, singleShot=True)
        self._grow_soon.timeout.connect(self._grow)
        self._area = scrolling(self.body)
        if sheet := self._area.widget():
            sheet.installEventFilter(self)
        self.notice = Notice()
        self.confirm_button = button(confirm, self.accept, look)
        self.cancel_button = button(_("Cancel") if confirm else _("Close"), self.reject)
        self._extras = row(gap=8)
        buttons = row(self._extras, STRETCH, self.confirm_button, self.cancel_button, margin=12)
        self._footer = panel("footer", buttons)
        self.setLayout(column((self._area, 1), self.notice, self._footer, gap=0))
        self.confirm_button.setDefault(bool(confirm) and not deliberate)
        if not confirm:
            self.confirm_button.hide()

    def add(self, *items: Item) -> None:
        """Adds items to the body, one under another."""
        stretches = any(item is STRETCH or isinstance(item, tuple) for item in items)
        self.body.addLayout(column(*items, gap=12), int(stretches))

    def add_button(self, text: str, on_click: Callback, look: Look = Look.PLAIN) -> QPushButton:
        """Adds a button at the foot. A Problem that it raises is shown in the dialog."""
        made = button(text, lambda: self.attempt(on_click), look)
        self._extras.addWidget(made)
        return made

    def submit(self) -> None:
        """Does what the main button says. Raising a Problem keeps the dialog open."""

    def attempt(self, action: Callback) -> bool:
        """Runs `action`, shows any Problem that it raises, and says whether it succeeded."""
        self.notice.clear()
        try:
            action()
        except FieldRefusal:
            QTimer.singleShot(0, self, self._reveal_focus)
        except Problem as problem:
            self.notice.warn(str(problem))
        else:
            return True
        self._grow()
        return False

    def accept(self) -> None:
        """Submits, and closes unless that raised a Problem."""
        if self.attempt(self.submit):
            super().accept()

    def run(self) -> bool:
        """Waits until it is closed, and says whether it was confirmed."""
        confirmed = self.exec() == QDialog.DialogCode.Accepted
        if parent := self.parentWidget():
            # When two dialogs close at once, a window manager may give the keyboard to neither.
            parent.activateWindow()
        self.deleteLater()
        return confirmed

    def setVisible(self, visible: bool) -> None:
        if visible and not self.isVisible():
            self._prepare()
        super().setVisible(visible)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._grow_soon.start()
        return False

    def _grow(self) -> None:
        """Grows to its content, as far as the screen allows, and keeps its buttons in sight."""
        size = self.size().expandedTo(self.sizeHint())
        if self.isVisible() and size != self.size():
            self.resize(size)
            room = self.screen().availableGeometry()
            if (below := self.frameGeometry().bottom() - room.bottom()) > 0:
                self.move(self.x(), max(room.top(), self.y() - below))

    def sizeHint(self) -> QSize:
        room = self.screen().availableSize() - _WINDOW_FRAME
        needed = max(self.body.minimumSize().width(), self._footer.sizeHint().width())
        width = min(max(self._wanted.width(), needed), room.width())
        wraps = self.body.hasHeightForWidth()
        # Measured beside a scroll bar, or one that shows for a moment would wrap itself in to stay.
        inner = width - self._area.verticalScrollBar().sizeHint().width()
        content = self.body.heightForWidth(inner) if wraps else self.body.sizeHint().height()
        height = content + self._footer.sizeHint().height() + 2
        if not self.notice.isHidden():
            height += self.notice.heightForWidth(width)
        return QSize(width, min(self._wanted.height() or height, room.height()))

    def _prepare(self) -> None:
        self.ensurePolished()
        if not any(self.body.stretch(index) for index in range(self.body.count())):
            self.body.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.resize(self.sizeHint())
        # The buttons were made first, and would otherwise come before the fields.
        fields, mains = list(self._fields()), (self.confirm_button, self.cancel_button)
        extras = [each for each in self._footer.findChildren(QPushButton) if each not in mains]
        for one, other in pairwise([*fields[-1:], *mains, *extras]):
            QWidget.setTabOrder(one, other)
        if fields and not self.focusWidget() and not isinstance(fields[0], QPushButton):
            _where_to_start(fields[0]).setFocus()

    def _fields(self) -> Iterator[QWidget]:
        """Yields the fields in the order in which Tab reaches them."""
        each = self.nextInFocusChain()
        while each and each is not self:
            tabbed = each.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
            if tabbed and self._area.isAncestorOf(each) and not each.focusProxy():
                yield each
            each = each.nextInFocusChain()

    def _reveal_focus(self) -> None:
        self._grow()
        if focused := self.focusWidget():
            self._area.ensureWidgetVisible(focused)


def _where_to_start(field: QWidget) -> QWidget:
    """Picks the chosen one among radio buttons, or Space would change the choice."""
    group = field.group() if isinstance(field, QRadioButton) else None
    return (group.checkedButton() if group else None) or field
