"""How large a list may be, and the refusals of a file that is larger, or is no list."""

from collections.abc import Iterable

from sueca_torneio.language import Refusal, _
from sueca_torneio.lists.grid import Row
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
        sentence = _("This list takes up more than {size} MB. Copy only the pairs to a new file.")
        raise Refusal(sentence.format(size=limit // MEGABYTE))


def filled_rows(rows: Iterable[Row]) -> list[Row]:
    """Lists the rows that hold anything, and refuses as soon as there are too many."""
    kept, cells = [], 0
    for row in filter(lambda row: any(row.cells), rows):
        kept.append(row)
        cells += len(row.cells)
        if len(kept) > MAX_ROWS or cells > MAX_CELLS:
            raise Refusal(too_many_pairs())
    return kept


def too_many_pairs() -> str:
    """Says that a list is longer than any tournament."""
    sentence = _("This list is too large: a tournament takes at most {limit} pairs.")
    return sentence.format(limit=MAX_PAIRS)


def not_a_list() -> Refusal:
    """Makes the refusal of a file that is some other kind of document."""
    return Refusal(_("This file is not a spreadsheet or a text list. Copy its text and paste it."))


def damaged() -> Refusal:
    """Makes the refusal of a file that is broken or cut short."""
    return Refusal(_("This file is damaged or incomplete. Open it and save it again as xlsx."))
