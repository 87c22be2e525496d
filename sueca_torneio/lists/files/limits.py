"""How large a list may be, and the refusal of one that is larger."""

from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.limits import MAX_PAIRS

MEGABYTE = 1024 * 1024
MAX_BYTES = 10 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE
# Filled ones. There is room for one player a row, numbered blanks and a chat's small talk.
MAX_ROWS = 20_000
MAX_COLUMNS = 200
MAX_CELLS = 1_000_000
# A title and a header are looked for in this many filled rows, and a sheet is judged by them.
OPENING_ROWS = 60


def check_size(size: int, limit: int = MAX_BYTES) -> None:
    """Refuses a list of more than `limit` bytes."""
    if size > limit:
        raise Refusal(
            _(
                "This list takes up more than {size} MB. "
                "Copy only the pairs to a new file and import that."
            ).format(size=limit // MEGABYTE)
        )


def too_many_pairs() -> str:
    """Says that a list is longer than any tournament."""
    return _(
        "This list is too large: a tournament takes at most {limit} pairs. "
        "Copy only this tournament's pairs to a new file and import that."
    ).format(limit=MAX_PAIRS)
