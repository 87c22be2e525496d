"""Shows a list of players as it was read, before anybody is entered."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from sueca_torneio.individuals.operations import players
from sueca_torneio.language import Refusal, _, ngettext
from sueca_torneio.lists import grid_from_text
from sueca_torneio.lists.grid import Grid
from sueca_torneio.lists.players import read_players
from sueca_torneio.ui.individuals.session import IndividualsSession
from sueca_torneio.ui.kit.boxes import showing_problems
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.layout import row
from sueca_torneio.ui.kit.panels import Notice
from sueca_torneio.ui.kit.table_view import DataTableView
from sueca_torneio.ui.pairs.list_box import ListBox
from sueca_torneio.ui.pairs.sources import read_grid
from sueca_torneio.views.data_table import Column, DataTable, Row, without_empty_columns
from sueca_torneio.views.individuals.players import known_already
from sueca_torneio.views.regulation.words import club_heading

_MOST_REMARKS = 4


def import_players(parent: QWidget, session: IndividualsSession, source: Path | str) -> None:
    """Reads a file or a text, and opens its preview."""
    with showing_problems(parent):
        if grid := read_grid(parent, source):
            text = source if isinstance(source, str) else grid.message or None
            PlayerListDialog(parent, session, grid, text).run()


class PlayerListDialog(Dialog):
    """The players that a list gives, beside its `text` to mend; None for a file with columns."""

    def __init__(
        self, parent: QWidget, session: IndividualsSession, grid: Grid, text: str | None
    ) -> None:
        super().__init__(parent, _("Import a list"), _("Import"), width=960, height=640)
        self._session = session
        how = _("Paste the list here with Ctrl+V, or type one name on each line.")
        self._box, self._read = ListBox(text or "", how), DataTableView(_("Players"))
        self._summary, self._remarks = Notice(), Notice()
        self.add(self._summary, (row((self._box, 2), (self._read, 3)), 1), self._remarks)
        self._box.setVisible(text is not None)
        self._box.edited.connect(lambda: self.attempt(self._read_box))
        self._show(grid)
        (self.confirm_button if self._parsed.applications else self._box).setFocus()

    def submit(self) -> None:
        """Enters those who are not on the list yet. Refuses while the list has a problem."""
        self._box.catch_up()
        for problem in self._parsed.problems:
            raise Refusal(problem.text)
        new = players.not_yet_registered(self._session.snapshot, self._parsed.applications)
        self._session.do(players.register, new)

    def _read_box(self) -> None:
        self._show(grid_from_text(""))  # which stays if the text is refused
        self._show(grid_from_text(self._box.toPlainText()))

    def _show(self, grid: Grid) -> None:
        self._parsed = parsed = read_players(grid)
        snapshot = self._session.snapshot
        new = players.not_yet_registered(snapshot, parsed.applications)
        club = club_heading(snapshot.regulation.shared.words)
        columns = Column(_("Player"), grows=True), *map(Column, (club, _("Telephone"), _("Paid")))
        rows = tuple(Row((each.name, each.club, each.phone, "✓" * each.paid)) for each in new)
        self._read.show_table(without_empty_columns(DataTable(_("Players"), columns, rows)))
        entered = ngettext(
            "{count} player will be entered.", "{count} players will be entered.", len(new)
        ).format(count=len(new))
        known = len(parsed.applications) - len(new)
        self._summary.say(f"{entered} {known_already(known)}" if known else entered)
        remarks = (parsed.problems or parsed.warnings)[:_MOST_REMARKS]
        tell = self._remarks.warn if parsed.problems else self._remarks.say
        tell("\n".join(each.text for each in remarks) if grid.rows else "")
