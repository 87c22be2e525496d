"""Writes tables to an Excel workbook. It knows no tournament.

Numbers and dates are real ones, and people's text is only ever text.
"""

import datetime as dt
import io
import re
from collections.abc import Callable, Container, Sequence
from typing import cast

from openpyxl import Workbook
from openpyxl.cell import Cell as SheetCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.header_footer import HeaderFooter, HeaderFooterItem, _HeaderFooterPart
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from sueca_torneio.language.money import Euros
from sueca_torneio.language.text import clean_lines
from sueca_torneio.views.data_table import Align, Cell, DataTable, Row, Struck, cell_text

_BAIZE = "1E5B3E"
_WIDEST, _WIDEST_UPRIGHT = 50, 100  # in letters: of a column, and of a sheet
_LONGEST_TITLE, _LONGEST_TEXT, _LONGEST_HEADER = 31, 32_000, 90
_LINE_HEIGHT, _TALLEST_ROW = 15, 400  # in points
_ROWS_TO_A_REPORT = 200
_UNFIT_FOR_A_TITLE = re.compile(r"[\\/?*\[\]:']")
_EUROS = '#,##0.00 "€"'
_BOLD = Font(name="Calibri", size=11, bold=True)
_STRUCK = Font(name="Calibri", size=11, strike=True)
_CENTRED, _TO_THE_LEFT = Alignment(horizontal="center"), Alignment(horizontal="left")
_WRAPPED = Alignment(vertical="top", wrap_text=True)


def write_workbook(
    name: str,
    author: str,
    tables: Sequence[DataTable],
    progress: Callable[[int, int], None],
    repeats: Container[str] = (),
) -> bytes:
    """Returns an .xlsx file with a sheet for each table, ready to filter and to print.

    `name` is the event's. `progress` is told how many rows are done, and may raise to cancel.
    An empty sheet, or one whose title is in `repeats`, is hidden: a script may read it by name.
    """
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.title = name
    workbook.properties.creator = author or "Sueca Torneio"
    done, total = 0, sum(len(table.rows) for table in tables)
    for table in tables:
        sheet = workbook.create_sheet(_UNFIT_FOR_A_TITLE.sub(" ", table.title)[:_LONGEST_TITLE])
        _write_heads(sheet, table)
        _set_up_printing(sheet, name)
        for number, row in enumerate(table.rows, 2):
            if not (done := done + 1) % _ROWS_TO_A_REPORT:
                progress(done, total)
            _write_row(sheet, number, table, row)
    shown = [n for n, each in enumerate(tables) if each.rows and each.title not in repeats] or [0]
    for index, sheet in enumerate(workbook.worksheets):
        sheet.sheet_state = "visible" if index in shown else "hidden"
        sheet.sheet_view.tabSelected = index == shown[0]
    workbook.active = shown[0]
    progress(0, 0)
    output = io.BytesIO()
    workbook.save(output)
    return output.getvalue()


def _write_heads(sheet: Worksheet, table: DataTable) -> None:
    for index, column in enumerate(table.columns):
        heading = column.help or column.heading
        cell = _write(sheet, 1, index + 1, heading)
        cell.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", fgColor=_BAIZE)
        across = "left" if column.align is Align.LEFT else "center"
        cell.alignment = Alignment(horizontal=across, vertical="top", wrap_text=True)
        longest = max((len(cell_text(row.cells[index])) for row in table.rows), default=0)
        # The filter's button takes the room of three letters.
        word = max(map(len, heading.split()), default=0)
        width = min(max(longest * 1.1 + 2, word + 4, len(heading) / 2 + 5), _WIDEST)
        sheet.column_dimensions[get_column_letter(index + 1)].width = width
    sheet.row_dimensions[1].height = 32
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(table.columns))}{len(table.rows) + 1}"


def _write_row(sheet: Worksheet, number: int, table: DataTable, row: Row) -> None:
    for index, (column, value) in enumerate(zip(table.columns, row.cells, strict=True), 1):
        if value is None or value == "":
            continue
        cell = _write(sheet, number, index, value)
        if isinstance(value, Struck):
            cell.font = _STRUCK
        elif row.strong:
            cell.font = _BOLD
        if isinstance(value, Euros):
            cell.number_format = _EUROS
        elif column.align is not Align.LEFT:
            cell.alignment = _CENTRED
        elif isinstance(value, dt.date):
            cell.alignment = _TO_THE_LEFT
        elif isinstance(value, str) and len(value) > _WIDEST:
            cell.alignment = _WRAPPED
            height = min(_LINE_HEIGHT * (len(value) // _WIDEST + 1), _TALLEST_ROW)
            dimensions = sheet.row_dimensions[number]
            dimensions.height = max(dimensions.height or 0, height)


def _write(sheet: Worksheet, row: int, column: int, value: Cell) -> SheetCell:
    cell = cast(SheetCell, sheet.cell(row, column))
    if isinstance(value, str):
        cell.value = clean_lines(value)[:_LONGEST_TEXT]
        cell.data_type = "s"
        if value.startswith(("=", "+", "-", "@", "#")):
            cell.quotePrefix = True  # It then stays text even if somebody edits the cell.
    else:
        cell.value = value
        if isinstance(value, dt.date):
            timed = isinstance(value, dt.datetime)
            cell.number_format = "dd/mm/yyyy hh:mm" if timed else "dd/mm/yyyy"
    return cell


def _set_up_printing(sheet: Worksheet, name: str) -> None:
    width = sum(column.width for column in sheet.column_dimensions.values())
    sheet.page_setup.orientation = "landscape" if width > _WIDEST_UPRIGHT else "portrait"
    sheet.page_setup.paperSize = int(sheet.PAPERSIZE_A4)
    sheet.page_setup.fitToHeight = 0
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.print_options.gridLines = True
    sheet.print_title_rows = "1:1"
    sheet.page_margins.left = sheet.page_margins.right = 0.5
    # In a header, & begins a code: &A is the sheet's name, &D the date and &P the page.
    title = _HeaderFooterPart(name[:_LONGEST_HEADER].replace("&", "&&"))
    sheet.HeaderFooter = HeaderFooter(
        oddHeader=HeaderFooterItem(left=title, right=_HeaderFooterPart("&A")),
        oddFooter=HeaderFooterItem(
            left=_HeaderFooterPart("&D &T"), right=_HeaderFooterPart("&P / &N")
        ),
    )
