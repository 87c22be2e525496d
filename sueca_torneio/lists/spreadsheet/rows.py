"""Makes a grid of a sheet's rows: finds the header, and marks the titles, totals and strays."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from sueca_torneio.language import Refusal
from sueca_torneio.lists import names, values
from sueca_torneio.lists.files.limits import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    OPENING_ROWS,
    too_many_pairs,
)
from sueca_torneio.lists.grid import Grid, Omission, Row
from sueca_torneio.lists.roles import PLAYER_ROLES, Role
from sueca_torneio.lists.spreadsheet.columns import Column, assign_roles
from sueca_torneio.lists.spreadsheet.headings import is_plain_heading, role_of
from sueca_torneio.lists.statuses import PHONE, is_explained, statuses
from sueca_torneio.lists.vocabulary import opens_with, vocabulary, words

# A lone cell after this many empty rows is no part of the list.
_STRAY_GAP = 50
_UNLIKE_NAMES = re.compile(r"\w_\w|\w ?[?:]$|^\D+[12]$")
_TOTALS = vocabulary("words", "totals")


def filled_rows(rows: Iterable[Row]) -> list[Row]:
    """Lists the rows that hold anything, and refuses as soon as there are too many."""
    kept: list[Row] = []
    cells = 0
    for row in rows:
        if any(row.cells):
            kept.append(row)
            cells += len(row.cells)
            if len(kept) > MAX_ROWS or cells > MAX_CELLS:
                raise Refusal(too_many_pairs())
    return kept


def find_header(rows: Sequence[Row]) -> int | None:
    """Finds the first row that names the players' columns, or failing that any column."""
    opening = [(i, row) for i, row in enumerate(rows[:OPENING_ROWS]) if _could_be_header(row)]
    known = {
        index: [role for role in map(role_of, row.filled[:MAX_COLUMNS]) if role is not Role.UNUSED]
        for index, row in opening
    }
    for index, roles in known.items():
        if len(roles) > 1 and not PLAYER_ROLES.isdisjoint(roles):
            return index
    for index, row in opening:
        plain = {role_of(cell) for cell in row.filled[:MAX_COLUMNS] if is_plain_heading(cell)}
        if plain & (PLAYER_ROLES | {Role.NAME, Role.NUMBER}):
            return index
    # Headings that are not known still give themselves away: "txt_nome_a", "Quem és?".
    marked = (
        i for i, row in opening[:1] if sum(map(bool, map(_UNLIKE_NAMES.search, row.cells))) > 1
    )
    return next(
        (index for index in marked if all(len(row.filled) < 2 for row in rows[:index])), None
    )


def grid_from_rows(rows: Sequence[Row], from_text: bool = False) -> Grid:
    """Makes a grid of filled rows of any length. `from_text`, a longer one is suspect."""
    header = find_header(rows)
    if from_text:
        rows = _mark_overflows(rows, header)
    used = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    if len(used) > MAX_COLUMNS:
        raise Refusal(too_many_pairs())
    rows = [
        replace(row, cells=tuple(row.cells[i] if i < len(row.cells) else "" for i in used))
        for row in rows
    ]
    span = range(0) if header is None else _header_span(rows, header)
    headings = _headings([rows[index] for index in span], len(used))
    sample = _sample(rows[span.stop :], headed=bool(span))
    roles, inferred, in_doubt = assign_roles(
        [Column(text, tuple(row.cells[i] for row in sample)) for i, text in enumerate(headings)]
    )
    labels = tuple(text or _letter(index) for text, index in zip(headings, used, strict=True))
    grid = Grid(tuple(rows), roles, labels, inferred, in_doubt)
    return replace(grid, rows=tuple(_mark_omissions(grid, span)))


def _could_be_header(row: Row) -> bool:
    filled = row.filled[:MAX_COLUMNS]
    return len(filled) > 1 and not any(
        names.starts_with_given_name(cell)
        or PHONE.fullmatch(cell)
        or (values.whole_number(cell) or 0) > 2
        for cell in filled
    )


def _header_span(rows: Sequence[Row], header: int) -> range:
    """Gives two rows where "Jogador 1" is merged above "Nome" and "Telefone"; else one."""
    for top in (header, header - 1):
        if 0 <= top < len(rows) - 1:
            upper, lower = rows[top], rows[top + 1]
            if (
                min(len(upper.filled), len(lower.filled)) > 1
                and all(is_plain_heading(c) or c in "12" for c in upper.filled + lower.filled)
                and any(low and not up for up, low in zip(upper.cells, lower.cells, strict=True))
            ):
                return range(top, top + 2)
    return range(header, header + 1)


def _headings(header_rows: Sequence[Row], width: int) -> list[str]:
    headings = [""] * width
    for row in header_rows:
        for index, cell in enumerate(row.cells):
            if cell and not (len(header_rows) > 1 and cell.isdigit()):
                headings[index] = " ".join(cell.split())
    return headings


def _sample(body: Sequence[Row], headed: bool) -> list[Row]:
    """Picks rows that show what the columns hold: not titles, totals or mere numbers."""
    rows = [
        row
        for row in body[: OPENING_ROWS * 4]
        if any(map(names.has_letters, row.cells)) and not _is_caption(row)
    ]
    while not headed and len(rows) > 1 and len(rows[0].filled) == 1:
        del rows[0]
    return rows


def _mark_overflows(rows: Sequence[Row], header: int | None) -> list[Row]:
    """Marks the rows that an unquoted comma in a name has pushed to the right."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    usual = max(widths, key=lambda width: (widths[width], -width), default=1)
    width = usual if header is None else len(rows[header].cells)
    return [
        replace(row, overflows=True) if any(map(names.has_letters, row.cells[width:])) else row
        for row in rows
    ]


def _mark_omissions(grid: Grid, header: range) -> Iterable[Row]:
    players = grid.columns(*PLAYER_ROLES)
    header_words = [[words(cell) for cell in grid.rows[index].cells] for index in header]
    begun, previous_line = False, 0
    for index, row in enumerate(grid.rows):
        people = [row.cells[column] for column in players]
        certain = bool(people) and all(map(names.starts_with_given_name, people))
        alone = len(row.filled) == 1
        if index in header or [*map(words, row.cells)] in header_words:
            yield replace(row, omitted=Omission.HEADER)
        elif (
            (index < header.start and not certain)
            or (alone and begun and row.line - previous_line > _STRAY_GAP and not certain)
            or (alone and not begun and not header and not _names_somebody(row))
            or _is_caption(row)
        ):
            yield replace(row, omitted=Omission.TEXT)
        else:
            begun = True
            yield row
        previous_line = row.line


def _names_somebody(row: Row) -> bool:
    return names.starts_with_given_name(row.filled[0]) or names.looks_like_team(row.filled[0])


def _is_caption(row: Row) -> bool:
    """Whether it is a line of text across the list: "Grupo A", "Data: | 12/6", "Total | 24"."""
    texts = [cell for cell in row.cells if names.has_letters(cell) and cell != values.UNCALCULATED]
    first, *others = texts or [""]
    if any(not cell[0].isdigit() for cell in others):  # A pair may be called Total.
        return len(row.filled) == 2 and first.endswith(":") and names.looks_like_title(first)
    if opens_with(first, _TOTALS) or (first[:1].isdigit() and is_explained(first)):
        return True
    talk = names.looks_like_talk(first) or (statuses(first) and is_explained(first))
    title = names.looks_like_title(first) or first.startswith("# ")
    return len(row.filled) == 1 and bool(title or (talk and not _names_somebody(row)))


def _letter(index: int) -> str:
    """A spreadsheet's name for a column."""
    rest, last = divmod(index, 26)
    return (_letter(rest - 1) if rest else "") + chr(ord("A") + last)
