"""Sets a `DataTable` as strips. Names shrink into their rows; only sentences make a row taller."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from sueca_torneio.reports.pdf.flow import Strip, heading, kept_together, paragraph
from sueca_torneio.reports.pdf.pen import BLACK, DARK, FAINT, GREY, TINT, Area, Pen
from sueca_torneio.reports.pdf.typeface import line_height, text_width, wrap
from sueca_torneio.views.data_table import Align, DataTable, Row, cell_text
from sueca_torneio.views.names import dotted

_PADDING = 1.5
_LEAST_FOR_A_NAME = 30.0
_MOST_FOR_A_LABEL = 0.24  # of the table's width
_MOST_LINES = 30
_SHORT = 12  # rows: a table of no more is not split between pages
_NOTE_SIZE = 8


def tabulate(
    table: DataTable,
    width: float,
    size: float = 10,
    *,
    sentences: bool = False,
    ruled: bool = False,
    shaded: int | None = None,
) -> Iterator[Strip]:
    """`ruled` draws lines between the columns. `shaded` is the column that a reader looks for."""
    widths = _widths(table, width, size)
    height = line_height(size) * 1.62
    title = heading(table.title, size + 2) if table.title else []
    heads = Strip(height, partial(_draw_heads, table, widths, size), keep=True)
    repeated = (*title[1:], heads)
    rows = (
        Strip(
            max(height, _needed(row, widths, size)) if sentences else height,
            partial(_draw_row, table, row, widths, size, ruled, shaded),
            keep=index in (0, len(table.rows) - 2) and len(table.rows) > 1,
            head=repeated,
        )
        for index, row in enumerate(table.rows)
    )
    notes = list(_notes(table, width))
    yield from title[:1]
    if len(table.rows) <= _SHORT:
        yield from kept_together([*repeated, *rows, *notes])
    else:
        yield from repeated
        yield from rows
        yield from notes
    yield Strip(2)


def tabulate_groups(tables: Sequence[DataTable], width: float, size: float = 10) -> Iterator[Strip]:
    """What their notes and their keys have in common is said once, under the last of them."""
    for table in tables[:-1]:
        notes = tuple(note for note in table.notes if note not in tables[-1].notes)
        columns = tuple(
            replace(column, help="") if column in tables[-1].columns else column
            for column in table.columns
        )
        yield from tabulate(replace(table, columns=columns, notes=notes), width, size)
    for table in tables[-1:]:
        yield from tabulate(table, width, size)


def _widths(table: DataTable, width: float, size: float) -> list[float]:
    natural = []
    for index, column in enumerate(table.columns):
        texts = {cell_text(row.cells[index]) for row in table.rows}
        widest = max((text_width(text, size, bold=True) for text in texts), default=0)
        head = text_width(column.heading, size * 0.85, bold=True)
        most = width / 2 if column.grows else width * _MOST_FOR_A_LABEL
        natural.append(min(max(widest, head, size * 0.5) + 2 * _PADDING, most))
    pairs = list(zip(natural, (column.grows for column in table.columns), strict=True))
    fixed = sum(each for each, grows in pairs if not grows)
    # Names count for a little more than their length, so that short ones are not squeezed.
    shares = [each + 12 if grows else 0 for each, grows in pairs]
    least = min(_LEAST_FOR_A_NAME * sum(map(bool, shares)) + 10, width * 0.7)
    squeeze = min((width - least) / fixed, 1) if fixed else 1
    spare = width - fixed * squeeze
    return [
        spare * share / sum(shares) if share else each * squeeze
        for each, share in zip(natural, shares, strict=True)
    ]


def _needed(row: Row, widths: Sequence[float], size: float) -> float:
    lines = max(
        len(wrap(cell_text(cell), width - 2 * _PADDING, size, row.strong))
        for cell, width in zip(row.cells, widths, strict=True)
    )
    return min(lines, _MOST_LINES) * line_height(size) + 2


def _inside(cell: Area) -> Area:
    return cell.inset(min(_PADDING, cell.width * 0.12), 0.3)


def _draw_heads(
    table: DataTable, widths: Sequence[float], size: float, pen: Pen, area: Area
) -> None:
    pen.box(area, 0, fill=TINT)
    pen.underline(area, 0.9)
    for column, cell in zip(table.columns, area.columns(*widths), strict=True):
        pen.write(_inside(cell), column.heading, size * 0.85, bold=True, align=column.align)


def _draw_row(
    table: DataTable,
    row: Row,
    widths: Sequence[float],
    size: float,
    ruled: bool,
    shaded: int | None,
    pen: Pen,
    area: Area,
) -> None:
    grey = DARK if row.muted else BLACK
    for index, cell in enumerate(area.columns(*widths)):
        align, text = table.columns[index].align, cell_text(row.cells[index])
        if index == shaded:
            pen.box(cell.inset(0.6, 0.3), 0, fill=TINT)
        elif ruled and align is Align.CENTRE:
            pen.box(cell, 0.4, GREY, fill=TINT if text == "×" else None)
        bold = row.strong or index == shaded
        pen.write(_inside(cell), text, size, bold=bold, align=align, grey=grey)
    pen.underline(area, *((1.6, BLACK) if row.line_below else (0.4, FAINT)))


def _notes(table: DataTable, width: float) -> Iterator[Strip]:
    key = dotted(*(f"{column.heading}: {column.help}" for column in table.columns if column.help))
    if notes := [note for note in (*table.notes, key) if note]:
        yield Strip(1.5)
        for note in notes:
            yield from paragraph(note, width, _NOTE_SIZE, grey=DARK)
