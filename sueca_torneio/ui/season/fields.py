"""The field for the hour at which something starts."""

import datetime as dt

from PySide6.QtCore import QTime
from PySide6.QtWidgets import QSizePolicy, QTimeEdit


class TimeField(QTimeEdit):
    """A field for hours and minutes."""

    def __init__(self, value: dt.time) -> None:
        super().__init__(QTime(value.hour, value.minute))
        self.setDisplayFormat("HH:mm")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def value(self) -> dt.time:
        """Returns the time shown."""
        return dt.time(self.time().hour(), self.time().minute())

    def set_value(self, value: dt.time) -> None:
        """Shows a time."""
        self.setTime(QTime(value.hour, value.minute))
