"""The picture on the big screen, at any size: its head, the slide, the message and the sponsors."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.ledger.records import Picture, PictureUse
from sueca_torneio.ui.hall.projector.calling import draw_calls
from sueca_torneio.ui.hall.projector.lettering import fill, write
from sueca_torneio.ui.hall.projector.slide_painter import draw_slide
from sueca_torneio.ui.hall.projector.slideshow import Slideshow
from sueca_torneio.ui.kit.theme import Colour
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align

_LEAST = QSizeF(1280, 720)
_MARGIN, _HEAD, _MESSAGE, _SPONSORS, _CLOCK = 32, 116, 64, 72, 260
_LOGO = QSize(480, 200)
LONGEST_MESSAGE = 80


class SlideView(QWidget):
    """A widget that paints a slideshow's present page, scaled to its own size."""

    def __init__(self, slideshow: Slideshow) -> None:
        super().__init__()
        self._slideshow = slideshow
        self._logos: dict[bytes, QPixmap] = {}
        self.setAccessibleName(_("Projector"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        slideshow.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / _LEAST.width(), self.height() / _LEAST.height())
        free = QRectF(0, 0, self.width() / scale, self.height() / scale)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(Colour.DEEP))
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            painter.scale(scale, scale)
            if logos := self._sponsors():
                _draw_logos(painter, _take_foot(free, _SPONSORS), logos)
            if message := self._slideshow.message:
                band = _take_foot(free, _MESSAGE)
                fill(painter, band, Colour.BRASS, 0)
                band.adjust(_MARGIN, 0, -_MARGIN, 0)
                write(painter, band, message, 42, Colour.INK, Align.CENTRE, bold=True)
            free.adjust(_MARGIN, 10, -_MARGIN, -14)
            self._draw_head(painter, QRectF(free.left(), free.top(), free.width(), _HEAD))
            free.setTop(free.top() + _HEAD)
            if calls := self._slideshow.calls.shown:
                draw_calls(painter, free, self._slideshow.snapshot, calls)
            elif slide := self._slideshow.slide:
                draw_slide(painter, free, slide)
            else:
                name = self._slideshow.snapshot.event.name
                write(painter, free, name, 84, align=Align.CENTRE, bold=True)

    def _draw_head(self, painter: QPainter, area: QRectF) -> None:
        slideshow, clock = self._slideshow, self._slideshow.clock
        if clock.in_use:
            face = QRectF(area.right() - _CLOCK, area.top() + 6, _CLOCK, area.height() - 20)
            fill(painter, face, Colour.RED if clock.run_out else Colour.CARD, 12)
            colour = Colour.CARD if clock.run_out else Colour.DEEP
            write(painter, face, clock.text(), 76, colour, Align.CENTRE, bold=True)
            area.setRight(face.left() - 20)
        if not (slideshow.slide or slideshow.calls.shown):
            return
        band = area.adjusted(0.58 * area.width(), 0, 0, 42 - _HEAD)
        taken = write(painter, band, slideshow.outlook, 26, Colour.BRASS, Align.RIGHT) + 20
        above = names.dotted(slideshow.snapshot.event.name, slideshow.deck.situation())
        write(painter, area.adjusted(0, 0, -taken, 42 - _HEAD), above, 28, Colour.SELECTED)
        area.adjust(0, 42, 0, -10)
        if slideshow.calls.shown or not slideshow.slide:
            write(painter, area, _("To your table, please"), 54, bold=True)
            return
        if len(slideshow.slides) > 1:
            folio = f"{slideshow.page + 1}/{len(slideshow.slides)}"
            taken = write(painter, area, folio, 32, Colour.SELECTED, Align.RIGHT)
            area.setRight(area.right() - taken - 20)
        write(painter, area, slideshow.slide.title, 54, bold=True)

    def _sponsors(self) -> list[QPixmap]:
        pictures = self._slideshow.snapshot.ledger.all(Picture)
        wanted = [picture.png for picture in pictures if picture.use is PictureUse.SPONSOR]
        self._logos = {
            png: self._logos[png] if png in self._logos else _logo(png) for png in wanted
        }
        return [logo for logo in self._logos.values() if not logo.isNull()]


def _take_foot(free: QRectF, height: float) -> QRectF:
    free.setBottom(free.bottom() - height)
    return QRectF(free.left(), free.bottom(), free.width(), height)


def _logo(png: bytes) -> QPixmap:
    whole = QPixmap()
    if not whole.loadFromData(png):
        return whole
    keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    return whole.scaled(_LOGO, keep, smooth)


def _draw_logos(painter: QPainter, band: QRectF, logos: list[QPixmap]) -> None:
    fill(painter, band, Colour.CARD, 0)
    pitch = min(band.width() / len(logos), 220)
    room = QSizeF(pitch - 16, band.height() - 12)
    for index, logo in enumerate(logos):
        place = QRectF()
        place.setSize(QSizeF(logo.size()).scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(band.center())
        place.translate((index - (len(logos) - 1) / 2) * pitch, 0)
        painter.drawPixmap(place, logo, QRectF(logo.rect()))
