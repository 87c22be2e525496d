"""Buttons and menu actions. Their text is shown as given, and their callbacks take no argument."""

from collections.abc import Callable
from enum import StrEnum

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QMenu, QPushButton, QWidget

from sueca_torneio.ui.kit.icons import icon as drawn_icon
from sueca_torneio.ui.kit.text import literal, tooltip
from sueca_torneio.ui.kit.theme import Colour

Callback = Callable[[], object]
Keys = str | QKeySequence.StandardKey


class Look(StrEnum):
    """How much a button stands out."""

    PLAIN = "plain"
    PRIMARY = "primary"  # the one thing to do next: at most one in sight
    DANGER = "danger"
    QUIET = "quiet"


_INKS = {
    Look.PLAIN: Colour.INK,
    Look.PRIMARY: Colour.CARD,
    Look.DANGER: Colour.RED,
    Look.QUIET: Colour.BAIZE,
}


class _Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt lets Enter press a button only in a dialog.
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def button(
    text: str,
    on_click: Callback | None = None,
    look: Look = Look.PLAIN,
    *,
    icon: str = "",
    tip: str = "",
    large: bool = False,
    repeats: bool = False,
) -> QPushButton:
    """Makes a button. One with only an icon takes its accessible name from `tip`.

    A double click acts once, unless it `repeats`: that is for a step that writes nothing.
    """
    made = _Button(literal(text))
    made.setProperty("look", look.value)
    made.setProperty("large", large)
    made.setAutoDefault(False)
    made.setAutoRepeat(repeats)
    made.setToolTip(tooltip(tip))
    if not text:
        made.setAccessibleName(tip)
    if icon:
        made.setIcon(drawn_icon(icon, _INKS[look]))
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def menu_button(text: str, *items: tuple[str, Callback]) -> QPushButton:
    """Makes a button that drops a menu. More items can be added with `add_action`."""
    made = button(text)
    made.setProperty("drops", True)
    menu = QMenu(made)
    for item in items:
        add_action(menu, *item)
    made.setMenu(menu)
    return made


def add_action(menu: QMenu, text: str, on_trigger: Callback, *keys: Keys) -> QAction:
    """Adds an item to a menu, with any shortcuts. Held down, they act once."""
    action = menu.addAction(literal(text))
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: on_trigger())
    return action


def checkbox(text: str, checked: bool = False) -> QCheckBox:
    """Makes a checkbox."""
    made = QCheckBox(literal(text))
    made.setChecked(checked)
    return made


def shortcut(widget: QWidget, keys: Keys, on_press: Callback) -> QShortcut:
    """Binds keys for as long as the focus is in `widget`. Only arrows repeat when held."""
    made = QShortcut(QKeySequence(keys), widget)
    made.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    made.setAutoRepeat(keys in ("Up", "Down"))
    made.activated.connect(on_press)
    return made
