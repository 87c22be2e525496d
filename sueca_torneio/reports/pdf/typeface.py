"""The one typeface, and fitting people's text into a given room.

Lengths are in millimetres and type sizes in points, here and in all of `reports`.
"""

from functools import cache, lru_cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from sueca_torneio.language.resources import resource

POINT = 25.4 / 72
LEADING = 1.18
_SMALLEST = 3.0
_ONE_LINE_SHRINK = 0.8
_MISSING = "□"
_JOINERS = "\u200c\u200d\ufe0e\ufe0f"


@cache
def font(bold: bool) -> TTFont:
    name = "LiberationSans-Bold" if bold else "LiberationSans-Regular"
    loaded = TTFont(name, str(resource("fonts", f"{name}.ttf")))
    pdfmetrics.registerFont(loaded)
    return loaded


@cache
def _widths(bold: bool) -> dict[str, float]:
    widths = font(bold).face.charWidths
    return {chr(code): width * POINT / 1000 for code, width in widths.items() if code >= ord(" ")}


def printable(text: str) -> str:
    """A letter that the typeface lacks, such as an emoji, becomes an empty square."""
    known = _widths(False)
    if known.keys() >= set(text):
        return text
    shown = (" " if each.isspace() else each for each in text if each not in _JOINERS)
    return "".join(each if each in known else _MISSING for each in shown)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return size * _unit_width(text, bold)


@lru_cache(maxsize=2**15)
def _unit_width(text: str, bold: bool) -> float:
    widths = _widths(bold)
    return sum([widths.get(letter, POINT) for letter in printable(text)])


def line_height(size: float) -> float:
    return size * LEADING * POINT


def wrap(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    """Breaks at spaces; a word is broken only if it is longer than a line."""
    if text_width(text, size, bold) <= width:
        return [text]
    lines: list[str] = []
    line, used, space = "", 0.0, text_width(" ", size, bold)
    for word in text.split():
        length = text_width(word, size, bold)
        if line and used + space + length <= width:
            line, used = f"{line} {word}", used + space + length
            continue
        if line:
            lines.append(line)
        *whole, line = _broken(word, width, size, bold) if length > width else [word]
        lines += whole
        used = text_width(line, size, bold)
    return [*lines, line]


def fit(
    text: str, width: float, height: float, size: float, bold: bool = False
) -> tuple[list[str], float]:
    """The lines, and the largest size up to `size` at which they fit."""
    size = min(size, height / line_height(1))
    length = text_width(text, size, bold)
    if length <= width:
        return [text], size
    on_one_line = size * width / length
    if on_one_line >= size * _ONE_LINE_SHRINK:
        return [text], on_one_line
    longest = max(text_width(word, size, bold) for word in text.split() or [text])
    size *= min(1, max(width / longest, 0.5))
    while size > on_one_line:
        lines, most = wrap(text, width + 1e-6, size, bold), int(height / line_height(size))
        if len(lines) <= most:
            return lines, size
        if size <= _SMALLEST:
            return [*lines[: max(most, 1) - 1], lines[max(most, 1) - 1][:-2] + "…"], size
        size = max(size * 0.93, _SMALLEST)
    return [text], on_one_line


def _broken(word: str, width: float, size: float, bold: bool) -> list[str]:
    pieces, used = [""], 0.0
    for letter in word:
        length = text_width(letter, size, bold)
        if pieces[-1] and used + length > width:
            pieces.append("")
            used = 0
        pieces[-1] += letter
        used += length
    return pieces
