"""The base of the window's screens. One that is hidden is refreshed only when it is next shown."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.session import Session


class Screen(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._stale = True
        session.changed.connect(self._changed)

    @property
    def snapshot(self) -> Snapshot:
        return self.session.snapshot

    def refresh(self) -> None:
        """Shows the snapshot, and leaves alone whatever is being typed."""

    def take_focus(self) -> None:
        """Puts the keyboard where work on this screen begins."""

    def may_close(self) -> bool:
        """The tournament is about to be closed: the chance to ask about unsaved work."""
        return True

    def shut_down(self) -> None:
        """The tournament is being closed."""

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._stale = False
            self.refresh()
        super().showEvent(event)

    def _changed(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()
