"""The desk during a round: results are typed at the top, above a card for each table."""

from functools import partial

from sueca_torneio.individuals.regulation import Game
from sueca_torneio.individuals.sittings import PartnersSitting, Sitting
from sueca_torneio.language import _
from sueca_torneio.ui.individuals.italiana.cards import ItalianaCards
from sueca_torneio.ui.individuals.italiana.quick_totals import QuickTotals
from sueca_torneio.ui.individuals.session import IndividualsScreen, IndividualsSession
from sueca_torneio.ui.kit.buttons import Look, button, menu_button
from sueca_torneio.ui.kit.card_grid import CardGrid
from sueca_torneio.ui.kit.fields import Choice
from sueca_torneio.ui.kit.layout import boxed, column, row
from sueca_torneio.ui.kit.panels import EmptyState
from sueca_torneio.ui.kit.text import ElidedLabel
from sueca_torneio.ui.session import Page
from sueca_torneio.ui.tables.cards import MatchCards
from sueca_torneio.ui.tables.more_menu import MoreMenu
from sueca_torneio.ui.tables.quick_result import QuickResult
from sueca_torneio.views.individuals.names import round_title
from sueca_torneio.views.individuals.rounds import who_rests
from sueca_torneio.views.pace.hall import Spot
from sueca_torneio.views.search import By


class _Italiana:
    def __init__(self, session: IndividualsSession) -> None:
        self.strip, self.cards = QuickTotals(session), ItalianaCards(session)
        self.show_matches = self.cards.show_matches


class _Partners:
    def __init__(self, session: IndividualsSession) -> None:
        self._session = pairs = session.as_pairs
        self.strip, self.cards = QuickResult(pairs, (By.TABLE, By.SHEET)), MatchCards(pairs)

    def show_matches(self, matches: list[Sitting]) -> None:
        own = (match for match in matches if isinstance(match, PartnersSitting))
        self.cards.show_spots(self._session.snapshot, [Spot(m.table, m.state) for m in own])


_DESKS: dict[Game, type[_Italiana | _Partners]] = {
    Game.ITALIANA: _Italiana,
    Game.PARTNERS: _Partners,
}


class RoundScreen(IndividualsScreen):
    """The game's strip for results, above the matches of one round."""

    def __init__(self, session: IndividualsSession) -> None:
        super().__init__(session)
        self._game, self._drawn = session.snapshot.game, 0
        self.desk = self._new_desk()
        self.shown: Choice[int] = Choice()
        self.shown.setAccessibleName(_("Matches to show"))
        self.resting, more = ElidedLabel(), menu_button(_("More"))
        papers = button(_("Print this round"), session.round_papers_wanted.emit, icon="printing")
        bar = row(self.shown, (self.resting, 1), papers, more)
        self._parts = column(self.desk.strip, bar, (self.desk.cards, 1), gap=8, margin=12)
        self._playing = boxed(self._parts)
        to_draw = partial(session.page_wanted.emit, Page.DRAW)
        self._empty = EmptyState(
            "tables",
            _("No matches yet"),
            _("They appear here once the draw is published."),
            button(_("Go to the draw"), to_draw, Look.PRIMARY),
        )
        self.setLayout(column(self._playing, self._empty))
        self.shown.changed.connect(self.refresh)
        tables = MoreMenu(self, session.as_pairs)
        more.menu().aboutToShow.connect(lambda: tables.fill_with_tables(more.menu()))

    @property
    def cards(self) -> CardGrid:
        """The cards of the round that is shown."""
        return self.desk.cards

    def take_focus(self) -> None:
        """Puts the keyboard where a table's number is typed."""
        self.desk.strip.finder.setFocus()

    def refresh(self) -> None:
        """Shows the chosen round, and turns to a new one when it is drawn."""
        snapshot = self.snapshot
        self._playing.setVisible(bool(snapshot.rounds))
        self._empty.setVisible(not snapshot.rounds)
        if snapshot.game is not self._game:
            self._change_game()
        self.shown.set_options((n, round_title(snapshot, n)) for n in reversed([*snapshot.rounds]))
        if self._drawn != len(snapshot.rounds):
            self._drawn = len(snapshot.rounds)
            self.shown.set_value(self._drawn)
            self.desk.strip.reset()
        number = self.shown.value() if snapshot.rounds else 0
        self.desk.show_matches(snapshot.by_round.get(number, []))
        self.resting.setText(who_rests(snapshot, number) if number else "")

    def _new_desk(self) -> _Italiana | _Partners:
        desk = _DESKS[self._game](self.session)
        desk.cards.opened.connect(self.session.match_wanted)
        return desk

    def _change_game(self) -> None:
        self._game, old = self.snapshot.game, self.desk
        self.desk = self._new_desk()
        for gone, new in ((old.strip, self.desk.strip), (old.cards, self.desk.cards)):
            self._parts.replaceWidget(gone, new)
            gone.deleteLater()
