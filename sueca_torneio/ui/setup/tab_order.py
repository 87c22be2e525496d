"""The Tab key's order for controls made late, which Qt would put last."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def tab_through(start: QWidget, holder: QWidget | QLayout | None) -> None:
    """Makes Tab go from `start` through the controls of `holder`, as they are laid out."""
    for control in _controls(holder):
        QWidget.setTabOrder(start, control)
        start = control


def _controls(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _controls(item.widget() or item.layout())
    elif isinstance(part, QScrollArea):
        yield from _controls(part.widget())
    elif part is not None and part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
    elif part is not None:
        yield from _controls(part.layout())
