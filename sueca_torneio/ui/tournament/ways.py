"""Asks which way to go on, with what each way does, in the dialog that is already open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton, QVBoxLayout, QWidget

from sueca_torneio.language import _
from sueca_torneio.ui.kit.buttons import Callback, Look, button
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.form import FieldRefusal
from sueca_torneio.ui.kit.layout import MARGIN, STRETCH, column, row
from sueca_torneio.ui.kit.panels import announce, panel, separator
from sueca_torneio.ui.kit.text import Style, label, paragraph
from sueca_torneio.ui.kit.theme import px

_MOST_LINES = 5
_LEAST_WIDTH = 760


@dataclass(frozen=True, slots=True)
class Way:
    """One way to go on: its button, what it would do, and the doing of it."""

    verb: str
    lines: Sequence[str]
    take: Callback
    look: Look = Look.PLAIN  # Enter takes a PRIMARY way, and otherwise goes back


def shortened(lines: Sequence[str], most: int = _MOST_LINES) -> list[str]:
    """Returns the lines, ending a long list with how many more there are."""
    if (more := len(lines) - most) > 1:
        return [*lines[:most], _("And {count} more.").format(count=more)]
    return [*lines]


def offer(parent: QWidget, title: str, ways: Sequence[Way]) -> bool:
    """Shows the ways, takes the one that is chosen, and returns whether one was.

    Inside an open dialog they take the place of its buttons. This then raises a `FieldRefusal` to
    keep that dialog open, and closes it once a way has been taken.
    """
    dialog = QApplication.activeModalWidget()
    if isinstance(dialog, Dialog):
        _offer_inside(dialog, title, ways)
        raise FieldRefusal(title)
    box, chosen = Dialog(parent, title, width=_LEAST_WIDTH), list[Way]()

    def choose(way: Way) -> None:
        chosen.append(way)
        box.accept()

    listed, first = _listed(title, ways, choose)
    box.add(listed, STRETCH)
    box.cancel_button.setText(_("Cancel"))
    (first or box.cancel_button).setFocus()
    if box.run() and chosen:
        chosen[0].take()
    return bool(chosen)


def _offer_inside(dialog: Dialog, title: str, ways: Sequence[Way]) -> None:
    # The fields are frozen meanwhile, so that what is done is what the list describes.
    fields, footer = dialog.body.parentWidget(), dialog.confirm_button.parentWidget()
    layout, focused, size = dialog.layout(), dialog.focusWidget(), dialog.size()
    assert fields and footer and layout

    def set_asking(asking: bool) -> None:
        fields.setEnabled(not asking)
        footer.setEnabled(not asking)
        footer.setVisible(not asking)
        strip.setVisible(asking)

    def go_back() -> None:
        set_asking(False)
        layout.activate()
        dialog.resize(size)
        strip.deleteLater()
        if focused:
            focused.setFocus()

    def choose(way: Way) -> None:
        if dialog.attempt(way.take):
            dialog.done(Dialog.DialogCode.Accepted)
        else:
            go_back()

    listed, first = _listed(title, ways, choose)
    back = button(_("Back"), go_back)
    strip = panel("footer", column(listed, row(STRETCH, back), margin=MARGIN))
    layout.addWidget(strip)
    set_asking(True)
    room = dialog.screen().availableGeometry()
    width = min(max(size.width(), px(_LEAST_WIDTH)), room.width())
    height = size.height() - footer.height() + strip.heightForWidth(width)
    dialog.resize(width, min(height, room.height() - px(40)))
    if (below := dialog.frameGeometry().bottom() - room.bottom()) > 0:
        dialog.move(dialog.x(), max(room.top(), dialog.y() - below))
    (first or back).setFocus()
    announce(strip, title)


def _listed(
    title: str, ways: Sequence[Way], choose: Callable[[Way], None]
) -> tuple[QVBoxLayout, QPushButton | None]:
    """Returns the title over each way's list and button, and the button that Enter may press."""
    listed, first = column(paragraph(title, Style.HEADING)), None
    for index, way in enumerate(ways):
        if index:
            listed.addWidget(separator())
        made = button(way.verb, partial(choose, way), way.look)
        made.setAccessibleDescription(" ".join(way.lines))
        lines = column(gap=4)
        for line in shortened(way.lines, _MOST_LINES if len(ways) == 1 else 3):
            bullet = label("•")
            bullet.setAlignment(Qt.AlignmentFlag.AlignTop)
            lines.addLayout(row(bullet, (paragraph(line), 1), gap=6))
        listed.addLayout(row((lines, 1), made, gap=16))
        first = made if way.look is Look.PRIMARY else first
    return listed, first
