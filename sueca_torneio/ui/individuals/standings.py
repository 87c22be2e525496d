"""The players' standings, and at the end the podium and the final ranking."""

from functools import partial

from sueca_torneio.championship.records import Subject
from sueca_torneio.individuals.operations.standings import ties
from sueca_torneio.language import _
from sueca_torneio.language.text import listing
from sueca_torneio.ui.individuals.decisions import AdjustmentDialog, TieDialog
from sueca_torneio.ui.individuals.player_dialogs import PlayerPage
from sueca_torneio.ui.individuals.session import IndividualsScreen, IndividualsSession
from sueca_torneio.ui.individuals.sharing import share
from sueca_torneio.ui.kit.buttons import add_action, button, menu_button
from sueca_torneio.ui.kit.fields import Choice
from sueca_torneio.ui.kit.layout import STRETCH, boxed, column, refill, row
from sueca_torneio.ui.kit.panels import EmptyState, Notice
from sueca_torneio.ui.kit.table_view import DataTableView
from sueca_torneio.ui.kit.text import Style, paragraph
from sueca_torneio.ui.session import Page
from sueca_torneio.ui.standings.podium_step import podium_step
from sueca_torneio.views.championship.explanations import why as why_club
from sueca_torneio.views.individuals import standings
from sueca_torneio.views.individuals.names import player_names
from sueca_torneio.views.results.clubs import club_tables, clubs_of

_PODIUM, _MOST_STEPS = 3, 4
_MOST_TIES = 12


class PlayerStandingsScreen(IndividualsScreen):
    """The standings or the final ranking, with the reason for any player's place."""

    def __init__(self, session: IndividualsSession) -> None:
        super().__init__(session)
        self._finished = False
        self.final: Choice[bool | Subject] = Choice([(False, _("Standings"))])
        self.final.setAccessibleName(_("What to show"))
        self.list, self.why = DataTableView(_("Standings"), several=True), Notice()
        self._podium, self._notes = row(gap=6), paragraph(style=Style.MUTED)
        self._more = menu_button(_("More"))
        sharing = button(_("Share…"), lambda: share(self, self.snapshot), icon="share")
        to_print = partial(session.page_wanted.emit, Page.PRINTING)
        printing = button(_("Print"), to_print, icon="printing")
        bar = row(self.final, STRETCH, sharing, printing, self._more)
        parts = bar, self._podium, (self.list, 1), self._notes, self.why
        self._content = boxed(column(*parts, gap=8, margin=12))
        self._empty = EmptyState(
            "standings", _("No standings yet"), _("They appear here once the draw is published.")
        )
        self.setLayout(column(self._content, self._empty))
        self.final.changed.connect(self._show_table)
        self.list.selected.connect(self._explain)
        self.list.opened.connect(self._open_row)
        self._more.menu().aboutToShow.connect(self._fill_more)

    def take_focus(self) -> None:
        """Puts the keyboard on the list."""
        self.list.setFocus()

    def refresh(self) -> None:
        """Shows the standings, and turns to the final ranking when there first is one."""
        snapshot = self.snapshot
        self._content.setVisible(bool(snapshot.rounds))
        self._empty.setVisible(not snapshot.rounds)
        ranking = [(True, _("Final ranking"))] if snapshot.finished else []
        clubs = [(Subject.CLUBS, table.title) for table in club_tables(snapshot)]
        self.final.set_options([*ranking, *clubs, (False, _("Standings"))])
        if self._finished != snapshot.finished:
            self._finished = snapshot.finished
            self.final.set_value(snapshot.finished)
        self.final.setVisible(snapshot.finished)
        self._show_table()

    def _show_table(self) -> None:
        snapshot, final = self.snapshot, self.final.value()
        if final is Subject.CLUBS:
            (table,) = club_tables(snapshot)
        else:
            table = (standings.ranking_table if final else standings.standings_table)(snapshot)
        self.list.show_table(table)
        self._notes.setText(" ".join(table.notes))
        self._notes.setVisible(bool(table.notes))
        steps = (
            podium_step(place, snapshot.name_of(player), snapshot.players[player].club)
            for place, player in snapshot.ranking[:_MOST_STEPS]
            if final is True and place <= _PODIUM
        )
        refill(self._podium, *((step, 1) for step in steps))
        self._explain()

    def _open_row(self, key: int) -> None:
        if self.final.value() is not Subject.CLUBS:
            PlayerPage(self, self.session, key).run()

    def _explain(self) -> None:
        if self.final.value() is Subject.CLUBS:
            clubs, club = clubs_of(self.snapshot), self.list.key()
            self.why.say("" if club is None else why_club(clubs, Subject.CLUBS, club))
            return
        listed = [row.key for row in self.list.table.rows if row.key]
        chosen = self.list.keys()
        if not chosen or len(listed) < 2:
            self.why.say(_("Click a player to see why they are there; Ctrl+click to compare two."))
            return
        index = listed.index(chosen[0])
        other = chosen[-1] if len(chosen) > 1 else listed[index - 1 if index else 1]
        why = standings.why_ranked if self.final.value() else standings.why
        self.why.say(why(self.snapshot, chosen[0], other))

    def _fill_more(self) -> None:
        menu, snapshot = self._more.menu(), self.snapshot
        menu.clear()
        add_action(menu, _("Adjust the standings…"), self._adjust)
        for tie in ties(snapshot)[:_MOST_TIES]:
            text = _("Break the tie: {players}…").format(
                players=listing(player_names(snapshot, tie))
            )
            add_action(menu, text, partial(self._settle, tie))

    def _adjust(self) -> None:
        player = None if self.final.value() is Subject.CLUBS else self.list.key()
        AdjustmentDialog(self, self.session, player).run()

    def _settle(self, tie: list[int]) -> None:
        TieDialog(self, self.session, tie).run()
