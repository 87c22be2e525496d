"""Checks of what people type, shared by the operations."""

import datetime as dt

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import clean, clean_lines
from sueca_torneio.tournament.limits import MAX_NAME, MAX_NOTE, MAX_TABLE

_YEARS = range(2000, 2200)


def short_text(text: str) -> str:
    """Returns a name, a club or the like, cleaned. Refuses one that is too long."""
    return _within(clean(text), MAX_NAME)


def long_text(text: str, longest: int = MAX_NOTE) -> str:
    """Returns a note, cleaned but with its line breaks. Refuses one that is too long."""
    return _within(clean_lines(text), longest)


def required_reason(text: str) -> str:
    """Returns a reason, cleaned. Refuses an empty one."""
    if reason := long_text(text):
        return reason
    raise Refusal(_("Give the reason, which is kept in the history."))


def within(number: int, least: int, most: int) -> int:
    """Returns `number`, or refuses it if it is out of range."""
    if not least <= number <= most:
        sentence = _("{number} is out of range; give a number from {least} to {most}.")
        raise Refusal(sentence.format(number=number, least=least, most=most))
    return number


def table_number(table: int, tables_in_hall: int) -> int:
    """Returns `table`, or refuses it if the hall has no such table."""
    if not 1 <= table <= (tables_in_hall or MAX_TABLE):
        sentence = _("There is no table {table}; the tables go from 1 to {most}.")
        raise Refusal(sentence.format(table=table, most=tables_in_hall or MAX_TABLE))
    return table


def hall_time(moment: dt.datetime) -> dt.datetime:
    """Returns a date and time to the minute, with no zone. Refuses a year that must be a slip."""
    if moment.year not in _YEARS:
        raise Refusal(
            _("The year {year} cannot be right; check the date.").format(year=moment.year)
        )
    return moment.replace(second=0, microsecond=0, tzinfo=None)


def _within(text: str, longest: int) -> str:
    if len(text) > longest:
        sentence = _("“{start}…” is longer than {most} characters; shorten it.")
        raise Refusal(sentence.format(start=clean(text[:30]), most=longest))
    return text
