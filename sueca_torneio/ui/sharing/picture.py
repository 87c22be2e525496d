"""Paints one picture of a post, in the sizes that Facebook and Instagram show uncropped."""

from PySide6.QtCore import QBuffer, QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QImageWriter, QPainter

from sueca_torneio.language.text import dotted
from sueca_torneio.ui.kit.painting import CENTRE, LEFT, RIGHT
from sueca_torneio.ui.kit.theme import Colour, font
from sueca_torneio.ui.sharing.sheets import Sheet
from sueca_torneio.views.sharing.post import Meeting, Mention, Place, Post, Topic

_WIDTH, _TALLEST = 1080, 1350
_MARGIN, _TOP, _FOOT = 48, 304, 84
_INNER = _WIDTH - 2 * _MARGIN
_EASY_ROW, _TALL_ROW, _PODIUM_ROW = 78, 124, 210
_HEADS, _COUNT, _FIGURE = 36, 58, 150  # the height of the columns' heads, and their widths
_GOLD = "#e3b93c"
_MEDALS: dict[int | None, str] = {1: _GOLD, 2: "#c9ced1", 3: "#d39a62"}


def draw_picture(post: Post, sheet: Sheet) -> QImage:
    """Draws a sheet under the event's name and logo: square, or up to 4:5 if it has many rows."""
    section, count = sheet.section, len(sheet.rows)
    podium = section.topic is Topic.PODIUM
    # Beside a group's heading, the columns' heads need no line of their own.
    heads = _HEADS if section.heads and not isinstance(sheet.rows[0], str) else 0
    needed = _TOP + _FOOT + heads + count * (_TALL_ROW if podium else _EASY_ROW)
    height = min(max(_WIDTH, needed), _TALLEST)
    room = height - _TOP - _FOOT - heads
    step = min(room // count, _PODIUM_ROW if podium or count <= 2 else _TALL_ROW)
    top = _TOP + heads + (room - step * count) // 3
    image = QImage(_WIDTH, height, QImage.Format.Format_RGB32)
    image.fill(QColor(Colour.DEEP))
    with QPainter(image) as painter:
        hints = QPainter.RenderHint
        painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
        _draw_head(painter, post, sheet)
        if heads:
            above = QRect(_MARGIN, top - heads, _INNER, heads)
            _draw_counts(painter, above, section.heads, Colour.CARD)
        for index, row in enumerate(sheet.rows):
            card = QRect(_MARGIN, top + index * step, _INNER, step - max(step // 10, 6))
            match row:
                case str():
                    _write(painter, card, row, 34, _GOLD, LEFT, bold=True)
                    _draw_counts(painter, card, section.heads, Colour.CARD)
                case Meeting():
                    _draw_meeting(painter, card, row)
                case Place():
                    _draw_place(painter, card, row, podium)
                case Mention():
                    _draw_mention(painter, card, row)
        foot = QRect(_MARGIN, height - _FOOT + 12, _INNER, 52)
        _write(painter, foot, f"♠  ♥   {post.organiser}   ♣  ♦", 28, Colour.SELECTED, CENTRE)
    return image


def png_of(image: QImage) -> bytes:
    """Returns a picture as the contents of a PNG file."""
    png = QBuffer()
    QImageWriter(png, b"png").write(image)
    return bytes(png.data().data())


def _draw_head(painter: QPainter, post: Post, sheet: Sheet) -> None:
    painter.fillRect(0, 0, _WIDTH, 176, QColor(Colour.BAIZE))
    painter.fillRect(0, 176, _WIDTH, 4, QColor(_GOLD))
    words, align = QRect(_MARGIN, 18, _INNER, 140), CENTRE
    if not (logo := QImage.fromData(post.logo)).isNull():
        size = logo.size().scaled(240, 116, Qt.AspectRatioMode.KeepAspectRatio)
        card = QRect(_MARGIN, 20, max(size.width(), 116) + 20, 136)
        _draw_card(painter, card, Colour.CARD)
        place = QRect(card.topLeft(), size)
        place.moveCenter(card.center())
        smooth = Qt.TransformationMode.SmoothTransformation
        painter.drawImage(place, logo.scaled(size, mode=smooth))
        words.setLeft(card.right() + 28)
        align = LEFT
    if post.details:
        _write(painter, words.adjusted(0, 100, 0, 0), post.details, 28, Colour.SELECTED, align)
        words.setHeight(100)
    _write(painter, words, post.event, 46, Colour.CARD, align, bold=True)
    section = sheet.section
    title = QRect(_MARGIN, 196, _INNER, 56 if section.subtitle else 92)
    _write(painter, title, dotted(section.title, sheet.part), 48, _GOLD, CENTRE, bold=True)
    _write(painter, QRect(_MARGIN, 252, _INNER, 36), section.subtitle, 30, Colour.CARD, CENTRE)


def _draw_meeting(painter: QPainter, card: QRect, line: Meeting) -> None:
    _draw_card(painter, card, Colour.CARD)
    size = 40 if card.height() > _TALL_ROW else min(card.height() * 3 // 5, 30)
    width = 230 if len(line.score) > 7 or len(line.note) > 14 else 170
    middle = QRect(0, 0, width if line.score or line.note else 70, min(card.height() - 8, 76))
    middle.moveCenter(card.center())
    _draw_card(painter, middle, Colour.BAIZE if line.score else Colour.TINT)
    ink = Colour.CARD if line.score else Colour.BAIZE
    score = middle.adjusted(8, 0, -8, 0)
    if line.note and line.score:
        score = _draw_under(painter, score, line.note, size * 3 // 5, ink, CENTRE)
    said = line.score or line.note or "×"
    _write(painter, score, said, 24 if said == line.note else size + 8, ink, CENTRE, bold=True)
    first, second = card.adjusted(16, 2, 0, -2), card.adjusted(0, 2, -16, -2)
    first.setRight(middle.left() - 16)
    second.setLeft(middle.right() + 16)
    for side, (area, name, align) in enumerate(
        ((first, line.first, RIGHT), (second, line.second, LEFT))
    ):
        lost = line.winner == 1 - side
        _write(
            painter, area, name, size, Colour.MUTED if lost else Colour.INK, align, bold=not lost
        )


def _draw_place(painter: QPainter, card: QRect, line: Place, podium: bool) -> None:
    _draw_card(painter, card, Colour.CARD)
    size = min(card.height() * 3 // 5, 44 if podium else 34)
    side = min(card.height() * 3 // 4, 130)
    badge = QRect(card.x() + 16, card.center().y() - side // 2 + 1, max(side, 84), side)
    medal = podium and line.place in _MEDALS
    _draw_card(painter, badge, _MEDALS[line.place] if medal else Colour.TINT, side // 2)
    _write(painter, badge, line.ordinal or "–", size * 9 // 10, Colour.INK, CENTRE, bold=True)
    text = card.adjusted(badge.width() + 36, 2, -20, -2)
    if line.figure:
        figure = text.adjusted(text.width() - _FIGURE + 30, 0, 0, 0)
        _write(painter, figure, line.figure, min(size, 36), Colour.BAIZE, RIGHT, bold=True)
        text.setRight(card.right() - _FIGURE - _COUNT * len(line.counts))
    _draw_counts(painter, card, line.counts, Colour.MUTED)
    if line.prize:
        prize = text.adjusted(text.width() * 3 // 4, 0, 0, 0)
        _write(painter, prize, line.prize, 28, Colour.BAIZE, RIGHT)
        text.setRight(prize.left() - 24)
    if line.detail:
        spare = max(text.height() - 5 * size // 2, 0) // 2
        text.adjust(0, spare, 0, -spare)
        text = _draw_under(painter, text, line.detail, size * 3 // 5, Colour.MUTED, LEFT)
    _write(painter, text, line.name, size, Colour.INK, LEFT, bold=True)
    if line.line_below:
        painter.fillRect(card.x(), card.bottom() + 2, card.width(), 4, QColor(_GOLD))


def _draw_mention(painter: QPainter, card: QRect, line: Mention) -> None:
    _draw_card(painter, card, Colour.BAIZE)
    text = f"{line.label}: {line.text}"
    _write(painter, card.adjusted(16, 2, -16, -2), text, 30, Colour.CARD, CENTRE)


def _draw_counts(painter: QPainter, row: QRect, counts: tuple[str, ...], colour: str) -> None:
    for index, count in enumerate(reversed(counts), 1):
        cell = QRect(row.right() - _FIGURE - _COUNT * index, row.y(), _COUNT, row.height())
        _write(painter, cell, count, 28, colour, CENTRE)


def _draw_under(
    painter: QPainter, area: QRect, text: str, size: int, colour: str, align: Qt.AlignmentFlag
) -> QRect:
    """Writes in the lower part of an area, and returns the part above."""
    upper = area.height() * 3 // 5
    _write(painter, area.adjusted(0, upper, 0, 0), text, size, colour, align)
    return area.adjusted(0, 0, 0, upper - area.height())


def _draw_card(painter: QPainter, area: QRect, colour: str, radius: int = 12) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area, radius, radius)


def _write(
    painter: QPainter,
    area: QRect,
    text: str,
    size: int,
    colour: str,
    align: Qt.AlignmentFlag,
    *,
    bold: bool = False,
) -> None:
    """Writes `text` in the largest type, up to `size` pixels, that keeps it inside `area`.

    One line is preferred to two while it is nearly as large, and two players are parted at the
    stroke between them.
    """
    face = font(bold=bold)

    def fits(words: str, pixels: int, flags: int) -> bool:
        face.setPixelSize(pixels)
        needed = QFontMetrics(face).boundingRect(area, flags, words)
        return needed.width() <= area.width() and needed.height() <= area.height()

    parted, wrap = text.replace(" / ", " /\n", 1), int(align | Qt.TextFlag.TextWordWrap)
    ways = [(text, pixels, int(align)) for pixels in range(size, size * 7 // 8, -1)]
    if parted != text:
        ways += ((parted, pixels, int(align)) for pixels in range(size, size * 3 // 4, -1))
    ways += ((text, pixels, wrap) for pixels in range(size, 7, -1))
    words, _pixels, flags = next((way for way in ways if fits(*way)), ways[-1])
    painter.setFont(face)
    painter.setPen(QColor(colour))
    painter.drawText(area, flags, words)
