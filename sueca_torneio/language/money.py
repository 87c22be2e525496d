"""Amounts of money, which are kept in cents."""

import re

from sueca_torneio.language import Refusal, _, pgettext

_AMOUNT = re.compile(r"([0-9]{1,12})(?:[.,]([0-9]{1,2}))?")


class Euros(float):
    """An amount in a table's cell: a number to a workbook, and written with its sign elsewhere."""

    @classmethod
    def of(cls, cents: int) -> "Euros":
        """Returns so many cents as euros."""
        return cls(cents / 100)

    def __str__(self) -> str:
        return money(round(self * 100))


def money(cents: int) -> str:
    """Writes an amount with its euro sign."""
    return "−" * (cents < 0) + _("€{amount}").format(amount=decimal(abs(cents)))


def decimal(cents: int) -> str:
    """Writes an amount as a bare number, with the language's decimal mark."""
    pattern = pgettext("an amount of money", "{euros}.{cents}")
    return pattern.format(euros=cents // 100, cents=f"{cents % 100:02}")


def read_amount(text: str, most: int) -> int | None:
    """Reads an amount such as "7,5" or "10 €" as cents; None if it is blank.

    Refuses anything else, and more than `most`.
    """
    if not (text := text.strip("€ ")):
        return None
    if text.startswith(("-", "−")):
        sentence = _("An amount cannot be negative; give one of up to {most}.")
        raise Refusal(sentence.format(most=money(most)))
    found = _AMOUNT.fullmatch(text)
    if found and (cents := int(found[1] + (found[2] or "").ljust(2, "0"))) <= most:
        return cents
    raise _unreadable(most)


def required_amount(text: str, most: int) -> int:
    """Reads an amount as `read_amount` does, and refuses a blank one too."""
    if (cents := read_amount(text, most)) is None:
        raise _unreadable(most)
    return cents


def _unreadable(most: int) -> Refusal:
    sentence = _("Give an amount of up to {most}, such as 10 or {example}.")
    return Refusal(sentence.format(most=money(most), example=decimal(750)))
