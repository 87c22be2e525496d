"""The logo and the sponsors' logos: chosen from any picture, and kept as small PNGs."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPixmap
from PySide6.QtWidgets import QWidget

from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.records import Picture, PictureUse
from sueca_torneio.tournament.operations import event
from sueca_torneio.ui.frame.session import BaseSession
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.buttons import Look, button
from sueca_torneio.ui.kit.files import choose_file
from sueca_torneio.ui.kit.layout import Flow, boxed, column, refill, row
from sueca_torneio.ui.kit.text import Style, label
from sueca_torneio.ui.kit.theme import px
from sueca_torneio.ui.kit.worker import run_job

# Sharp at 300 dpi up to the size of a playing card, which is larger than any logo is printed.
_LARGEST = QSize(900, 900)
_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".svg")


def as_png(path: Path) -> bytes:
    """Reads any picture as a PNG small enough to keep. Refuses a file that is not one."""
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size = reader.size()
    drawing = reader.format().data() == b"svg"
    if size.isValid() and (drawing or size.boundedTo(_LARGEST) != size):
        fitted = size.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(fitted.expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull():
        sentence = _("{file} could not be read as a picture. Choose a PNG or JPEG file.")
        raise Refusal(sentence.format(file=path.name))
    plain = QImage.Format.Format_ARGB32 if image.hasAlphaChannel() else QImage.Format.Format_RGB32
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image.convertToFormat(plain))
    return bytes(buffer.data().data())


class Pictures(QWidget):
    """The pictures of one use, each with a button that removes it."""

    def __init__(self, session: BaseSession[Any], use: PictureUse) -> None:
        super().__init__()
        self._session, self._use = session, use
        logo = use is PictureUse.LOGO
        self._title = _("Logo") if logo else _("Sponsors")
        self._shown: list[Picture] = []
        self._thumbnails = column()
        verb = _("Choose the logo…") if logo else _("Add a sponsor…")
        self._add = button(verb, self._choose, Look.QUIET)
        top = row((label(self._title, Style.STRONG), 1), self._add)
        self.setLayout(column(top, self._thumbnails, gap=4))

    def refresh(self) -> None:
        """Shows the pictures as they are now."""
        every = self._session.snapshot.ledger.all(Picture)
        own = [picture for picture in every if picture.use is self._use]
        if own != self._shown:
            self._shown = own
            thumbnails = (self._thumbnail(picture, n) for n, picture in enumerate(own, 1))
            refill(self._thumbnails, Flow(*thumbnails))

    def _thumbnail(self, picture: Picture, number: int) -> QWidget:
        pixmap = QPixmap()
        pixmap.loadFromData(picture.png)
        shape, smooth = Qt.AspectRatioMode, Qt.TransformationMode.SmoothTransformation
        image = label()
        image.setPixmap(pixmap.scaled(px(110), px(56), shape.KeepAspectRatio, smooth))
        image.setAccessibleName(self._title)
        logo = self._use is PictureUse.LOGO
        tip = _("Remove the logo") if logo else _("Remove sponsor {number}").format(number=number)
        remove = button("", partial(self._remove, picture.id), Look.QUIET, icon="remove", tip=tip)
        return boxed(row(image, remove, gap=2))

    def _choose(self) -> None:
        if path := choose_file(self, self._title, _("Pictures"), *_SUFFIXES):
            with showing_problems(self):
                if png := run_job(self, _("Reading the picture…"), lambda _progress: as_png(path)):
                    self._session.do(event.add_picture, self._use, png)

    def _remove(self, picture: int) -> None:
        self._add.setFocus()
        self._session.attempt(self, event.remove_picture, picture)
