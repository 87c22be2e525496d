"""Amounts of money, which are kept in cents."""

import re

from sueca_torneio.language import Refusal, _, pgettext

_AMOUNT = re.compile(r"([0-9]+)(?:[.,]([0-9]{1,2}))?")


def money(cents: int) -> str:
    """Writes an amount with its euro sign."""
    return _("€{amount}").format(amount=decimal(cents))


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
    found = _AMOUNT.fullmatch(text)
    if found and (cents := int(found[1] + (found[2] or "").ljust(2, "0"))) <= most:
        return cents
    sentence = _("Give an amount of up to {most}, such as 10 or {example}.")
    raise Refusal(sentence.format(most=money(most), example=decimal(750)))
