"""The blocks that screens are made of: cards, notices, empty states and folded sections."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from sueca_torneio.language import _
from sueca_torneio.ui.kit.buttons import Look, button
from sueca_torneio.ui.kit.icons import IconWidget, icon
from sueca_torneio.ui.kit.layout import MARGIN, STRETCH, Item, boxed, column, row
from sueca_torneio.ui.kit.text import Style, paragraph
from sueca_torneio.ui.kit.theme import Colour, restyle


def panel(name: str, layout: QLayout) -> QFrame:
    """Makes a frame that resources/theme.qss styles by `name`."""
    frame = QFrame()
    frame.setObjectName(name)
    frame.setLayout(layout)
    return frame


def card(*items: Item) -> QFrame:
    """Makes a white panel with its items in a column."""
    return panel("card", column(*items, margin=MARGIN))


def separator() -> QFrame:
    """Makes a thin horizontal line."""
    line = panel("rule", row())
    line.setFixedHeight(1)
    return line


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say what appeared away from the focus."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Notice(QFrame):
    """A sentence in a tinted strip, with any buttons after it. Hidden while it says nothing."""

    def __init__(self, *buttons: QWidget) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._glyph = IconWidget("information")
        self._sentence = paragraph()
        self.setLayout(row(self._glyph, (self._sentence, 1), *buttons, margin=9))
        self.hide()

    def text(self) -> str:
        """Returns the sentence shown."""
        return self._sentence.text()

    def say(self, text: str, icon: str = "information") -> None:
        """Shows a sentence as information."""
        self._show(text, icon, Colour.BAIZE)

    def warn(self, text: str) -> None:
        """Shows a sentence in red."""
        self._show(text, "warning", Colour.RED)

    def clear(self) -> None:
        """Hides the notice."""
        self.say("")

    def _show(self, text: str, icon: str, colour: Colour) -> None:
        if text != self.text():
            announce(self, text)
        self._sentence.setText(text)
        self._glyph.draw(icon, colour)
        restyle(self, "alarm", colour is Colour.RED)
        self.setVisible(bool(text))


class EmptyState(QWidget):
    """Stands where there is nothing to show yet, and says how to fill the place."""

    def __init__(self, icon: str, title: str, text: str = "", *buttons: QWidget) -> None:
        super().__init__()
        self._title = paragraph(title, Style.HEADING)
        self._text = paragraph(text, Style.MUTED)
        for words in (self._title, self._text):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        glyph = row(STRETCH, IconWidget(icon, 52, Colour.FADED), STRETCH)
        middle = column(
            STRETCH, glyph, self._title, self._text, 4, row(STRETCH, *buttons, STRETCH), STRETCH
        )
        self.setLayout(row(STRETCH, (middle, 4), STRETCH))

    def say(self, title: str, text: str = "") -> None:
        """Changes the title and the advice."""
        self._title.setText(title)
        self._text.setText(text)


class Collapsible(QWidget):
    """A section for rare settings, out of sight until it is opened: "Advanced" by default."""

    def __init__(self, *items: Item, title: str = "") -> None:
        super().__init__()
        self._content = boxed(column(*items))
        self._handle = button(title or _("Advanced"), self._toggle, Look.QUIET)
        self.setLayout(column(row(self._handle, STRETCH), self._content, gap=6))
        self.unfold(False)

    def unfold(self, unfolded: bool = True) -> None:
        """Opens the section, or closes it."""
        self._content.setVisible(unfolded)
        self._handle.setIcon(icon("down" if unfolded else "right", Colour.BAIZE))

    def _toggle(self) -> None:
        self.unfold(self._content.isHidden())
