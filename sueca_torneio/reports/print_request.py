"""Which documents there are, and what can be chosen about each. It does not load reportlab."""

from dataclasses import dataclass
from enum import Flag, StrEnum, auto
from typing import NamedTuple

from sueca_torneio.language import N_, _
from sueca_torneio.tournament.progress import Task, progress
from sueca_torneio.tournament.snapshot import Snapshot

PER_PAGE = (1, 2, 4)
MOST_COPIES = 500


class Document(StrEnum):
    """Its value is its name on the command line."""

    ROUND = "round"
    SCORESHEETS = "scoresheets"
    BLANK = "blank"
    PLAYED = "played"
    TABLES = "tables"
    STANDINGS = "standings"
    BRACKET = "bracket"
    CALENDAR = "calendar"
    CROSS_TABLES = "cross-tables"
    RANKING = "ranking"
    BLANK_BRACKET = "blank-bracket"
    ENTRIES = "entries"
    ENTRY_FORM = "entry-form"
    TABLE_NUMBERS = "table-numbers"
    PAIR_CARDS = "pair-cards"
    RULES_CARD = "rules-card"
    RENUNCIA_FORM = "renuncia-form"
    DIPLOMAS = "diplomas"
    REGULATION = "regulation"
    REPORT = "report"


class SheetStyle(StrEnum):
    CROSS = "cross"
    COMB = "comb"
    ROWS = "rows"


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


class PrintOptions(Flag):
    NOTHING = 0
    STAGE = auto()
    ROUND = auto()
    GROUP = auto()
    MATCH = auto()
    PAIR = auto()
    STYLE = auto()
    PER_PAGE = auto()
    COPIES = auto()
    COUNT = auto()


class Kind(NamedTuple):
    shelf: str
    title: str
    asks: PrintOptions = PrintOptions.NOTHING


_PLAY, _WALL = N_("For the tables"), N_("For the wall")
_DESK, _RECORD = N_("For the desk"), N_("For the record")
_PART = PrintOptions.STAGE | PrintOptions.GROUP
_ROUND = _PART | PrintOptions.ROUND
_SHEET = PrintOptions.STYLE | PrintOptions.PER_PAGE

# In the order in which they are offered.
KINDS = {
    Document.ROUND: Kind(_PLAY, N_("All for the round"), _ROUND | _SHEET),
    Document.SCORESHEETS: Kind(
        _PLAY, N_("Scoresheets"), _ROUND | PrintOptions.MATCH | _SHEET | PrintOptions.COPIES
    ),
    Document.BLANK: Kind(
        _PLAY, N_("Blank scoresheets"), PrintOptions.STAGE | _SHEET | PrintOptions.COPIES
    ),
    Document.PLAYED: Kind(_PLAY, N_("Filled-in scoresheets"), _ROUND | PrintOptions.MATCH | _SHEET),
    Document.RULES_CARD: Kind(_PLAY, N_("Rules card"), PrintOptions.STAGE | PrintOptions.COPIES),
    Document.TABLE_NUMBERS: Kind(_PLAY, N_("Table numbers"), PrintOptions.COUNT),
    Document.TABLES: Kind(_WALL, N_("Who plays where"), _ROUND),
    Document.STANDINGS: Kind(_WALL, N_("Standings"), _PART),
    Document.BRACKET: Kind(_WALL, N_("Bracket"), _PART),
    Document.CALENDAR: Kind(_WALL, N_("Calendar and results"), _ROUND),
    Document.CROSS_TABLES: Kind(_WALL, N_("Cross-tables"), _PART),
    Document.RANKING: Kind(_WALL, N_("Final ranking")),
    Document.BLANK_BRACKET: Kind(_WALL, N_("Blank bracket"), PrintOptions.COUNT),
    Document.ENTRIES: Kind(_DESK, N_("Entry and check-in list")),
    Document.ENTRY_FORM: Kind(_DESK, N_("Entry form"), PrintOptions.COPIES),
    Document.PAIR_CARDS: Kind(_DESK, N_("A card for each pair"), PrintOptions.PAIR),
    Document.RENUNCIA_FORM: Kind(_DESK, N_("Renúncia form"), PrintOptions.COPIES),
    Document.DIPLOMAS: Kind(
        _DESK, N_("Diplomas"), PrintOptions.PAIR | PrintOptions.COUNT | PrintOptions.COPIES
    ),
    Document.REGULATION: Kind(_RECORD, N_("Regulation")),
    Document.REPORT: Kind(_RECORD, N_("Final report")),
}


def document_title(document: Document) -> str:
    return _(KINDS[document].title)


def wanted_now(snapshot: Snapshot) -> Document:
    if progress(snapshot).task is Task.FINISHED:
        return Document.RANKING
    if snapshot.due:
        return Document.SCORESHEETS
    if snapshot.stages:
        return Document.STANDINGS
    return Document.ENTRIES if snapshot.pairs else Document.ENTRY_FORM
