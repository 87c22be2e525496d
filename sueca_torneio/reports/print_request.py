"""The registry of a tournament's documents, and what can be chosen about each.

It names each document's function and does not import it, so that listing the documents in the
window or in the commands' help does not load reportlab.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from sueca_torneio.language import N_, _

PER_PAGE = (1, 2, 4)
MOST_COPIES = 500

FOR_TABLES, FOR_WALL = N_("For the tables"), N_("For the wall")
FOR_DESK, FOR_RECORD = N_("For the desk"), N_("For the record")
_GROUP, _ROUND, _SHEET = "stage group", "stage group round", "style per_page"
_MATCH = f"{_ROUND} match {_SHEET}"


class ListedDocument(StrEnum):
    """A member of a list of documents, which are offered in that order.

    Each gives its name on the command line, which is its value; its section of the window's list;
    its title; the function that makes its pages; and the fields of a request that apply to it.
    """

    def __new__(cls, name: str, *_details: str) -> Self:
        member = str.__new__(cls, name)
        member._value_ = name
        return member

    def __init__(self, _name: str, *details: str) -> None:
        self.section, self._title, self.function, *options = details
        self.options = frozenset(" ".join(options).split())

    @property
    def label(self) -> str:
        """Its title, in the language in use."""
        return _(self._title)

    @property
    def needs_accounts(self) -> bool:
        """Whether it is offered only by an event that has a fee."""
        return self.function.startswith("accounts.")


class Document(ListedDocument):
    """The documents for pairs. Their functions are in `reports.documents`."""

    ROUND = "round", FOR_TABLES, N_("All for the round"), "scoresheets.round_papers", _ROUND, _SHEET
    SCORESHEETS = (
        "scoresheets",
        FOR_TABLES,
        N_("Scoresheets"),
        "scoresheets.named",
        _MATCH,
        "copies sheets",
    )
    BLANK = (
        "blank",
        FOR_TABLES,
        N_("Blank scoresheets"),
        "scoresheets.blank",
        _SHEET,
        "stage copies",
    )
    PLAYED = "played", FOR_TABLES, N_("Filled-in scoresheets"), "scoresheets.filled", _MATCH
    RULES_CARD = "rules-card", FOR_TABLES, N_("Rules card"), "rulebook.rules_card", "stage copies"
    TABLE_NUMBERS = "table-numbers", FOR_TABLES, N_("Table numbers"), "tents.table_numbers", "count"
    TABLES = "tables", FOR_WALL, N_("Who plays where"), "who_plays_where.lists", _ROUND
    STANDINGS = "standings", FOR_WALL, N_("Standings"), "wall.standings", _ROUND
    BRACKET = "bracket", FOR_WALL, N_("Bracket"), "brackets.drawn", _GROUP
    CALENDAR = "calendar", FOR_WALL, N_("Calendar and results"), "wall.calendar", _ROUND
    CROSS_TABLES = "cross-tables", FOR_WALL, N_("Cross-tables"), "wall.cross_tables", _GROUP
    RANKING = "ranking", FOR_WALL, N_("Final ranking"), "wall.ranking"
    BLANK_BRACKET = "blank-bracket", FOR_WALL, N_("Blank bracket"), "brackets.blank", "count"
    PAIR_LIST = "entries", FOR_DESK, N_("Entry and check-in list"), "forms.pair_list"
    REGISTRATION_FORM = "entry-form", FOR_DESK, N_("Entry form"), "forms.registration", "copies"
    PAIR_CARDS = "pair-cards", FOR_DESK, N_("A card for each pair"), "pair_cards.pair_cards", "pair"
    RENUNCIA_FORM = "renuncia-form", FOR_DESK, N_("Renúncia form"), "forms.renuncia", "copies"
    DIPLOMAS = "diplomas", FOR_DESK, N_("Diplomas"), "diplomas.diplomas", "pair count copies"
    ACCOUNTS = "accounts", FOR_DESK, N_("Accounts"), "accounts.accounts"
    PAYMENT_PROOFS = "proofs", FOR_DESK, N_("Proofs of payment"), "accounts.payment_proofs", "pair"
    PRIZE_SHEET = "prize-sheet", FOR_DESK, N_("Prizes handed over"), "accounts.prize_sheet"
    REGULATION = "regulation", FOR_RECORD, N_("Regulation"), "rulebook.regulation"
    REPORT = "report", FOR_RECORD, N_("Final report"), "final_report.final_report"


class SheetStyle(StrEnum):
    """How the score is kept on a scoresheet."""

    CROSS = "cross"
    COMB = "comb"
    ROWS = "rows"


class Sheets(StrEnum):
    """Which of the scoresheets that have not been printed yet."""

    NEW = "new"  # of the matches at a table
    AHEAD = "ahead"  # also of those that have both their pairs, with the table left blank


@dataclass(frozen=True, slots=True)
class PrintRequest:
    """A document, and the choices made about it. None leaves a choice to the state of play."""

    document: Document
    stage: int | None = None
    round: int | None = None
    group: int | None = None  # from 0
    match: int | None = None
    pair: int | None = None
    style: SheetStyle = SheetStyle.CROSS
    per_page: int = 2
    copies: int | None = None
    count: int | None = None  # of tables to number, of places in a blank bracket, or of diplomas
    sheets: Sheets | None = None
