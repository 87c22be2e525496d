"""The organiser's manual, from resources/manual. It needs no browser and no internet."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextCursor, QTextDocument, QTextTable
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from sueca_torneio.language import _
from sueca_torneio.language.resources import resource
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.layout import row
from sueca_torneio.ui.kit.theme import px

_PICTURE_WIDTH = 760


def chapters() -> list[Path]:
    """Lists the manual's Markdown files, in order."""
    return sorted(resource("manual").glob("*.md"))


class Manual(Dialog):
    """A dialog with the list of chapters, and the chosen one to read or print."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("Manual"), width=1120, height=720)
        self._texts = [path.read_text(encoding="utf-8") for path in chapters()]
        self.contents, self.page = QListWidget(), _Page()
        self.contents.setAccessibleName(_("Chapters"))
        self.contents.addItems([text.splitlines()[0].removeprefix("# ") for text in self._texts])
        self.contents.setFixedWidth(px(220))
        self.page.setAccessibleName(_("Manual"))
        self.add((row(self.contents, (self.page, 1)), 1))
        self.add_button(_("Print this chapter…"), self._print)
        self.contents.currentRowChanged.connect(self._show)
        self.contents.setCurrentRow(0)

    def _show(self, index: int) -> None:
        self.page.setMarkdown(self._texts[index])
        _give_air(self.page.document())

    def _print(self) -> None:
        printer = QPrinter()
        if QPrintDialog(printer, self).exec():
            self.page.print_(printer)


class _Page(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """Fits a picture to the page; Qt would leave it whole, or shrink it roughly."""
        picture = QImage(str(resource("manual", QUrl(name).fileName())))
        ratio, room = self.devicePixelRatioF(), self.screen().availableSize().width() - px(380)
        width = min(px(_PICTURE_WIDTH), room, picture.width())
        fitted = picture.scaledToWidth(
            round(width * ratio), Qt.TransformationMode.SmoothTransformation
        )
        fitted.setDevicePixelRatio(ratio)
        return fitted


def _give_air(document: QTextDocument) -> None:
    document.setDocumentMargin(16)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            look = frame.format()
            look.setCellPadding(6)
            look.setBottomMargin(10)
            frame.setFormat(look)
    block = document.begin().next()
    while block.isValid():
        spacing = block.blockFormat()
        if not QTextCursor(block).currentTable() and not block.textList():
            spacing.setTopMargin(24 if spacing.headingLevel() else 12)
            QTextCursor(block).setBlockFormat(spacing)
        block = block.next()
