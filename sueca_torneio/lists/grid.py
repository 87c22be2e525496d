"""A list as the preview shows it: rows of text, a role for each column, and the answers given."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from sueca_torneio.language import pgettext
from sueca_torneio.tournament.operations.sign_ups import Place


class Role(StrEnum):
    """What a column holds, in the order in which a menu should offer them."""

    UNUSED = "unused"
    NUMBER = "number"  # Never entered, but it holds a pair's two rows together.
    NAME = "name"
    PLAYER1 = "player1"
    PLAYER2 = "player2"
    BOTH_PLAYERS = "both_players"
    ONE_PLAYER = "one_player"
    SURNAME = "surname"  # Of the player in the nearest column to its left.
    RESERVE = "reserve"
    CLUB = "club"
    SEED = "seed"
    CHECKED_IN = "checked_in"
    MEMBERS = "members"
    PAID = "paid"
    STATUS = "status"  # Such as "desistiu" or "em espera".
    PHONE = "phone"
    EMAIL = "email"
    NOTES = "notes"


PLAYER_ROLES = frozenset({Role.PLAYER1, Role.PLAYER2, Role.BOTH_PLAYERS, Role.ONE_PLAYER})

# The roles that at most one column may have.
SINGLE_ROLES = PLAYER_ROLES | {Role.NUMBER, Role.NAME, Role.RESERVE, Role.CLUB, Role.SEED}


def heading(role: Role) -> str:
    """Returns the heading that the program writes over a column with this role."""
    return {
        Role.UNUSED: pgettext("list column", "Not used"),
        Role.NUMBER: pgettext("list column", "No."),
        Role.NAME: pgettext("list column", "Pair"),
        Role.PLAYER1: pgettext("list column", "Player 1"),
        Role.PLAYER2: pgettext("list column", "Player 2"),
        Role.BOTH_PLAYERS: pgettext("list column", "Both players"),
        Role.ONE_PLAYER: pgettext("list column", "Player (one a row)"),
        Role.SURNAME: pgettext("list column", "Surname"),
        Role.RESERVE: pgettext("list column", "Reserve"),
        Role.CLUB: pgettext("list column", "Club"),
        Role.SEED: pgettext("list column", "Seed"),
        Role.CHECKED_IN: pgettext("list column", "Present"),
        Role.MEMBERS: pgettext("list column", "Members"),
        Role.PAID: pgettext("list column", "Paid"),
        Role.STATUS: pgettext("list column", "Status"),
        Role.PHONE: pgettext("list column", "Telephone"),
        Role.EMAIL: pgettext("list column", "Email"),
        Role.NOTES: pgettext("list column", "Notes"),
    }[role]


class Omission(Enum):
    """Why a row is not read."""

    HEADER = auto()
    TEXT = auto()  # A title, a total, a stray cell, a chat program's own notice.
    CHOICE = auto()


class Reading(NamedTuple):
    """One way to read a line: its players, their pair's name, and what else it says."""

    players: tuple[str, ...]
    name: str = ""
    asides: tuple[str, ...] = ()
    joiner: str = ""  # The kind of thing that stands between the players.
    weight: int = 0  # Of the evidence for this reading, beside the line's others.
    crowded: bool = False  # The line names somebody else too.
    chatty: bool = False  # The names stand in a sentence that is not understood.
    place: Place | None = None  # Where the pair goes, whatever the asides say.


@dataclass(frozen=True, slots=True)
class Row:
    """One row of a sheet, or the lines of a message that belong together."""

    line: int  # In the source, from 1.
    cells: tuple[str, ...]
    omitted: Omission | None = None
    listed: bool = True  # It stands where a pair is expected: in columns, or after a bullet.
    number: int = 0  # The one written before it, if any.
    sender: str = ""  # Who sent it, if it opens a chat's message.
    overflows: bool = False  # It had more fields than the header, so its cells may have slipped.
    answer: Reading | None = None  # How the organiser says that it is to be read.

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        """All that it says, on one line."""
        return " ".join(filter(None, self.cells))


@dataclass(frozen=True, slots=True)
class Grid:
    """A list as rows of text. Each has a cell for every role; empty ones are not kept."""

    rows: tuple[Row, ...]
    roles: tuple[Role, ...]
    labels: tuple[str, ...]  # What to call each column: its own heading, or its letter.
    roles_inferred: bool = False  # No header named the players' columns; the cells did.
    roles_in_doubt: bool = False  # Nor did the cells: somebody has to confirm `roles`.
    message: str = ""  # The text that it was made from, if that has no columns.
    sheet: str = ""
    sheets: tuple[str, ...] = ()  # All of the workbook's sheets that hold anything.
    rival_sheets: tuple[str, ...] = ()  # Those that look as much like the list as `sheet` does.

    def columns(self, *roles: Role) -> list[int]:
        """Lists the columns that have any of these roles."""
        return [column for column, role in enumerate(self.roles) if role in roles]
