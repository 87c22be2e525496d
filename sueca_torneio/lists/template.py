"""Writes the blank spreadsheet that an organiser can hand round and import when it is filled in."""

import io
from pathlib import Path

from sueca_torneio.language import SystemFailure, _, pgettext
from sueca_torneio.lists.roles import Role, heading

_WIDE = (Role.NAME, Role.PLAYER1, Role.PLAYER2, Role.RESERVE, Role.CLUB, Role.PHONE, Role.EMAIL)
_WIDTHS = dict.fromkeys(_WIDE, 26) | {Role.MEMBERS: 11, Role.PAID: 10, Role.NOTES: 32}
_BAIZE = "1E5B3E"


def write_template(path: Path) -> None:
    """Saves a blank xlsx list, with headings that the import recognises."""
    from openpyxl import Workbook
    from openpyxl.styles import Font, PatternFill
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title = pgettext("list sheet", "Pairs")
    for number, (role, width) in enumerate(_WIDTHS.items(), 1):
        cell = sheet.cell(1, number, heading(role))
        cell.font = Font(name="Calibri", size=12, bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", fgColor=_BAIZE)
        column = sheet.column_dimensions[get_column_letter(number)]
        column.width = width
        if role is Role.PHONE:
            column.number_format = "@"  # As text, it keeps its + and all of its digits.
    sheet.freeze_panes = "A2"
    content = io.BytesIO()
    workbook.save(content)
    try:
        path.write_bytes(content.getvalue())
    except OSError as error:
        sentence = _("The blank list could not be saved as {file}. Close that file if it is open.")
        raise SystemFailure(sentence.format(file=path)) from error
