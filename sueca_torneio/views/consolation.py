"""What is said of the consolation bracket: its name, its prizes, and when to draw it."""

from sueca_torneio.language import _, ngettext
from sueca_torneio.tournament.consolation import first_matches_left
from sueca_torneio.tournament.regulation.settings import Regulation
from sueca_torneio.tournament.snapshot import Snapshot


def consolation_name(regulation: Regulation) -> str:
    """Returns the name that the organiser gave it, or else the usual one."""
    return regulation.consolation.name or _("Consolation")


def consolation_prizes(regulation: Regulation) -> dict[int, str]:
    """Returns its prizes, by place."""
    own = regulation.consolation
    texts = own.first_prize, own.second_prize, own.third_prize
    return {place: text for place, text in enumerate(texts, 1) if text}


def describe_first_matches_left(snapshot: Snapshot) -> str:
    """Says that drawing it now leaves out pairs that may yet lose their first match; or nothing."""
    count = first_matches_left(snapshot)
    sentence = ngettext(
        "{count} match with a pair that has not played yet is unfinished; "
        "its loser misses a consolation that is drawn now.",
        "{count} matches with pairs that have not played yet are unfinished; "
        "their losers miss a consolation that is drawn now.",
        count,
    )
    return sentence.format(count=count) if count else ""
