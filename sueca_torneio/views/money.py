"""Amounts of money, which are kept in cents."""

from sueca_torneio.language import _, pgettext


def money(cents: int) -> str:
    return _("€{amount}").format(amount=decimal(cents))


def decimal(cents: int) -> str:
    pattern = pgettext("an amount of money", "{euros}.{cents}")
    return pattern.format(euros=cents // 100, cents=f"{cents % 100:02}")
