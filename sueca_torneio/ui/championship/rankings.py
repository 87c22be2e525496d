"""The rankings of players, pairs and clubs, with why each is where it is."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QTabBar

from sueca_torneio.championship.records import Subject
from sueca_torneio.language import _
from sueca_torneio.language.text import fold
from sueca_torneio.ui.championship.events import TakesEvents
from sueca_torneio.ui.championship.publishing import print_rankings, share
from sueca_torneio.ui.championship.session import ChampionshipSession
from sueca_torneio.ui.kit.buttons import Look, button, menu_button
from sueca_torneio.ui.kit.fields import SearchField
from sueca_torneio.ui.kit.layout import STRETCH, boxed, column, row
from sueca_torneio.ui.kit.panels import EmptyState, Notice
from sueca_torneio.ui.kit.table_view import DataTableView
from sueca_torneio.ui.kit.text import Style, literal, paragraph
from sueca_torneio.views.championship import explanations, rankings
from sueca_torneio.views.data_table import DataTable

_FEW_EVENTS = 8  # with more, only the headings' tooltips name them


class RankingsScreen(TakesEvents):
    """One ranking at a time, with a column for each event."""

    def __init__(self, session: ChampionshipSession) -> None:
        super().__init__(session)
        self._subjects: list[Subject] = []
        self._whole = DataTable("", (), ())
        self.tabs = QTabBar(drawBase=False, usesScrollButtons=False)
        self.tabs.setAccessibleName(_("What to show"))
        self._search = SearchField(_("Search"))
        self.table, self.why = DataTableView(_("Standings"), several=True), Notice()
        self._notes = paragraph(style=Style.MUTED)
        printing = menu_button(
            _("Print"),
            (_("This ranking…"), lambda: print_rankings(self, session, self.subject)),
            (_("Every ranking…"), partial(print_rankings, self, session)),
        )
        sharing = button(_("Share…"), partial(share, self, session), Look.PRIMARY, icon="share")
        bar = row(self.tabs, STRETCH, self._search, printing, sharing)
        self._content = boxed(column(bar, (self.table, 1), self._notes, self.why, gap=8, margin=12))
        how = _("They appear here once a finished event is included.")
        self._empty = EmptyState("standings", _("No standings yet"), how)
        self.setLayout(column(self._content, self._empty))
        self.tabs.currentChanged.connect(self._show_subject)
        self._search.textChanged.connect(self._show_rows)
        self.table.selected.connect(self._explain)

    @property
    def subject(self) -> Subject:
        """Whose ranking is shown."""
        return self._subjects[self.tabs.currentIndex()]

    def take_focus(self) -> None:
        """Puts the keyboard on the ranking."""
        self.table.setFocus()

    def refresh(self) -> None:
        """Offers the rankings that have anybody in them, and shows the chosen one."""
        kept = self.subject if self._subjects else None
        self._subjects = subjects = rankings.subjects(self.snapshot)
        self._content.setVisible(bool(subjects))
        self._empty.setVisible(not subjects)
        self.tabs.blockSignals(True)
        while self.tabs.count():
            self.tabs.removeTab(0)
        for subject in subjects:
            self.tabs.addTab(literal(rankings.subject_tab(subject, self.snapshot.words)))
        self.tabs.setCurrentIndex(subjects.index(kept) if kept in subjects else 0)
        self.tabs.blockSignals(False)
        if subjects:
            self._show_subject()

    def _show_subject(self) -> None:
        self.table.clearSelection()
        self._whole = table = rankings.ranking_table(self.snapshot, self.subject)
        if len(self.snapshot.events) > _FEW_EVENTS:
            # A column that grows also shrinks, and it is better to scroll than to cut the names.
            whole_names = (replace(each, grows=False) for each in table.columns)
            self._whole = replace(table, columns=tuple(whole_names))
        key = [f"{column.heading}: {column.help}." for column in table.columns if column.help]
        self._notes.setText(" ".join((*(key if len(key) <= _FEW_EVENTS else ()), *table.notes)))
        self._show_rows()

    def _show_rows(self) -> None:
        words, rows = fold(self._search.text()).split(), self._whole.rows
        if words:
            texts = (fold(" ".join(c for c in each.cells if isinstance(c, str))) for each in rows)
            found = zip(rows, texts, strict=True)
            rows = tuple(each for each, text in found if all(word in text for word in words))
        self.table.show_table(replace(self._whole, rows=rows))
        self._explain()

    def _explain(self) -> None:
        chosen = DataTableView.keys(self.table)
        if len(chosen) == 1:
            self.why.say(explanations.why(self.snapshot, self.subject, chosen[0]))
        elif chosen:
            ranking = self.snapshot.ranking(self.subject)
            self.why.say(explanations.compare(ranking[chosen[0]], ranking[chosen[-1]]))
        else:
            self.why.say(_("Click a row to see why it is in its place; Ctrl+click to compare two."))
