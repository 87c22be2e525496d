"""Draws on a page, in millimetres from its top left corner, and only in black and greys.

Text is written as it is, never read as markup.
"""

import io
import uuid
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple, TypeVarTuple

from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from sueca_torneio.reports.pdf.typeface import CAP_HEIGHT, fit, font, line_height, text_width
from sueca_torneio.views.data_table import Align

BLACK, DARK, GREY, FAINT, TINT, WHITE = 0.0, 0.3, 0.5, 0.68, 0.92, 1.0

ANY_PAGE = (-1_000, -1_000, 1_000, 1_000)  # bounds, in points, that cut nothing off a stored form
_SHARES = {Align.LEFT: 0.0, Align.CENTRE: 0.5, Align.RIGHT: 1.0}

Arguments = TypeVarTuple("Arguments")


class Area(NamedTuple):
    """A rectangle on the page, which is laid out by dividing it into smaller ones."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        """The x of its right edge."""
        return self.x + self.width

    @property
    def bottom(self) -> float:
        """The y of its bottom edge."""
        return self.y + self.height

    def inset(self, across: float, down: float | None = None) -> "Area":
        """Returns what is inside margins: `across` at the sides, `down` at the top and bottom."""
        down = across if down is None else down
        return Area(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def rows(self, *heights: float, gap: float = 0) -> list["Area"]:
        """Divides it into rows, from the top. Those of height 0 share what is left."""
        spans = _spans(self.y, self.height, heights, gap)
        return [Area(self.x, start, self.width, length) for start, length in spans]

    def columns(self, *widths: float, gap: float = 0) -> list["Area"]:
        """Divides it into columns, from the left. Those of width 0 share what is left."""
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
    """Draws down and to the right of a canvas's origin. Weights of lines are in points."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._stamps: dict[Hashable, str] = {}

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
        """Writes `text` midway down `area`, shrinking and wrapping it until it is inside."""
        if not text:
            return
        lines, size = fit(text, area.width, area.height, size, bold)
        step = line_height(size)
        baseline = area.y + (area.height - step * (len(lines) - 1) + size * CAP_HEIGHT / mm) / 2
        self.canvas.setFont(font(bold), size)
        self.canvas.setFillGray(grey)
        for index, line in enumerate(lines):
            x = area.x + _SHARES[align] * (area.width - text_width(line, size, bold))
            self.canvas.drawString(*_at(x, baseline + index * step), line)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, weight: float = 0.5, grey: float = BLACK
    ) -> None:
        """Draws a straight line."""
        self._ink(weight, grey)
        self.canvas.line(*_at(x1, y1), *_at(x2, y2))

    def dashes(self, x1: float, y1: float, x2: float, y2: float) -> None:
        """Draws a dashed line, along which to cut or to fold."""
        self.canvas.setDash(4, 3)
        self.line(x1, y1, x2, y2, 0.4, GREY)
        self.canvas.setDash()

    def underline(self, area: Area, weight: float = 0.5, grey: float = BLACK) -> None:
        """Draws a line along the bottom of `area`."""
        self.line(area.x, area.bottom, area.right, area.bottom, weight, grey)

    def box(
        self, area: Area, weight: float = 0.5, grey: float = BLACK, *, fill: float | None = None
    ) -> None:
        """Draws a rectangle. With a `weight` of 0 it has no outline."""
        self._ink(weight, grey, fill)
        corner, size = _at(area.x, area.y), _at(area.width, area.height)
        self.canvas.rect(*corner, *size, stroke=weight > 0, fill=fill is not None)

    def dot(self, x: float, y: float, radius: float, grey: float, fill: float | None) -> None:
        """Draws a thin ring in `grey`, which is hollow if `fill` is None."""
        self._ink(0.5, grey, fill)
        self.canvas.circle(*_at(x, y), radius * mm, fill=fill is not None)

    def picture(self, area: Area, png: bytes | None) -> None:
        """Draws a picture as large as fits `area`. None, or one that is unreadable, is skipped."""
        if png:
            self.stamp(Pen._draw_picture, area, png)

    def stamp(self, draw: Callable[["Pen", *Arguments], object], *arguments: *Arguments) -> None:
        """Calls `draw(pen, *arguments)` the first time, and afterwards repeats what it drew.

        The drawing is stored in the file once, which keeps hundreds of sheets quick and small.
        """
        key = draw, arguments
        if key not in self._stamps:
            self._stamps[key] = uuid.uuid4().hex
            self.canvas.beginForm(self._stamps[key], *ANY_PAGE)
            draw(self, *arguments)
            self.canvas.endForm()
        self.canvas.doForm(self._stamps[key])

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1, *, turn: float = 0) -> Iterator[None]:
        """Puts the origin at (x, y) for a while, with a `turn` in degrees anticlockwise.

        A `scale` of -1 turns everything upside down.
        """
        self.canvas.saveState()
        self.canvas.transform(scale, 0, 0, scale, *_at(x, y))
        if turn:
            self.canvas.rotate(turn)
        yield
        self.canvas.restoreState()

    def _ink(self, weight: float, grey: float, fill: float | None = None) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.setStrokeGray(grey)
        if fill is not None:
            self.canvas.setFillGray(fill)

    def _draw_picture(self, area: Area, png: bytes) -> None:
        place = *_at(area.x, area.bottom), area.width * mm, area.height * mm
        with suppress(OSError, ValueError, SyntaxError):
            image = ImageReader(io.BytesIO(png))
            self.canvas.drawImage(image, *place, mask="auto", preserveAspectRatio=True)


# Draws something inside the area that it is given.
Draw = Callable[[Pen, Area], object]


def _at(x: float, y: float) -> tuple[float, float]:
    return x * mm, -y * mm
