"""A field that completes the clubs already entered, so that one club has one spelling."""

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QCompleter, QLineEdit

from sueca_torneio.language.text import clean, fold
from sueca_torneio.tournament.limits import MAX_NAME
from sueca_torneio.tournament.records import Single
from sueca_torneio.tournament.snapshot import Snapshot


class ClubField(QLineEdit):
    """A field for a club or parish, which completes those already known."""

    def __init__(self, snapshot: Snapshot, text: str = "") -> None:
        super().__init__(text)
        self.setMaxLength(MAX_NAME)
        self._clubs = QStringListModel(self)
        completer = QCompleter(self._clubs, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
        self.setCompleter(completer)
        self.learn(snapshot)

    def learn(self, snapshot: Snapshot) -> None:
        """Takes the clubs to complete from a snapshot."""
        clubs = {pair.club for pair in snapshot.pairs.values()}
        clubs |= {single.club for single in snapshot.ledger.all(Single)}
        self._clubs.setStringList(sorted(clubs - {""}, key=fold))

    def value(self) -> str:
        """Returns the club typed, in its known spelling if only accents or capitals differ."""
        typed = clean(self.text())
        known = (club for club in self._clubs.stringList() if fold(club) == fold(typed))
        return next(known, typed)
