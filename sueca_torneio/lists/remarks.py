"""Something to tell the person about a list, tied to the place that it concerns."""

from dataclasses import dataclass

from sueca_torneio.language import _

_LONGEST_QUOTATION = 70


@dataclass(frozen=True, slots=True)
class Remark:
    """A problem or a warning, and where in the list it is."""

    line: int | None  # A row's `line`; None if it concerns a whole column or the whole list.
    column: int | None  # An index into the grid's columns; None for a whole row.
    text: str  # A translated sentence that stands by itself: it names its line.


def quoted(text: str) -> str:
    """Puts a list's text in quotation marks, on one line and cut short if it is long."""
    text = " ".join(text.split())
    shown = text if len(text) <= _LONGEST_QUOTATION else f"{text[:_LONGEST_QUOTATION]}…"
    return _("“{text}”").format(text=shown)
