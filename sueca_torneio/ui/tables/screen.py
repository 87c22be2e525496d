"""The desk during play: results are typed at the top, and every match has a card below."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu

from sueca_torneio.language import _, ngettext
from sueca_torneio.language.text import listing
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.records import Timing
from sueca_torneio.tournament.table_allocation import closed_tables, queue
from sueca_torneio.ui.kit.buttons import Look, add_action, button, menu_button
from sueca_torneio.ui.kit.fields import Choice
from sueca_torneio.ui.kit.layout import boxed, column, row
from sueca_torneio.ui.kit.panels import EmptyState
from sueca_torneio.ui.kit.text import ElidedLabel, Style
from sueca_torneio.ui.match.actions import MatchActions
from sueca_torneio.ui.session import Page, Screen, Session
from sueca_torneio.ui.tables.cards import MatchCards
from sueca_torneio.ui.tables.more_menu import MoreMenu
from sueca_torneio.ui.tables.quick_result import QuickResult
from sueca_torneio.views import names
from sueca_torneio.views.progress import round_titles
from sueca_torneio.views.results.fixtures import by_table

# A stage and a round; or one of these.
_NOW, _POSTPONED = (0, 0), (0, 1)


class TablesScreen(Screen):
    """The strip for results, above the cards of the matches in play or of one round."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.quick_result, self.cards = QuickResult(session), MatchCards(session)
        self.shown: Choice[tuple[int, int]] = Choice([(_NOW, "")])
        self.shown.setAccessibleName(_("Matches to show"))
        self.summary = ElidedLabel(style=Style.MUTED)
        self._more = menu_button(_("More"))
        self._papers = button(
            _("Print this round"), session.round_papers_wanted.emit, icon="printing"
        )
        bar = row(self.shown, (self.summary, 1), self._papers, self._more)
        self._playing = boxed(column(self.quick_result, bar, (self.cards, 1), margin=12))
        to_draw = button(
            _("Go to the draw"), lambda: session.page_wanted.emit(Page.DRAW), Look.PRIMARY
        )
        self._empty = EmptyState(
            "tables",
            _("No matches yet"),
            _("They appear here once the draw is published."),
            to_draw,
        )
        self.setLayout(column(self._playing, self._empty))
        self.shown.changed.connect(self.refresh)
        self.cards.opened.connect(session.match_wanted)
        self.cards.customContextMenuRequested.connect(self._card_menu)
        self._more.menu().aboutToShow.connect(
            lambda: MoreMenu(self, session).fill_menu(self._more.menu())
        )

    def take_focus(self) -> None:
        """Puts the keyboard where a table's number is typed."""
        self.quick_result.finder.setFocus()

    def refresh(self) -> None:
        """Shows the chosen round's cards, the queue and the closed tables."""
        snapshot = self.snapshot
        self._playing.setVisible(bool(snapshot.stages))
        self._empty.setVisible(not snapshot.stages)
        self._papers.setText(names.print_round(snapshot))
        rounds = round_titles(snapshot).items()
        postponed = [(_POSTPONED, _("Postponed matches"))] if self._postponed() else []
        self.shown.set_options([(_NOW, _("Playing now")), *postponed, *rounds])
        self.cards.show_matches(snapshot, self._states())
        self.summary.setText(self._summarise())

    def _postponed(self) -> list[MatchState]:
        unfinished = (state for stage in self.snapshot.stages for state in stage.unfinished)
        return [state for state in unfinished if state.match.timing is Timing.POSTPONED]

    def _states(self) -> Sequence[MatchState]:
        snapshot, wanted = self.snapshot, self.shown.value()
        if wanted == _POSTPONED:
            return self._postponed()
        if wanted != _NOW:
            return snapshot.stage(wanted[0]).by_round[wanted[1]]
        finished = [
            state
            for stage in snapshot.stages[-1:]
            for state in stage.by_round.get(stage.current_round, ())
            if state.status is Status.FINISHED
        ]
        return [*by_table(snapshot.due), *self._postponed(), *by_table(finished)]

    def _summarise(self) -> str:
        waiting, closed = len(queue(self.snapshot)), sorted(closed_tables(self.snapshot))
        queued = ngettext("{count} match in the queue", "{count} matches in the queue", waiting)
        return names.dotted(
            queued.format(count=waiting) if waiting else "",
            _("Closed tables: {tables}").format(tables=listing(closed)) if closed else "",
        )

    def _card_menu(self, place: QPoint) -> None:
        if state := self.cards.chosen():
            menu = QMenu(self)
            add_action(menu, _("Open"), lambda: self.session.match_wanted.emit(state.id))
            MatchActions(self, self.session, state.id).fill_menu(menu)
            menu.exec(self.cards.viewport().mapToGlobal(place))
            menu.deleteLater()
