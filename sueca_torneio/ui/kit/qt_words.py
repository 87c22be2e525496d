"""Qt's own buttons, menus and dialogs, from our catalogue: Qt has no European Portuguese."""

from PySide6.QtCore import QLocale, QTranslator

from sueca_torneio.language import pgettext, set_language

CONTEXT = "Qt"
_LOCALES = {"pt": "pt_PT", "en": "en_GB", "es": "es_ES"}


def speak(language: str) -> None:
    """Sets our language, and Qt's for calendars and numbers."""
    set_language(language)
    QLocale.setDefault(QLocale(_LOCALES[language]))


class QtWords(QTranslator):
    """Translates Qt's own strings from our catalogue."""

    def isEmpty(self) -> bool:
        return False

    def translate(
        self, context: str, source: str, disambiguation: str | None = None, n: int = -1
    ) -> str | None:
        """Returns our translation, or None to let Qt use its English."""
        found = pgettext(CONTEXT, source)
        return found if found != source and context != "QShortcut" else None
