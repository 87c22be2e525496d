"""An event for individuals as the window's frame holds it: its pages, menu items and words."""

from functools import cached_property
from typing import cast

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from sueca_torneio.individuals.kind import INDIVIDUALS
from sueca_torneio.individuals.regulation import Game
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import N_, _
from sueca_torneio.ui.frame.kind import EventUi
from sueca_torneio.ui.frame.session import EventWords
from sueca_torneio.ui.frame.workspace import SidebarPage, Workspace
from sueca_torneio.ui.hall.projector.individuals import individuals_deck
from sueca_torneio.ui.hall.screen import HallScreen
from sueca_torneio.ui.history.screen import HistoryScreen
from sueca_torneio.ui.individuals.draw import RoundDrawScreen
from sueca_torneio.ui.individuals.event import ProgrammeScreen
from sueca_torneio.ui.individuals.guidance import first_page, guidance
from sueca_torneio.ui.individuals.italiana.screen import ItalianaScreen
from sueca_torneio.ui.individuals.new_event import NewIndividuals
from sueca_torneio.ui.individuals.player_picker import MatchAndPlayerFields
from sueca_torneio.ui.individuals.players import PlayersScreen
from sueca_torneio.ui.individuals.printing import PapersScreen, PlayersExport
from sueca_torneio.ui.individuals.session import IndividualsSession
from sueca_torneio.ui.individuals.sharing import share
from sueca_torneio.ui.individuals.standings import PlayerStandingsScreen
from sueca_torneio.ui.individuals.tables import RoundScreen
from sueca_torneio.ui.kit.buttons import add_action
from sueca_torneio.ui.match.screen import MatchScreen
from sueca_torneio.ui.session import Page
from sueca_torneio.views.individuals.history import describe_change, history_table
from sueca_torneio.views.individuals.progress import situation


class _Requests(QObject):
    """Answers the screens when they ask for a match or a paper."""

    def __init__(self, workspace: Workspace[IndividualsSession]) -> None:
        super().__init__(workspace)
        self._workspace, self._session = workspace, workspace.session
        self._session.match_wanted.connect(self._show_match)
        self._session.round_papers_wanted.connect(self._print_round)
        self._session.sheet_wanted.connect(self._print_sheet)

    @cached_property
    def _italiana(self) -> ItalianaScreen:
        return ItalianaScreen(self._session, self._workspace.back_to_page)

    @cached_property
    def _partners(self) -> MatchScreen:
        return MatchScreen(self._session.as_pairs, self._workspace.back_to_page)

    def _show_match(self, match: int) -> None:
        screen = self._italiana if self._session.snapshot.game is Game.ITALIANA else self._partners
        screen.show_match(match)
        self._workspace.show_screen(screen)

    def _print_round(self) -> None:
        cast(PapersScreen, self._workspace.screen_of(Page.PRINTING)).print_round()

    def _print_sheet(self, match: int) -> None:
        cast(PapersScreen, self._workspace.screen_of(Page.PRINTING)).print_sheet(match)


def _fill_file_menu(menu: QMenu, session: IndividualsSession) -> None:
    bar = menu.parentWidget()
    add_action(menu, _("Print this round"), session.round_papers_wanted.emit, "Ctrl+P")
    add_action(menu, _("Export to Excel…"), lambda: PlayersExport(bar, session).run())
    add_action(menu, _("Share…"), lambda: share(bar, session.snapshot))


def _hall(session: IndividualsSession) -> HallScreen:
    return HallScreen(session.as_pairs, session.desk, individuals_deck(session.desk))


def _history(session: IndividualsSession) -> HistoryScreen:
    return HistoryScreen(session, MatchAndPlayerFields(session))


INDIVIDUALS_UI: EventUi[IndividualsSnapshot, IndividualsSession] = EventUi(
    kind=INDIVIDUALS,
    words=EventWords(lambda now: now.event.name, situation, describe_change, history_table),
    session=IndividualsSession,
    pages=(
        SidebarPage(Page.EVENT, N_("Tournament"), ProgrammeScreen),
        SidebarPage(Page.PAIRS, N_("Players"), PlayersScreen),
        SidebarPage(Page.DRAW, N_("Draw"), RoundDrawScreen),
        SidebarPage(Page.TABLES, N_("Tables"), RoundScreen),
        SidebarPage(Page.STANDINGS, N_("Standings"), PlayerStandingsScreen),
        SidebarPage(Page.PRINTING, N_("Print"), PapersScreen),
        SidebarPage(Page.HALL, N_("Hall"), _hall),
        SidebarPage(Page.HISTORY, N_("History"), _history),
    ),
    first_page=first_page,
    guidance=guidance,
    connect=_Requests,
    fill_file_menu=_fill_file_menu,
    new_form=NewIndividuals,
)
