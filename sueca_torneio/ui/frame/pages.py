"""The screens in the sidebar. Each is imported and built when it is first wanted."""

from sueca_torneio.language import N_
from sueca_torneio.ui.screen import Screen
from sueca_torneio.ui.session import Page, Session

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


def build(page: Page, session: Session) -> Screen:
    match page:
        case Page.EVENT:
            from sueca_torneio.ui.event.screen import EventScreen

            return EventScreen(session)
        case Page.PAIRS:
            from sueca_torneio.ui.pairs.screen import PairsScreen

            return PairsScreen(session)
        case Page.DRAW:
            from sueca_torneio.ui.draw.screen import DrawScreen

            return DrawScreen(session)
        case Page.TABLES:
            from sueca_torneio.ui.tables.screen import TablesScreen

            return TablesScreen(session)
        case Page.STANDINGS:
            from sueca_torneio.ui.standings.screen import StandingsScreen

            return StandingsScreen(session)
        case Page.PRINTING:
            from sueca_torneio.ui.printing.screen import PrintingScreen

            return PrintingScreen(session)
        case Page.HALL:
            from sueca_torneio.ui.hall.screen import HallScreen

            return HallScreen(session)
        case Page.HISTORY:
            from sueca_torneio.ui.history.screen import HistoryScreen

            return HistoryScreen(session)
