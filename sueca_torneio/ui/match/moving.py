"""Asks to which table a match is to move."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.ui.kit.boxes import Question
from sueca_torneio.ui.kit.fields import number_field
from sueca_torneio.ui.kit.form import Form


def ask_table(parent: QWidget, now: int | None, most: int, move: Callable[[int], object]) -> None:
    """Asks for a table's number, and stays open for as long as `move` refuses it."""
    form = Form()
    table = form.add(_("Table"), number_field(now or 1, 1, most))
    title = _("Move to another table")
    swap = _("If another match is at that table, the two change places.")
    Question(parent, title, _("Move"), form, table, lambda: move(table.value()), swap).run()
