"""Gathers a grid's rows into records: the row, or the two rows, that may hold one pair."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sueca_torneio.lists import names, values
from sueca_torneio.lists.fields import Cells
from sueca_torneio.lists.grid import Grid, Omission, Row
from sueca_torneio.lists.remarks import Cell
from sueca_torneio.lists.roles import PLAYER_ROLES, Role
from sueca_torneio.lists.spreadsheet.grouping import rows_by_pair
from sueca_torneio.lists.statuses import Status, lift, phrases, statuses
from sueca_torneio.lists.vocabulary import LONGEST_LINE, words

_TICKS = (Role.PAID, Role.CHECKED_IN, Role.MEMBERS, Role.SEED)
_NUMBERED_BLANK = re.compile(r"(equipa|equipo|dupla|par|pareja|pair|team) \d+")
# Only the program's own workbook has all of these. Its statuses belong to the old tournament.
_EXPORTED = frozenset({Role.NUMBER, Role.RESERVE, Role.STATUS, *_TICKS})
_OUT = frozenset({Status.GONE, Status.WAITING})
# What a cell may say of the pair, if it opens by saying so. "Não vou" may be about the dinner.
_HEARD = {
    Role.STATUS: frozenset(Status),
    Role.NOTES: _OUT | {Status.PAID, Status.OWING, Status.ALONE},
    Role.PAID: _OUT,
    Role.UNUSED: _OUT,
}


@dataclass(frozen=True, slots=True)
class Record:
    """The rows of one pair, or of something else, with their filled cells by role."""

    rows: Sequence[Row]
    seats: Sequence[Cell]  # Where the players should be, each with any surname.
    cells: Cells
    asides: Sequence[str]  # What the other columns say of the pair.
    exported: bool  # The program wrote it, so its names are exactly as they stand.
    may_be_header: bool

    @property
    def row(self) -> Row:
        """The first row."""
        return self.rows[0]

    @property
    def quoted(self) -> Cell:
        """The players' cells as one, for a sentence about them."""
        return replace(self.seats[0], text=" / ".join(s.text for s in self.seats if s.text))


def records_of(grid: Grid) -> Iterator[Record]:
    """Yields the records in order, with the titles between them but not the blank rows."""
    rows = [row for row in grid.rows if not row.omitted and not _is_blank(grid, row)]
    groups = rows_by_pair(grid, rows) if Role.ONE_PLAYER in grid.roles else [[row] for row in rows]
    headless = grid.roles_inferred and all(row.omitted is not Omission.HEADER for row in grid.rows)
    groups += [[row] for row in grid.rows if row.omitted is Omission.TEXT]
    players = [column for role in Role if role in PLAYER_ROLES for column in grid.columns(role)]
    surnames, exported = _surname_columns(grid), _EXPORTED.issubset(grid.roles)
    for group in sorted(groups, key=lambda group: group[0].line):
        cells: dict[Role, list[Cell]] = defaultdict(list)
        for column, (role, label) in enumerate(zip(grid.roles, grid.labels, strict=True)):
            shared = len(group) > 1 or grid.roles.count(role) > 1
            for row in group:
                if text := row.cells[column]:
                    cells[role].append(Cell(text, row.line, column, label, shared))
        seats = [
            Cell(" ".join(parts).strip(), row.line, column, grid.labels[column])
            for column in players
            for row in group
            for parts in [[row.cells[index] for index in (column, *surnames[column])]]
        ]
        asides = () if exported else tuple(_asides(cells))
        yield Record(group, seats, cells, asides, exported, headless and [group[0]] == rows[:1])


def _asides(cells: dict[Role, list[Cell]]) -> Iterator[str]:
    for role, heard in _HEARD.items():
        for cell in cells[role]:
            if statuses(cell.label) & _OUT and values.yes_or_no(cell.text):  # "Desistiu: sim"
                yield cell.label.rstrip("?")
            elif any(status in heard and at < 7 for status, at, _end in phrases(cell.text)):
                if statuses(cell.text) - {Status.METHOD, Status.ASIDE, Status.CONFIRMED} <= heard:
                    yield cell.text
    for index, cell in enumerate(cells[Role.NAME]):
        rest, asides = lift(cell.text[:LONGEST_LINE])
        if stated := [aside for aside in asides if words(aside) and statuses(aside)]:
            cells[Role.NAME][index] = replace(cell, text=rest.strip())
            yield from stated


def _is_blank(grid: Grid, row: Row) -> bool:
    """Whether a row has at most a number and what was prepared for every row."""
    return all(
        role in (Role.UNUSED, Role.NUMBER, Role.STATUS)
        or not words(cell)
        or (role in _TICKS and not values.yes_or_no(cell))
        or (role is Role.NAME and _NUMBERED_BLANK.fullmatch(" ".join(words(cell))))
        or (len(row.filled) == 1 and not names.has_letters(cell) and len(cell) < 6)
        for role, cell in zip(grid.roles, row.cells, strict=True)
    )


def _surname_columns(grid: Grid) -> dict[int, list[int]]:
    """Gives each player's column its surnames', which stand to its left if one comes first."""
    people, surnames = grid.columns(*PLAYER_ROLES), grid.columns(Role.SURNAME)
    found: dict[int, list[int]] = {column: [] for column in people}
    for column in surnames:
        if surnames[0] < people[0]:
            owner = min((index for index in people if index > column), default=people[-1])
        else:
            owner = max(index for index in people if index < column)
        found[owner].append(column)
    return found
