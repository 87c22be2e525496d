"""Something to tell the person about a list, tied to the place that it concerns."""

from dataclasses import dataclass

from sueca_torneio.language import _

_LONGEST_QUOTATION = 70


@dataclass(frozen=True, slots=True)
class Remark:
    """A problem or a warning, and where in the list it is."""

    text: str  # A translated sentence that stands by itself: it names its line.
    line: int | None = None  # A row's `line`; None if it concerns a whole column or the list.
    column: int | None = None  # An index into the grid's columns; None for a whole row.


@dataclass(frozen=True, slots=True)
class Cell:
    """A text of the list, with its place and its column's heading."""

    text: str
    line: int
    column: int | None = None
    label: str = ""
    of_one_player: bool = False  # The pair has another row or column with the same role.

    def remark(self, sentence: str, **holes: object) -> Remark:
        """Fills in a sentence about this cell, which may name its {line}, {column} and {text}."""
        text = sentence.format(line=self.line, column=self.label, text=quoted(self.text), **holes)
        return Remark(text, self.line, self.column)


def quoted(text: str) -> str:
    """Puts a list's text in quotation marks, on one line and cut short if it is long."""
    text = " ".join(text.split())
    shown = text if len(text) <= _LONGEST_QUOTATION else f"{text[:_LONGEST_QUOTATION]}…"
    return _("“{text}”").format(text=shown)
