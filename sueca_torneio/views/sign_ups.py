"""Words for what taking in a list will do, line by line and in all."""

from collections import Counter
from collections.abc import Iterable

from sueca_torneio.language import _, ngettext
from sueca_torneio.language.text import dotted
from sueca_torneio.tournament.operations.sign_ups import Effect
from sueca_torneio.tournament.pair import Application
from sueca_torneio.views.pair_list import known_already


def effect_name(effect: Effect) -> str:
    """Says in a word or two what a line of the list does."""
    return {
        Effect.NEW: _("New pair"),
        Effect.WAITS: _("Waiting list"),
        Effect.ALONE: _("No partner"),
        Effect.UPDATES: _("To be updated"),
        Effect.KNOWN: _("Already entered"),
        Effect.STILL_ALONE: _("Already entered"),
        Effect.LEFT_OUT: _("Dropped out"),
        Effect.STILL_ENTERED: _("Dropped out, but entered"),
    }[effect]


def describe_sign_up(application: Application) -> str:
    """Writes a pair on one line: its players, its name, its club and whether it has paid."""
    players = " / ".join(filter(None, (application.player1, application.player2)))
    return dotted(players, application.name, application.club, _("Paid") * application.paid)


def other_effects(effects: Iterable[Effect]) -> list[str]:
    """Says what a list does besides entering its new pairs."""
    counts = Counter(effects)
    counts[Effect.KNOWN] += counts[Effect.UPDATES]
    sentences = {
        Effect.WAITS: ngettext(
            "{count} pair goes on the waiting list.",
            "{count} pairs go on the waiting list.",
            counts[Effect.WAITS],
        ),
        Effect.ALONE: ngettext(
            "{count} player goes to the players with no partner.",
            "{count} players go to the players with no partner.",
            counts[Effect.ALONE],
        ),
        Effect.KNOWN: known_already(counts[Effect.KNOWN]),
        Effect.UPDATES: ngettext(
            "The list adds a payment or a detail to {count} pair.",
            "The list adds a payment or a detail to {count} pairs.",
            counts[Effect.UPDATES],
        ),
        Effect.STILL_ENTERED: ngettext(
            "{count} pair has dropped out by the list, but stays entered until you remove it.",
            "{count} pairs have dropped out by the list, but stay entered until you remove them.",
            counts[Effect.STILL_ENTERED],
        ),
    }
    return [text.format(count=counts[each]) for each, text in sentences.items() if counts[each]]
