"""What a draw gave: its bracket, its groups, or its matches."""

from PySide6.QtWidgets import QStackedWidget

from sueca_torneio.language import _
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.bracket_view import BracketView
from sueca_torneio.ui.kit.table_view import DataTableView
from sueca_torneio.views.data_table import DataTable, without_empty_columns
from sueca_torneio.views.results.bracket import trees
from sueca_torneio.views.results.draws import groups_table
from sueca_torneio.views.results.fixtures import matches_table


class Drawn(QStackedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bracket, self.list = BracketView(), DataTableView(_("Draw"))
        self.addWidget(self.bracket)
        self.addWidget(self.list)

    def show_last_draw(self, snapshot: Snapshot) -> None:
        stage = snapshot.stages[-1]
        if stage.plan.has_tree:
            self.bracket.show_trees(trees(snapshot, stage.number))
            self.setCurrentWidget(self.bracket)
        elif stage.plan.is_divided:
            self.show_table(groups_table(snapshot, stage))
        else:
            draw = stage.layout.draws[-1]
            own = (state for state in stage.matches if state.match.draw == draw.id)
            self.show_table(matches_table(snapshot, "", own))

    def show_table(self, table: DataTable) -> None:
        self.list.show_table(without_empty_columns(table))
        self.setCurrentWidget(self.list)
