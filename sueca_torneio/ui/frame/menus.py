"""The menu bar."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from sueca_torneio.language import LANGUAGES, _, current_language
from sueca_torneio.ui.frame import help, opening
from sueca_torneio.ui.frame.undo_key import UndoKey
from sueca_torneio.ui.frame.workspace import Workspace
from sueca_torneio.ui.kit.buttons import Callback, add_action
from sueca_torneio.ui.kit.files import open_outside
from sueca_torneio.ui.kit.text import literal
from sueca_torneio.ui.kit.theme import ZOOMS, apply_theme, zoom
from sueca_torneio.ui.preferences import recent_files, remember
from sueca_torneio.views.history.lines import describe_change

_LONGEST_UNDO = 90


@dataclass(frozen=True, slots=True)
class Commands:
    """What the menus and the welcome can ask of the main window."""

    new: Callback
    open: Callback
    open_path: Callable[[Path], None]
    demo: Callback
    close: Callback
    change_language: Callable[[str], None]


class Menus(QMenuBar):
    def __init__(self, commands: Commands, workspace: Workspace | None) -> None:
        super().__init__()
        self._commands, self._workspace = commands, workspace
        self._fill_file(self.addMenu(_("File")))
        if workspace:
            edit = self.addMenu(_("Edit"))
            self.undo_action = add_action(edit, "", workspace.undo, "Ctrl+Z")
            workspace.session.changed.connect(self._name_undo)
            self._name_undo()
            UndoKey(self)
        self._fill_view(self.addMenu(_("View")))
        menu = self.addMenu(_("Help"))
        add_action(menu, _("Manual"), lambda: help.open_manual(self), "F1")
        add_action(menu, _("About Sueca Torneio"), lambda: help.about(self))

    def _fill_file(self, menu: QMenu) -> None:
        commands, workspace = self._commands, self._workspace
        add_action(menu, _("New tournament…"), commands.new, "Ctrl+N")
        add_action(menu, _("Open…"), commands.open, "Ctrl+O")
        self._recent = menu.addMenu(_("Recent tournaments"))
        menu.aboutToShow.connect(self._list_recent)
        if workspace:
            session = workspace.session
            menu.addSeparator()
            add_action(menu, _("Save a copy…"), lambda: opening.save_copy(self, session))
            add_action(menu, _("Backups…"), self._show_backups)
            add_action(menu, _("Show the folder"), lambda: open_outside(session.desk.path.parent))
            menu.addSeparator()
            add_action(menu, _("Print this round"), session.round_papers_wanted.emit, "Ctrl+P")
            add_action(menu, _("Export to Excel…"), lambda: workspace.printing().export_workbook())
            menu.addSeparator()
            add_action(menu, _("Close the tournament"), commands.close, "Ctrl+W")
        add_action(menu, _("Quit"), lambda: self.window().close(), "Ctrl+Q")

    def _fill_view(self, menu: QMenu) -> None:
        keys = QKeySequence.StandardKey
        add_action(menu, _("Larger"), partial(_step_zoom, 1), keys.ZoomIn, "Ctrl+=")
        add_action(menu, _("Smaller"), partial(_step_zoom, -1), keys.ZoomOut)
        add_action(menu, _("Usual size"), partial(_set_zoom, 100), "Ctrl+0")
        menu.addSeparator()
        for code, name in LANGUAGES.items():
            action = add_action(menu, name, partial(self._commands.change_language, code))
            action.setCheckable(True)
            action.setChecked(code == current_language())

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in recent_files():
            add_action(self._recent, str(path), partial(self._commands.open_path, path))
        self._recent.setEnabled(not self._recent.isEmpty())

    def _name_undo(self) -> None:
        assert self._workspace
        session = self._workspace.session
        change = session.desk.undoable()
        text = _("Undo")
        if change:
            text = _("Undo: {action}").format(action=describe_change(session.snapshot, change))
        self.undo_action.setText(literal(text[:_LONGEST_UNDO]))
        self.undo_action.setEnabled(change is not None)

    def _show_backups(self) -> None:
        from sueca_torneio.ui.history.backups import BackupsDialog

        assert self._workspace
        BackupsDialog(self, self._workspace.session).run()


def _step_zoom(step: int) -> None:
    _set_zoom(ZOOMS[min(max(ZOOMS.index(zoom()) + step, 0), len(ZOOMS) - 1)])


def _set_zoom(percent: int) -> None:
    apply_theme(percent)
    remember(zoom=percent)
