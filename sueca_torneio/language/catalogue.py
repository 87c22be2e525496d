"""The gettext catalogue. Source strings are English, and are translated when they are shown.

The .po files are read as they are, which takes a few milliseconds. Nothing is compiled, so no
checkout or install can have a stale catalogue, or lack one.
"""

import json
import re
from functools import cache

from sueca_torneio.language.resources import resource

LANGUAGES = {"pt": "Português", "en": "English", "es": "Español"}

# (context, source string) -> the translation, and then its plural if it has one.
Catalogue = dict[tuple[str, str], tuple[str, ...]]

_FIELD = re.compile(r'^(msgctxt|msgid_plural|msgid|msgstr)(?:\[\d\])? ((?:".*"\n)+)', re.MULTILINE)
_language = "pt"


def set_language(code: str) -> None:
    global _language
    _language = code


def current_language() -> str:
    return _language


def _(message: str) -> str:
    return pgettext("", message)


def N_(message: str) -> str:
    """Marks a string in a table for the catalogue; `_` translates it when it is shown."""
    return message


def pgettext(context: str, message: str) -> str:
    return catalogue(_language).get((context, message), (message,))[0]


def ngettext(one: str, many: str, count: int) -> str:
    forms = catalogue(_language).get(("", one), (one, many))
    return forms[0] if abs(count) == 1 else forms[-1]


@cache
def catalogue(language: str) -> Catalogue:
    found: Catalogue = {}
    for path in sorted(resource("translations", language).glob("*.po")):
        found.update(_read_po(path.read_text(encoding="utf-8")))
    return found


def _read_po(text: str) -> Catalogue:
    found: Catalogue = {}
    context, key = "", ("", "")
    for field, quoted in _FIELD.findall(text + "\n"):
        value = quoted[1:-2].replace('"\n"', "")
        if "\\" in value:
            value = json.loads(f'"{value}"')
        if field == "msgctxt":
            context = value
        elif field == "msgid":
            context, key = "", (context, value)
        elif field == "msgstr" and key[1] and value:
            found[key] = (*found.get(key, ()), value)
    return found
