"""The strip that says whom to call. It keeps its place, so that the tables under it stay still."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame

from sueca_torneio.language import _
from sueca_torneio.tournament.operations import calls
from sueca_torneio.tournament.pace.calls import table_calls
from sueca_torneio.ui.kit.buttons import button
from sueca_torneio.ui.kit.layout import column, row
from sueca_torneio.ui.kit.panels import announce
from sueca_torneio.ui.kit.text import ElidedLabel, Style
from sueca_torneio.ui.kit.theme import px, restyle
from sueca_torneio.ui.session import Session
from sueca_torneio.views.pace.calls import call_lines

DISMISS_KEY = "F8"
_LINES = 2


class CallStrip(QFrame):
    """The newest calls, and the button that says that they have all been made."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("calls")
        self._session = session
        self._matches: list[int] = []
        self._caption = ElidedLabel(style=Style.MUTED)
        self._lines = [ElidedLabel(style=Style.STRONG) for _line in range(_LINES)]
        self.dismiss = button(
            _("I have called them ({key})").format(key=DISMISS_KEY), self._dismiss, icon="tick"
        )
        # A click leaves the typing where it was.
        self.dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        line = row((column(self._caption, *self._lines, gap=0), 1), self.dismiss)
        line.setContentsMargins(12, 2, 6, 2)
        self.setLayout(line)

    def refresh(self) -> None:
        """Shows the calls that stand now."""
        clocks = self._session.hall_clock.clocks()
        standing = table_calls(clocks)
        lines = call_lines(clocks.snapshot, standing, _LINES)
        if standing and standing[0].state.id not in self._matches:
            announce(self, lines[0])
        if bool(standing) != self.property("calling"):
            restyle(self, "calling", bool(standing))
        self._matches = [call.state.id for call in standing]
        for index, label in enumerate(self._lines):
            label.setText(_("Call: {pairs}").format(pairs=lines[index]) if lines[index:] else "")
            label.setVisible(index < len(lines))
        self._caption.setText("" if standing else _("Nobody to call just now."))
        self._caption.setVisible(not standing)
        self.dismiss.setEnabled(bool(standing))
        self.setFixedHeight(px(52))

    def showEvent(self, event: QShowEvent) -> None:
        self._session.show_calls_in_header(False)

    def hideEvent(self, event: QHideEvent) -> None:
        self._session.show_calls_in_header(True)

    def _dismiss(self) -> None:
        # Only those that were on the screen: a phone may have freed a table this instant.
        self._session.attempt(self, calls.dismiss_calls, self._matches)
