"""The screens in the sidebar. Each is imported and built when it is first wanted."""

from sueca_torneio.language import N_
from sueca_torneio.ui.screen import Screen
from sueca_torneio.ui.session import Page

TITLES = {
    Page.EVENT: N_("Tournament"),
    Page.PAIRS: N_("Pairs"),
    Page.DRAW: N_("Draw"),
    Page.TABLES: N_("Tables"),
    Page.STANDINGS: N_("Standings"),
    Page.PRINTING: N_("Print"),
    Page.HALL: N_("Hall"),
    Page.HISTORY: N_("History"),
}


def screen_class(page: Page) -> type[Screen]:
    match page:
        case Page.EVENT:
            from sueca_torneio.ui.event.screen import EventScreen

            return EventScreen
        case Page.PAIRS:
            from sueca_torneio.ui.pairs.screen import PairsScreen

            return PairsScreen
        case Page.DRAW:
            from sueca_torneio.ui.draw.screen import DrawScreen

            return DrawScreen
        case Page.TABLES:
            from sueca_torneio.ui.tables.screen import TablesScreen

            return TablesScreen
        case Page.STANDINGS:
            from sueca_torneio.ui.standings.screen import StandingsScreen

            return StandingsScreen
        case Page.PRINTING:
            from sueca_torneio.ui.printing.screen import PrintingScreen

            return PrintingScreen
        case Page.HALL:
            from sueca_torneio.ui.hall.screen import HallScreen

            return HallScreen
        case Page.HISTORY:
            from sueca_torneio.ui.history.screen import HistoryScreen

            return HistoryScreen
