"""Reads the table of a web page, which is what many sites hand out under the name of an xls."""

import re
from html.parser import HTMLParser

from sueca_torneio.lists.bounds import MAX_COLUMNS
from sueca_torneio.lists.decoding import damaged
from sueca_torneio.lists.grid import Row
from sueca_torneio.lists.values import cell_text, whole_number


def is_markup(text: str) -> bool:
    return bool(re.match(r"\s*<(\?xml|!doctype|html|head|meta|body|table|style)", text, re.I))


def page_rows(text: str) -> list[Row]:
    """Numbered as a spreadsheet would show them."""
    parser = _TableParser()
    try:
        parser.feed(text)
    except AssertionError:  # The standard parser's answer to a broken declaration.
        raise damaged() from None
    return [
        Row(number, tuple(cell_text("".join(pieces)) for pieces in cells))
        for number, cells in enumerate(parser.rows, 1)
    ]


class _TableParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[list[str]]] = []
        self._cell: list[str] | None = None
        self._covered_until: dict[int, int] = {}  # By a cell merged downwards: column to last row.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr":
            self.rows.append([])
        elif tag in ("td", "th") and self.rows:
            row = self.rows[-1]
            while self._covered_until.get(len(row), 0) >= len(self.rows):
                row.append([])
            across, down = (
                whole_number(dict(attrs).get(span) or "") or 1 for span in ("colspan", "rowspan")
            )
            self._cell = []
            for offset in range(min(across, max(1, MAX_COLUMNS - len(row)))):
                self._covered_until[len(row)] = len(self.rows) + down - 1
                row.append([] if offset else self._cell)
        elif tag == "br" and self._cell is not None:
            self._cell.append("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "table"):
            self._cell = None

    def handle_data(self, data: str) -> None:
        if self._cell is not None:
            self._cell.append(re.sub(r"[\r\n]", " ", data))
