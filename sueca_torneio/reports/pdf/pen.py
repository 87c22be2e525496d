"""Draws on a page, in millimetres from its top left corner, and only in black and greys.

Text is written as it is, never read as markup. Shapes and text go to the PDF as its own operators,
since reportlab's general methods spend most of their time formatting numbers.
"""

import io
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, cast

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from sueca_torneio.reports.pdf.typeface import POINT, fit, font, line_height, printable, text_width
from sueca_torneio.views.data_table import Align

BLACK, DARK, GREY, FAINT, TINT, WHITE = 0.0, 0.3, 0.5, 0.68, 0.92, 1.0

_CAP_HEIGHT = 0.69 * POINT
_CURVE = 0.5523  # how far a Bézier's handles reach, to make a quarter of a circle
_REACH = 1_000  # in points: further than any page
_SHARES = {Align.LEFT: 0.0, Align.CENTRE: 0.5, Align.RIGHT: 1.0}


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float | None = None) -> "Area":
        down = across if down is None else down
        return Area(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def rows(self, *heights: float, gap: float = 0) -> list["Area"]:
        """Bands from the top. Those of height 0 share what is left."""
        spans = _spans(self.y, self.height, heights, gap)
        return [Area(self.x, start, self.width, length) for start, length in spans]

    def columns(self, *widths: float, gap: float = 0) -> list["Area"]:
        spans = _spans(self.x, self.width, widths, gap)
        return [Area(start, self.y, length, self.height) for start, length in spans]


def _spans(
    start: float, whole: float, lengths: tuple[float, ...], gap: float
) -> Iterator[tuple[float, float]]:
    share = (whole - sum(lengths) - gap * (len(lengths) - 1)) / max(lengths.count(0), 1)
    for length in lengths:
        yield start, length or share
        start += (length or share) + gap


class Pen:
    """The canvas's origin must be at the top left of the page, as `pages.render` puts it."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._document = cast(Any, canvas)._doc
        self._put = canvas.addLiteral
        self._stamps: dict[Hashable, str] = {}
        self._runs: dict[tuple[str, bool], list[tuple[str, str]]] = {}

    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        size: float,
        *,
        bold: bool = False,
        align: Align = Align.LEFT,
        grey: float = BLACK,
    ) -> None:
        """One line, which the caller knows will fit."""
        if align is not Align.LEFT:
            x -= _SHARES[align] * text_width(text, size, bold)
        shown = " ".join(
            [f"{subset} {size:.2f} Tf <{codes}> Tj" for subset, codes in self._encoded(text, bold)]
        )
        self._put(f"{grey} g BT {x / POINT:.2f} {-baseline / POINT:.2f} Td {shown} ET")

    def write(
        self,
        area: Area,
        text: str,
        size: float,
        *,
        bold: bool = False,
        align: Align = Align.LEFT,
        grey: float = BLACK,
    ) -> None:
        """Shrinks and wraps `text` until it is inside `area`, midway between top and bottom."""
        if not text:
            return
        lines, size = fit(text, area.width, area.height, size, bold)
        step = line_height(size)
        x = area.x + _SHARES[align] * area.width
        baseline = area.y + (area.height - step * (len(lines) - 1) + size * _CAP_HEIGHT) / 2
        for index, line in enumerate(lines):
            self.text(x, baseline + index * step, line, size, bold=bold, align=align, grey=grey)

    def line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        weight: float = 0.5,
        grey: float = BLACK,
        *,
        dashed: bool = False,
    ) -> None:
        path = f"{weight:.2f} w {grey} G {_at(x1, y1)} m {_at(x2, y2)} l S"
        self._put(f"[4 3] 0 d {path} [] 0 d" if dashed else path)

    def underline(self, area: Area, weight: float = 0.5, grey: float = BLACK) -> None:
        self.line(area.x, area.bottom, area.right, area.bottom, weight, grey)

    def box(
        self, area: Area, weight: float = 0.5, grey: float = BLACK, *, fill: float | None = None
    ) -> None:
        """With a `weight` of 0 it has no outline."""
        size = _at(area.width, area.height)
        self._paint(f"{_at(area.x, area.y)} {size} re", weight, grey, fill)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        weight: float = 0.5,
        grey: float = BLACK,
        *,
        fill: float | None = None,
    ) -> None:
        path, handle = [f"{_at(x + radius, y)} m"], radius * _CURVE
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            start = _at(x + dx * radius - dy * handle, y + dy * radius + dx * handle)
            end = _at(x - dy * radius + dx * handle, y + dx * radius + dy * handle)
            path.append(f"{start} {end} {_at(x - dy * radius, y + dx * radius)} c")
        self._paint(" ".join(path), weight, grey, fill)

    def picture(self, area: Area, png: bytes) -> None:
        """As large as fits, in the middle. One that cannot be read leaves its place empty."""

        def draw() -> None:
            width, height = area.width / POINT, area.height / POINT
            with suppress(OSError, ValueError, SyntaxError):
                image = ImageReader(io.BytesIO(png))
                self._canvas.drawImage(
                    image, 0, -height, width, height, mask="auto", preserveAspectRatio=True
                )

        with self.moved(area.x, area.y):
            self.stamp((png, area.width, area.height), draw)

    def stamp(self, key: Hashable, draw: Callable[[], object]) -> None:
        """What `draw` makes is stored once in the file, and used again for the same `key`."""
        name = self._stamps.get(key)
        if name is None:
            name = self._stamps[key] = f"s{len(self._stamps)}"
            self._canvas.beginForm(name, -_REACH, -_REACH, _REACH, _REACH)
            draw()
            self._canvas.endForm()
        self._canvas.doForm(name)

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1) -> Iterator[None]:
        """Inside it the origin is at (x, y). A `scale` of -1 turns everything upside down."""
        self._put(f"q {scale:.4f} 0 0 {scale:.4f} {_at(x, y)} cm")
        yield
        self._put("Q")

    def _paint(self, path: str, weight: float, grey: float, fill: float | None) -> None:
        operator = "S" if fill is None else "B" if weight else "f"
        self._put(f"{weight:.2f} w {grey} G {fill or 0} g {path} {operator}")

    def _encoded(self, text: str, bold: bool) -> list[tuple[str, str]]:
        if (text, bold) not in self._runs:
            face, document = font(bold), self._document
            self._runs[text, bold] = [
                (face.getSubsetInternalName(subset, document), codes.hex())
                for subset, codes in face.splitString(printable(text), document)
            ]
        return self._runs[text, bold]


def _at(x: float, y: float) -> str:
    return f"{x / POINT:.2f} {-y / POINT:.2f}"
