"""Translates the program's English strings when they are shown, with gettext."""

import gettext
from functools import cache

from sueca_torneio.language.resources import resource

LANGUAGES = {"pt": "Português", "en": "English", "es": "Español"}

_language = "pt"


def set_language(code: str) -> None:
    """Sets the language of everything that is said from now on, on every thread."""
    global _language
    _language = code


def current_language() -> str:
    """Returns the code of the language in use, a key of LANGUAGES."""
    return _language


def _(message: str) -> str:
    """Translates a string."""
    return message and _catalogue(_language).gettext(message)


def N_(message: str) -> str:
    """Marks a string for the catalogue without translating it; `_` does that when it is shown."""
    return message


def pgettext(context: str, message: str) -> str:
    """Translates a string whose meaning depends on `context`."""
    return _catalogue(_language).pgettext(context, message)


def ngettext(one: str, many: str, count: int) -> str:
    """Translates a string in the singular or the plural, as `count` asks."""
    return _catalogue(_language).ngettext(one, many, abs(count))


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    with resource("translations", language, "compiled.mo").open("rb") as file:
        return gettext.GNUTranslations(file)
