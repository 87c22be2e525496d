"""The nights of a calendar, each with a tick that says whether it is played."""

import datetime as dt
from collections.abc import Mapping
from itertools import takewhile

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QBrush, QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from sueca_torneio.language import _
from sueca_torneio.tournament.season.nights import Pattern
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.ui.kit.theme import Colour, font
from sueca_torneio.views import names
from sueca_torneio.views.season.calendar import rounds_title
from sueca_torneio.views.season.days import day_text, holiday


class NightList(QListWidget):
    """Shows which rounds fall on which night, and says when a night is ticked or unticked."""

    toggled = Signal(dt.date)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Nights"))
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.days: list[dt.date] = []
        self.itemChanged.connect(lambda item: self.toggled.emit(self.days[self.row(item)]))

    def show_nights(self, stage: Stage, pattern: Pattern, dates: Mapping[int, dt.datetime]) -> None:
        """Lists the pattern's days as far as its last round, with the skipped ones unticked."""
        numbers, size = list(dates), pattern.rounds_a_night
        played = (day for day in pattern.days() if day not in pattern.skipped)
        shares = (numbers[first : first + size] for first in range(0, len(numbers), size))
        rounds = {day: own for own, day in zip(shares, played, strict=False)}
        last = max(rounds)
        self.days = list(takewhile(lambda day: day <= last, pattern.days()))
        blocked = self.blockSignals(True)
        # The rows are kept, so that the one under the pointer outlives its own click.
        while self.count() > len(self.days):
            self.takeItem(self.count() - 1)
        for index, day in enumerate(self.days):
            item = self.item(index) or QListWidgetItem(self)
            what = rounds_title(stage, rounds[day]) if day in rounds else _("no play")
            item.setText(names.dotted(day_text(day), what, holiday(day)))
            item.setCheckState(Qt.CheckState.Checked if day in rounds else Qt.CheckState.Unchecked)
            stands_out = day in rounds and bool(holiday(day))
            colour = Colour.RED if stands_out else Colour.INK if day in rounds else Colour.MUTED
            item.setForeground(QBrush(QColor(colour)))
            item.setFont(font(bold=stands_out))
        self.blockSignals(blocked)

    def show_nothing(self) -> None:
        """Empties the list."""
        self.days = []
        self.clear()
