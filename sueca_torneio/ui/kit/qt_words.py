"""Qt's own buttons, menus and dialogs, from our catalogue: Qt has no European Portuguese."""

from PySide6.QtCore import QTranslator

from sueca_torneio.language import current_language
from sueca_torneio.language.catalogue import catalogue

CONTEXT = "Qt"


class QtWords(QTranslator):
    def isEmpty(self) -> bool:
        return False

    def translate(
        self, context: str, source: str, disambiguation: str | None = None, n: int = -1
    ) -> str | None:
        """None lets Qt use its English."""
        found = catalogue(current_language()).get((CONTEXT, source))
        return found[0] if found and context != "QShortcut" else None
