"""A list as the preview shows it: rows of text, a role for each column, and the ways to mend it."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self, TypeVar

from sueca_torneio.language.text import clean_lines
from sueca_torneio.lists.roles import Role

_Item = TypeVar("_Item")


class Omission(Enum):
    """Why a row gives no pair."""

    HEADER = auto()
    TEXT = auto()  # A title, a total, a greeting, a stray cell.
    REPEAT = auto()  # A chat quotes the growing list in every message.
    CHOICE = auto()


@dataclass(frozen=True, slots=True)
class Row:
    """One row of a list, and why it is left out if it is."""

    line: int  # In the source, from 1.
    cells: tuple[str, ...]
    omitted: Omission | None = None
    overflows: bool = False  # It had more fields than the header, so its cells may have slipped.

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True, slots=True)
class Grid:
    """A list as rows of text. Each has a cell for every role; empty ones are not kept."""

    rows: tuple[Row, ...]
    roles: tuple[Role, ...]
    labels: tuple[str, ...]  # What to call each column: its own heading, or its letter.
    roles_inferred: bool = False  # No header named the players' columns; the cells did.
    roles_in_doubt: bool = False  # Nor did the cells: somebody has to confirm `roles`.
    sheet: str = ""
    sheets: tuple[str, ...] = ()  # All of the workbook's sheets that hold anything.
    rival_sheets: tuple[str, ...] = ()  # Those that look as much like the list as `sheet` does.

    def columns(self, *roles: Role) -> list[int]:
        """Lists the columns that have any of these roles."""
        return [column for column, role in enumerate(self.roles) if role in roles]

    def confirmed(self) -> Self:
        """Returns the grid with its doubts settled: somebody agrees with its sheet and roles."""
        return replace(self, roles_inferred=False, roles_in_doubt=False, rival_sheets=())

    def with_role(self, column: int, role: Role) -> Self:
        """Returns the grid with one column read as `role`, which also confirms it."""
        return replace(self.confirmed(), roles=_swapped(self.roles, column, role))

    def with_cell(self, index: int, column: int, text: str) -> Self:
        """Returns the grid with one cell changed. `index` counts `rows`; it is not a line."""
        row = self.rows[index]
        cells = _swapped(row.cells, column, clean_lines(text))
        return self._with_row(index, replace(row, cells=cells, overflows=False))

    def with_row_used(self, index: int, used: bool) -> Self:
        """Leaves a row out, or takes in one that was left out or passed over."""
        omitted = None if used else Omission.CHOICE
        return self._with_row(index, replace(self.rows[index], omitted=omitted))

    def _with_row(self, index: int, row: Row) -> Self:
        return replace(self, rows=_swapped(self.rows, index, row))


def _swapped(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
