"""The parallel brackets of a knockout, each with its name and its size."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from sueca_torneio.language import _
from sueca_torneio.tournament.limits import MAX_PAIRS
from sueca_torneio.tournament.regulation.keys import MAX_TIERS
from sueca_torneio.tournament.regulation.stage_plan import Tier
from sueca_torneio.ui.kit.buttons import Look, button
from sueca_torneio.ui.kit.fields import number_field, text_field
from sueca_torneio.ui.kit.layout import STRETCH, column, refill, row
from sueca_torneio.ui.kit.text import label
from sueca_torneio.ui.setup.controls import Control
from sueca_torneio.ui.setup.tab_order import tab_through
from sueca_torneio.views.names import group_letter

_USUAL_SIZE = 8


def tiers_control() -> Control:
    """Makes the list of tiers, to which rows can be added."""
    tiers = _Tiers()
    return Control(tiers, tiers.value, tiers.set_value, [tiers.changed])


class _Tiers(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._fields: list[tuple[QLineEdit, QSpinBox]] = []
        self._rows = column(gap=6)
        self._more = button(_("Add a bracket"), self._add, icon="add")
        self.setLayout(column(row(self._more, STRETCH), self._rows, gap=6))

    def value(self) -> tuple[Tier, ...]:
        return tuple(Tier(name.text(), size.value()) for name, size in self._fields)

    def set_value(self, tiers: Sequence[Tier]) -> None:
        self._fields = []
        refill(self._rows)
        for index, tier in enumerate(tiers):
            title = _("Bracket {letter}").format(letter=group_letter(index))
            name, size = text_field(tier.name, title), number_field(tier.pairs, 2, MAX_PAIRS)
            name.setAccessibleName(title)
            size.setAccessibleName(_("Pairs in {bracket}").format(bracket=title))
            tip = _("Remove {bracket}").format(bracket=title)
            remove = button("", partial(self._remove, index), Look.QUIET, icon="remove", tip=tip)
            self._rows.addLayout(row((name, 1), size, label(_("pairs")), remove, gap=6))
            name.textEdited.connect(self.changed)
            size.valueChanged.connect(self.changed)
            self._fields.append((name, size))
        tab_through(self._more, self._rows)
        self._more.setEnabled(len(tiers) < MAX_TIERS)

    def _add(self) -> None:
        tiers = self.value()
        self.set_value([*tiers, Tier("", tiers[-1].pairs if tiers else _USUAL_SIZE)])
        self._fields[-1][0].setFocus()
        self.changed.emit()

    def _remove(self, index: int) -> None:
        tiers = self.value()
        self.set_value(tiers[:index] + tiers[index + 1 :])
        self._more.setFocus()
        self.changed.emit()
