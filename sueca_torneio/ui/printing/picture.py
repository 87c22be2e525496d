"""The podium or the standings as a picture, for the festival's social page."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QImageWriter, QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.records import Picture, PictureUse
from sueca_torneio.reports.saving import save_whole
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import Choice
from sueca_torneio.ui.kit.files import choose_destination
from sueca_torneio.ui.kit.theme import Colour
from sueca_torneio.views import names
from sueca_torneio.views.data_table import DataTable, cell_text
from sueca_torneio.views.progress import event_dates
from sueca_torneio.views.results.measures import MeasureText, first_measure
from sueca_torneio.views.results.standings import podiums, stage_tables

_SIDE, _MARGIN, _TOP, _FOOT = 1080, 60, 300, 90
_MOST_ROWS = 16
_SHOWN = 400
_MEDALS = {1: "#e3b93c", 2: "#c9ced1", 3: "#d39a62"}
_MIDDLE, _LEFT = Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignLeft


class Line(NamedTuple):
    """One place in a picture: whose it is, a remark in smaller type, and its figure."""

    place: int | None
    title: str
    remark: str = ""
    figure: str = ""


class Subject(NamedTuple):
    """What one picture shows: a podium, with medals, or a table of standings."""

    title: str
    lines: Sequence[Line]
    medals: bool = False


def save_picture(parent: QWidget | None, snapshot: Snapshot) -> None:
    """Opens the dialog that chooses and saves a picture, or says why there is none yet."""
    with showing_problems(parent):
        _PictureDialog(parent, snapshot, subjects(snapshot)).run()


def subjects(snapshot: Snapshot) -> list[Subject]:
    """Returns the podiums, and then each table of standings from the last stage back.

    Refuses before the first draw.
    """
    found = []
    for tier, placings in podiums(snapshot):
        pairs = ((place, snapshot.pairs[number]) for place, number in placings)
        lines = [
            Line(place, pair.title, names.dotted(pair.players if pair.name else "", pair.club))
            for place, pair in pairs
        ]
        found.append(Subject(names.dotted(_("Podium"), tier), lines, medals=True))
    for stage in reversed(snapshot.stages):
        measure = first_measure(snapshot.regulation, stage.plan)
        found += (_standings(table, measure) for table in stage_tables(snapshot, stage.number))
    if not found:
        raise Refusal(_("There are no standings to show yet; make the draw first."))
    return [subject for subject in found if subject.lines]


def draw_picture(snapshot: Snapshot, subject: Subject) -> QImage:
    """Draws `subject` on a square picture, or on a taller one if it has many lines."""
    lines, event = subject.lines, snapshot.event
    height = max(_SIDE, _TOP + _FOOT + 60 * len(lines))
    step = min((height - _TOP - _FOOT) // len(lines), 220 if subject.medals else 130)
    image = QImage(_SIDE, height, QImage.Format.Format_RGB32)
    image.fill(QColor(Colour.DEEP))
    with QPainter(image) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        left = _MARGIN + _draw_logo(painter, snapshot)
        width, white = _SIDE - _MARGIN - left, Colour.CARD
        align = _MIDDLE if left == _MARGIN else _LEFT
        _write(painter, QRect(left, 45, width, 110), event.name, 56, white, align, bold=True)
        details = names.dotted(event_dates(snapshot), event.place)
        _write(painter, QRect(left, 155, width, 40), details, 30, white, align)
        title = QRect(_MARGIN, 215, _SIDE - 2 * _MARGIN, 65)
        _write(painter, title, subject.title, 46, _MEDALS[1], _MIDDLE, bold=True)
        top = _TOP + (height - _TOP - _FOOT - step * len(lines)) // 2
        for index, line in enumerate(lines):
            card = QRect(_MARGIN, top + index * step, _SIDE - 2 * _MARGIN, step - step // 9)
            _draw_line(painter, card, line, subject.medals)
        foot = QRect(_MARGIN, height - _FOOT + 10, _SIDE - 2 * _MARGIN, 55)
        _write(painter, foot, f"♠  ♥   {event.organiser}   ♣  ♦", 30, white, _MIDDLE)
    return image


class _PictureDialog(Dialog):
    def __init__(self, parent: QWidget | None, snapshot: Snapshot, listed: list[Subject]) -> None:
        super().__init__(parent, _("Picture to share"), _("Save picture…"))
        self._snapshot = snapshot
        self._subject = Choice((subject, subject.title) for subject in listed)
        self._subject.setAccessibleName(_("What the picture shows"))
        self._shown = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._shown.setAccessibleName(_("Preview"))
        self.add(self._subject, self._shown)
        self._subject.changed.connect(self._redraw)
        self._redraw()

    def accept(self) -> None:
        self.attempt(self._save)

    def _redraw(self) -> None:
        self._image = draw_picture(self._snapshot, self._subject.value())
        small = self._image.scaledToHeight(_SHOWN, Qt.TransformationMode.SmoothTransformation)
        self._shown.setPixmap(QPixmap.fromImage(small))

    def _save(self) -> None:
        name = f"{self._subject.value().title} - {self._snapshot.event.name}"
        if path := choose_destination(self, self.windowTitle(), _("PNG picture"), name, ".png"):
            png = QBuffer()
            QImageWriter(png, b"png").write(self._image)
            save_whole(path, bytes(png.data().data()))
            self.done(Dialog.DialogCode.Accepted)


def _standings(table: DataTable, measure: MeasureText) -> Subject:
    """Takes a table's first places, with the measure that ranks it or each pair's situation."""
    headings = [column.heading for column in table.columns]
    lines = []
    for row in table.rows[:_MOST_ROWS]:
        cells, place = dict(zip(headings, row.cells, strict=True)), row.cells[0]
        figure = cells.get(measure.head)
        lines.append(
            Line(
                place if isinstance(place, int) else None,
                cell_text(row.cells[2]),
                cell_text(cells.get(_("Situation"))),
                measure.amount(figure) if isinstance(figure, int) else "",
            )
        )
    # Pairs that are still in a bracket are in no order, so some of them are not "the first".
    part = (
        _("first {count}") if all(line.place for line in lines) else _("{count} of {total} pairs")
    )
    cut = part.format(count=len(lines), total=len(table.rows)) if table.rows[_MOST_ROWS:] else ""
    return Subject(names.dotted(table.title, cut), lines)


def _draw_logo(painter: QPainter, snapshot: Snapshot) -> int:
    """Draws the logo, if there is one, and returns the width that it takes."""
    logos = (each for each in snapshot.ledger.all(Picture) if each.use is PictureUse.LOGO)
    logo = next((QImage.fromData(each.png) for each in logos), QImage())
    if logo.isNull():
        return 0
    card = QRect(_MARGIN, 45, 150, 150)
    _draw_card(painter, card, Colour.CARD, 16)
    place = QRect(card.topLeft(), logo.size().scaled(126, 126, Qt.AspectRatioMode.KeepAspectRatio))
    place.moveCenter(card.center())
    painter.drawImage(place, logo)
    return card.width() + 30


def _draw_line(painter: QPainter, card: QRect, line: Line, medals: bool) -> None:
    height = card.height()
    _draw_card(painter, card, Colour.CARD, min(height // 5, 20))
    badge = QRect(card.x() + 20, card.y() + height // 8, max(height * 3 // 4, 70), height * 3 // 4)
    if medals and line.place:
        _draw_card(painter, badge, _MEDALS[line.place], height * 3 // 8)
    size = min(height * 3 // 5, 60 if medals else 44)
    place = names.place_label(line.place) if line.place else "–"
    _write(painter, badge, place, size, Colour.INK, _MIDDLE, bold=True)
    text = card.adjusted(badge.width() + 45, 4, -25, -4)
    if line.figure:
        figure = text.adjusted(text.width() - 200, 0, 0, 0)
        _write(
            painter, figure, line.figure, size * 4 // 5, Colour.BAIZE, Qt.AlignmentFlag.AlignRight
        )
        text.setRight(figure.left() - 10)
    if line.remark and not medals:
        remark = text.adjusted(text.width() * 3 // 5, 0, 0, 0)
        _write(
            painter, remark, line.remark, size * 3 // 5, Colour.BAIZE, Qt.AlignmentFlag.AlignRight
        )
        text.setRight(remark.left() - 10)
    elif line.remark:
        under = text.adjusted(0, text.height() * 3 // 5, 0, -text.height() // 10)
        _write(painter, under, line.remark, size * 11 // 20, Colour.MUTED, _LEFT)
        text = text.adjusted(0, text.height() // 10, 0, -text.height() * 2 // 5)
    _write(painter, text, line.title, size, Colour.INK, _LEFT, bold=True)


def _draw_card(painter: QPainter, area: QRect, colour: str, radius: int) -> None:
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
    """Writes `text` in the largest type, up to `size` pixels, that keeps it inside `area`."""
    flags = (align | Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextWordWrap
    font = QFont(painter.font())
    font.setBold(bold)
    for pixels in range(size, 7, -1):
        font.setPixelSize(pixels)
        needed = QFontMetrics(font).boundingRect(area, flags, text)
        if needed.width() <= area.width() and needed.height() <= area.height():
            break
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(area, flags, text)
