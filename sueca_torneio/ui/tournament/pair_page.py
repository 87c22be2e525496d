"""A pair's own page: its situation, matches, claims and warnings, and what can be done to it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.tournament.records import Substitution
from sueca_torneio.ui.kit.buttons import add_action, menu_button
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.layout import STRETCH, column, row
from sueca_torneio.ui.kit.table_view import DataTableView
from sueca_torneio.ui.kit.text import Style, heading, paragraph, title
from sueca_torneio.ui.pairs.actions import offered
from sueca_torneio.ui.session import Session
from sueca_torneio.views import names
from sueca_torneio.views.history.pairs import describe_substitution
from sueca_torneio.views.match.plays import incidents_table
from sueca_torneio.views.situation.overview import Overviews, PairOverview


class PairPage(Dialog):
    """A dialog about one pair, which follows the tournament and closes if the pair is removed."""

    def __init__(self, parent: QWidget, session: Session, pair: int) -> None:
        super().__init__(parent, session.snapshot.pair(pair).title, width=940, height=600)
        self._session, self._pair = session, pair
        self._name, self.about = title(""), paragraph(style=Style.MUTED)
        self.headline, self.situation = heading(""), paragraph()
        self.matches = DataTableView(_("Matches"), whole=True)
        self.incidents = DataTableView(_("Claims and offences"), whole=True)
        self._none = paragraph(_("None."), Style.MUTED)
        self._actions = menu_button(_("Change"))
        self._actions.menu().aboutToShow.connect(self._fill_actions)
        self.add(
            row((column(self._name, self.about, gap=2), 1), self._actions),
            column(self.headline, self.situation, gap=2),
            heading(_("Matches")),
            self.matches,
            heading(_("Claims and offences")),
            self.incidents,
            self._none,
            STRETCH,
        )
        for view in (self.matches, self.incidents):
            view.opened.connect(self._open_match)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        snapshot = self._session.snapshot
        if self._pair not in snapshot.pairs:
            self.reject()
            return
        pair, own = snapshot.pairs[self._pair], snapshot.matches_of(self._pair)
        withdrawal = snapshot.withdrawals.get(pair.id)
        changes = [
            describe_substitution(snapshot, each)
            for each in snapshot.ledger.all(Substitution)
            if each.pair == pair.id
        ]
        overview = Overviews(snapshot).of(pair.id)
        self._name.setText(names.pair_label(snapshot, pair.id))
        self.about.setText(names.dotted(pair.players, pair.club, *changes))
        self.headline.setText(overview.situation.headline)
        lines = withdrawal.reason if withdrawal else "", *_sentences(overview)
        self.situation.setText("\n".join(filter(None, lines)))
        self.situation.setVisible(bool(self.situation.text()))
        self.matches.show_table(overview.table())
        self.incidents.show_table(incidents_table(snapshot, own))
        self.incidents.setVisible(bool(self.incidents.table.rows))
        self._none.setVisible(not self.incidents.table.rows)

    def _fill_actions(self) -> None:
        menu = self._actions.menu()
        menu.clear()
        for text, action in offered(self._session.snapshot, self._pair):
            add_action(menu, text, partial(action, self, self._session, self._pair))

    def _open_match(self, match: int) -> None:
        self.reject()
        self._session.match_wanted.emit(match)


def _sentences(overview: PairOverview) -> Iterator[str]:
    now = overview.situation
    yield now.lives_text
    yield names.dotted(now.detail, now.place_text if now.place_text != now.headline else "")
    if now.match and now.opponents:
        opponents = _("Against {pair}").format(pair=now.opponents.label)
        yield names.dotted(opponents, now.match.heading, names.match_label(now.match.state.id))
    for position in overview.positions:
        yield names.dotted(f"{_('Standings')}: {position.text}", position.where, position.figure)
    yield from overview.struck
