"""Reads one cell: its text, a yes or a no, a count, a telephone number. None means "unclear"."""

import re
import unicodedata
from datetime import datetime, time
from decimal import Decimal
from functools import lru_cache

from sueca_torneio.language.decoding import undo_double_encoding
from sueca_torneio.language.text import clean_lines
from sueca_torneio.lists.vocabulary import vocabulary, words

# Stands for a formula that was saved without its result.
UNCALCULATED = "#FORMULA!"
SPREADSHEET_ERROR = re.compile(r"#(N/[AD]|[A-ZÚ¡¿/0]{3,8}[!?]|##+)")

_YES, _NO, _FILLER = (vocabulary("words", key) for key in ("yes", "no", "answer_filler"))
_DASHES = " -–—."
_AMOUNT = re.compile(r"€? ?(\d{1,4}(?:[.,]\d{1,2})?) ?(?:€|eur|euros)?", re.IGNORECASE)
_DATE = re.compile(r"\d{1,4}[-/]\d{1,2}[-/]\d{1,4}(?:[ T,]+[\d:]+.{0,12})?")
_WHOLE = re.compile(r"#?(\d{1,6})(?:[.,]0+)?[.)ºª°o -]*")
_EXPONENT = re.compile(r"(\d(?:[.,]\d{1,20})?)E\+?(\d\d?)", re.IGNORECASE)
_THOUSANDS = re.compile(r"\d{1,3}([.,'])\d{3}(?:\1\d{3}){1,3}")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


def cell_text(value: object) -> str:
    """Turns a spreadsheet's value or a text file's field into text, keeping line breaks."""
    match value:
        case str() if value.isascii() and value.isprintable() and "  " not in value:
            return value.strip()
        case str():
            return clean_lines(undo_double_encoding(value))
        case bool():
            return "✓" if value else "✗"
        case float() if value.is_integer():
            return str(int(value))
        case datetime() if value.time() == time():
            return value.date().isoformat()
    return str(value)


def whole_number(text: str) -> int | None:
    """Reads a count or a place, such as "3", "#3" or "3.º"."""
    found = _WHOLE.fullmatch(text)
    return int(found[1]) if found else None


@lru_cache(maxsize=1024)
def yes_or_no(text: str) -> bool | None:
    """Reads a tick or an answer. An amount or a date, as under payments, is a yes."""
    if amount := _AMOUNT.fullmatch(text):
        return float(amount[1].replace(",", ".")) > 0
    if _DATE.fullmatch(text) or not text.strip(_DASHES):
        return bool(text.strip(_DASHES))
    said = [word for word in words(text) if not word.isdigit()] or [*text.strip("\ufe0f")[:1]]
    if "?" in text or not (_YES | _NO | _FILLER).issuperset(said):
        return None
    return False if _NO.intersection(said[:1]) or "nao" in said else bool(_YES & {*said}) or None


def phone_number(text: str) -> str | None:
    """Undoes what a spreadsheet did to a telephone number; None if digits were lost."""
    if text.isdigit():
        return unicodedata.normalize("NFKC", text)
    if quoted := _TEXT_FORMULA.fullmatch(text):
        return quoted[1]
    if found := _EXPONENT.fullmatch(text):
        mantissa = Decimal(found[1].replace(",", "."))
        # Excel shows six figures at most, and saves a csv as it is shown.
        if len(mantissa.as_tuple().digits) <= min(6, int(found[2])):
            return None
        return f"{mantissa.scaleb(int(found[2])):.0f}"
    text = re.sub(r"^(\d{6,}|\d{1,3}(?:[., ]\d{3}){2,4})[.,]00?$", r"\1", text.removeprefix("'"))
    if found := _THOUSANDS.fullmatch(text):
        return text.replace(found[1], "")
    return text if text.strip(_DASHES) else ""
