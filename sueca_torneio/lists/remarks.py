"""What the person is told about a list: each sentence, and the place that it concerns."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from sueca_torneio.language import N_, _

_LONGEST_QUOTATION = 70


class Doubt(StrEnum):
    """Why a line is asked about."""

    TWO_WAYS = N_("Line {line}: {text} can be split into two players in more than one way.")
    CROWDED = N_("Line {line}: {text} seems to name a third player.")
    UNCLEAR = N_("Line {line}: it is not clear that {text} names two players.")
    TALK = N_("Line {line}: {text} may be signing somebody up, or may be only talk.")
    ONE_PLAYER = N_("Line {line} has only one player, {text}.")
    NO_PLAYERS = N_("Line {line} has no players.")
    UNDECIDED = N_("Line {line}: it is not clear whether this pair will play: {text}.")
    SHORTENED = N_("Line {line}: {text} may be a pair that is already in the list.")
    LEAVING = N_("Line {line}: {text} may mean that a pair has dropped out or changed.")
    DROPPED = N_("Line {line}: {text} is missing from a later copy of the list.")
    SLIPPED = N_("Line {line} has more fields than the list has columns.")
    FORMULA = N_("Line {line}: the formula under “{column}” was saved without its result.")
    ERROR = N_("Line {line}: {text} under “{column}” looks like a spreadsheet's error.")
    LOST_LETTER = N_("Line {line}: a letter of {text} was lost in saving. Type it again.")
    OPEN_QUOTE = N_("Line {line}: the quotation mark in {text} is never closed. Remove it.")
    TOO_LONG = N_("Line {line}: {text} is longer than {limit} characters. Shorten it.")
    NO_NAME = N_("Line {line}: {text} is not a player's name. Type the name.")
    COLUMNS = N_("Line {line}: it is not clear which columns hold the players. Head them {text}.")
    SIDE_BY_SIDE = N_("Two columns are read as {text}, as if two lists stood side by side.")
    SHEETS = N_("The sheets {sheets} each hold a list of pairs. Choose one.")
    EMPTY = N_("The list has no pairs. Write one pair on each line, with both players.")


class Caution(StrEnum):
    """What was done with a line, a column or a sheet, where that may surprise."""

    PASSED_OVER = N_("Line {line} was passed over, as it is not a pair: {text}.")
    HEADER = N_("Line {line} was taken for the header: {text}.")
    GONE = N_("Line {line} says that a pair has dropped out: {text}.")
    REPEAT = N_("Line {line} names the same players as another, and counts with it: {text}.")
    NOTED = N_("Line {line}: {text} under “{column}” was not understood, and goes to the notes.")
    HALF = N_("Line {line}: “{column}” has a yes and a no for one pair, so it is a no.")
    INFERRED = N_("Column “{column}” was read as {text}, going by what it holds.")
    UNUSED = N_("Column “{column}” was not used.")
    OTHER_SHEETS = N_("Only the sheet {text} was read, and not {sheets}.")


@dataclass(frozen=True, slots=True)
class Remark:
    """A finished sentence, with the row's line and the grid's column that it concerns, if any."""

    text: str
    line: int | None = None
    column: int | None = None


class Cell(NamedTuple):
    """A text of the list, with its place and its column's heading."""

    text: str
    line: int | None = None
    column: int | None = None
    label: str = ""

    def remark(self, sentence: Doubt | Caution, **holes: object) -> Remark:
        """Fills in a sentence about this cell."""
        holes |= {"line": self.line, "column": self.label, "text": quoted(self.text)}
        return Remark(_(sentence).format(**holes), self.line, self.column)


def quoted(text: str) -> str:
    """Puts a list's text in quotation marks, on one line and cut short if it is long."""
    text = " ".join(text.split())
    shown = text if len(text) <= _LONGEST_QUOTATION else f"{text[:_LONGEST_QUOTATION]}…"
    return _("“{text}”").format(text=shown)
