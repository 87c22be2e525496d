"""The history: when, who, what, before and after, and why."""

from sueca_torneio.language import _
from sueca_torneio.ledger.history import Author, AuthorKind, HistoryFilter
from sueca_torneio.ledger.records import Judge
from sueca_torneio.tournament.records import Match
from sueca_torneio.ui.history.backups import BackupsDialog
from sueca_torneio.ui.kit.buttons import button
from sueca_torneio.ui.kit.fields import Choice, number_field
from sueca_torneio.ui.kit.layout import STRETCH, column, row
from sueca_torneio.ui.kit.pair_picker import PairPicker
from sueca_torneio.ui.kit.panels import Notice
from sueca_torneio.ui.kit.table_view import DataTableView
from sueca_torneio.ui.kit.text import label
from sueca_torneio.ui.screen import Screen
from sueca_torneio.ui.session import Session
from sueca_torneio.views.data_table import cell_text
from sueca_torneio.views.history.lines import author_name, history_table

_LINES_AT_A_TIME = 100


class HistoryScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._limit = _LINES_AT_A_TIME
        self.match = number_field(0, 0, 0, least_means=_("All"))
        self.match.setAccessibleName(_("Match"))
        self.pair = PairPicker()
        self.author: Choice[Author | None] = Choice()
        self.author.setAccessibleName(_("Who"))
        self.lines, self.detail = DataTableView(_("History")), Notice()
        self._older = button(_("Show older"), self._show_older)
        backups = button(_("Backups…"), lambda: BackupsDialog(self, session).run(), icon="save")
        filters = row(
            *(label(_("Match")), self.match, 6, label(_("Pair")), (self.pair, 1), 6),
            *(label(_("Who")), self.author),
        )
        foot = row(self._older, STRETCH, backups)
        self.setLayout(column(filters, (self.lines, 1), self.detail, foot, margin=12))
        for changed in (self.match.valueChanged, self.pair.changed, self.author.changed):
            changed.connect(self._search)
        self.lines.selected.connect(self._show_detail)

    def take_focus(self) -> None:
        self.lines.setFocus()

    def refresh(self) -> None:
        ledger = self.snapshot.ledger
        authors = [Author(AuthorKind.WINDOW), Author(AuthorKind.COMMAND)]
        authors += [Author(AuthorKind.JUDGE, judge.name) for judge in ledger.all(Judge)]
        self.author.set_options([(None, _("Everybody")), *((a, author_name(a)) for a in authors)])
        self.match.setMaximum(ledger.new_id(Match) - 1)
        self.pair.set_pairs(self.snapshot.pairs.values())
        self._search()

    def _search(self) -> None:
        wanted = self.match.value() or None, self.pair.value(), self.author.value()
        lines = self.session.desk.history(HistoryFilter(*wanted, limit=self._limit))
        self.lines.show_table(history_table(self.snapshot, lines))
        self._older.setVisible(len(lines) == self._limit)

    def _show_older(self) -> None:
        self._limit += 2 * _LINES_AT_A_TIME
        self._search()

    def _show_detail(self) -> None:
        table = self.lines.table
        chosen = [each for each in table.rows if each.key == self.lines.key()]
        self.detail.say(
            "\n".join(
                f"{heading.heading}: {cell_text(cell)}"
                for each in chosen
                for heading, cell in zip(table.columns, each.cells, strict=True)
                if cell and heading.grows
            )
        )
