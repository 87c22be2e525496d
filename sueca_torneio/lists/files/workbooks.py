"""Opens a spreadsheet, known by its content, and hands over each sheet's filled rows on demand."""

import io
import re
import subprocess
import warnings
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import repeat, starmap
from typing import Any

from sueca_torneio.language import Problem, Refusal, SystemFailure, _
from sueca_torneio.lists.files import calamine_child, limits
from sueca_torneio.lists.files.limits import damaged, not_a_list
from sueca_torneio.lists.grid import Row
from sueca_torneio.lists.values import UNCALCULATED, cell_text

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_LAST_ROW = 1_048_576
# Empty cells count here: openpyxl makes one for every column up to a row's last formatted cell.
_MOST_CELLS_VISITED = 5_000_000
_FORMULA_WITHOUT_VALUE = re.compile(rb"(?:</f>|<f [^<>]*/>)\s*(?:<v ?/>|<v></v>|</c>)")
_ESCAPED_RETURN = "_x000D_"


@dataclass(frozen=True, slots=True)
class Sheet:
    """One sheet of a workbook. Its filled rows can be gone through once."""

    name: str
    shown: bool
    rows: Iterator[Row]


def is_workbook(data: bytes) -> bool:
    """Whether a file begins as a zipped or an old Office document does."""
    return data.startswith((_ZIP, _OLD_OFFICE))


@contextmanager
def open_workbook(data: bytes) -> Iterator[list[Sheet]]:
    """Gives a workbook's sheets, and refuses one that is damaged, locked or too large."""
    with warnings.catch_warnings():
        # It warns of styles and extensions that it would lose on saving.
        warnings.filterwarnings("ignore", module="openpyxl")
        with _refusing_damage():
            sheets = _zipped_sheets(data) if data.startswith(_ZIP) else _old_sheets(data)
        yield sheets


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """Refuses the file as damaged on any error: its readers can raise almost anything."""
    try:
        yield
    except Problem:
        raise
    except Exception as error:
        raise damaged() from error


def _old_sheets(data: bytes) -> list[Sheet]:
    if "EncryptedPackage\0".encode("utf-16-le") in data:
        raise Refusal(_("This file has a password. Save a copy without one and import that."))
    if "WordDocument\0".encode("utf-16-le") in data:
        raise not_a_list()
    return _calamine_sheets(data)


def _zipped_sheets(data: bytes) -> list[Sheet]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never unpacks more than a member declares.
        limits.check_size(sum(m.file_size for m in archive.infolist()), limits.MAX_UNPACKED_BYTES)
        parts = archive.namelist()
        is_ods = "mimetype" in parts and b"spreadsheet" in archive.read("mimetype")
        if is_ods or "xl/workbook.bin" in parts:
            if archive.testzip():
                raise damaged()
            return _calamine_sheets(data)
        if not any(part.startswith("xl/") for part in parts):
            raise not_a_list()
        contents = (archive.read(part) for part in parts if part.startswith("xl/worksheets/"))
        uncalculated = any(map(_FORMULA_WITHOUT_VALUE.search, contents))
    return _openpyxl_sheets(data, uncalculated)


def _openpyxl_sheets(data: bytes, uncalculated: bool) -> list[Sheet]:
    from openpyxl import load_workbook

    def load(results: bool) -> Any:
        return load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)

    sheets = load(results=True).worksheets
    formulas = load(results=False).worksheets if uncalculated else repeat(None)
    rows = map(_openpyxl_rows, sheets, formulas)
    return [Sheet(each.title, each.sheet_state == "visible", next(rows)) for each in sheets]


def _openpyxl_rows(sheet: Any, formulas: Any) -> Iterator[Row]:
    def rows_of(source: Any) -> Any:
        source.reset_dimensions()  # The size that a sheet declares is often wrong, either way.
        return source.iter_rows(max_row=_LAST_ROW)

    visited = 0
    with _refusing_damage():
        both = zip(rows_of(sheet), rows_of(formulas) if formulas else repeat(()), strict=False)
        for number, (cells, written) in enumerate(both, 1):
            if not cells:
                continue
            visited += len(cells)
            if visited > _MOST_CELLS_VISITED:
                raise Refusal(limits.too_many_pairs())
            found = {i: _shown(cell) for i, cell in enumerate(cells) if cell.value is not None}
            for index, cell in enumerate(written):
                # A result of "" has no value either, but it has the type of a string.
                if cell.data_type == "f" and index not in found and cells[index].data_type == "n":
                    found[index] = UNCALCULATED
            if found:
                yield _row(number, found)


def _shown(cell: Any) -> object:
    """Returns a cell's value, marked as a chat would mark it if it is struck out."""
    return f"~{cell.value}~" if cell.data_type == "s" and cell.font.strike else cell.value


def _calamine_sheets(data: bytes) -> list[Sheet]:
    try:
        sheets = calamine_child.read_in_child(data, limits.MAX_ROWS + 1)
    except OSError as error:
        sentence = _("This kind of spreadsheet could not be opened ({cause}). Save it as xlsx.")
        raise SystemFailure(sentence.format(cause=error.strerror)) from error
    except subprocess.SubprocessError as error:
        sentence = _(
            "This spreadsheet is damaged, has a password, or has a cell very far from the "
            "rest. Save it as xlsx and import that."
        )
        raise Refusal(sentence) from error
    return [Sheet(name, shown, starmap(_row, rows)) for name, shown, rows in sheets]


def _row(number: int, found: Mapping[int, object]) -> Row:
    cells = [""] * (max(found) + 1)
    for index, value in found.items():
        cells[index] = cell_text(value).replace(_ESCAPED_RETURN, "")
    return Row(number, tuple(cells))
