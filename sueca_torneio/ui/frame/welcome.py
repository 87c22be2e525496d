"""What the window shows while no tournament is open."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from sueca_torneio.language import LANGUAGES, _, current_language
from sueca_torneio.ui.frame.menus import Commands
from sueca_torneio.ui.kit.buttons import Look, button
from sueca_torneio.ui.kit.icons import IconWidget
from sueca_torneio.ui.kit.layout import STRETCH, Item, column, row, scrolling
from sueca_torneio.ui.kit.panels import panel
from sueca_torneio.ui.kit.text import Style, heading, label, paragraph
from sueca_torneio.ui.kit.theme import Colour
from sueca_torneio.ui.preferences import recent_files


class Welcome(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._commands, self._paths = commands, recent_files()
        self._new = button(_("New tournament"), commands.new, Look.PRIMARY, icon="add", large=True)
        actions = column(
            self._new,
            button(_("Open a tournament"), commands.open, icon="open", large=True),
            button(_("Try a demonstration"), commands.demo, icon="play", large=True),
            button(_("Print blank scoresheets"), self._blank_sheets, icon="printing", large=True),
        )
        self.recent = QListWidget()
        self.recent.setAccessibleName(_("Recent tournaments"))
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.recent.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.recent.addItems([f"{path.stem}\n{path.parent}" for path in self._paths])
        self.recent.itemClicked.connect(self._open_recent)
        self.recent.itemActivated.connect(self._open_recent)
        recent: list[Item] = (
            [heading(_("Recent tournaments")), (self.recent, 6)] if self._paths else []
        )
        languages = [
            button(name, partial(commands.change_language, code), Look.QUIET)
            for code, name in LANGUAGES.items()
            if code != current_language()
        ]
        middle = column(STRETCH, actions, 12, *recent, STRETCH, row(STRETCH, *languages), margin=16)
        body = scrolling(row(STRETCH, (middle, 5), STRETCH))
        self.setLayout(row((_banner(), 2), (body, 3), gap=0))

    def showEvent(self, event: QShowEvent) -> None:
        self._new.setFocus()

    def _open_recent(self, item: QListWidgetItem) -> None:
        self._commands.open_path(self._paths[self.recent.row(item)])

    def _blank_sheets(self) -> None:
        from sueca_torneio.ui.printing.blank_sheets import print_blank_sheets

        print_blank_sheets(self)


def _banner() -> QWidget:
    name = label("Sueca Torneio", Style.FIGURE)
    motto = paragraph(_("From the entries to the podium. Everything is saved as you go."))
    for words in (name, motto):
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
    emblem = row(STRETCH, IconWidget("program", 132, Colour.CARD), STRETCH)
    return panel("baize", column(STRETCH, emblem, 8, name, motto, STRETCH, margin=32))
