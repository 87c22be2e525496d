"""The pool of players who came alone, to be paired by hand or by lot."""

from functools import partial

from PySide6.QtWidgets import QAbstractItemView, QWidget

from sueca_torneio.desk.door import Receipt
from sueca_torneio.language import Refusal, _
from sueca_torneio.system.chance import fresh_seed
from sueca_torneio.tournament.operations import registration
from sueca_torneio.tournament.operations.late import NoFreePlace
from sueca_torneio.tournament.records import Single
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.buttons import Look, button
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import text_field
from sueca_torneio.ui.kit.layout import STRETCH, column, row
from sueca_torneio.ui.kit.table_view import DataTableView
from sueca_torneio.ui.kit.text import Style, label, paragraph
from sueca_torneio.ui.pairs.club_field import ClubField
from sueca_torneio.ui.pairs.late import offer_places
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.tournament.review import shortened
from sueca_torneio.views.data_table import Column, DataTable, Row
from sueca_torneio.views.names import numbered_title
from sueca_torneio.views.regulation.words import club_caption, club_heading


class SinglesDialog(Dialog):
    """Lists the players with no partner, adds to them, and pairs them."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, _("Players with no partner"), width=780, height=540)
        self._session = session
        self._name = text_field()
        self._club = ClubField(session.snapshot)
        self._phone = text_field()
        captions = _("Player"), club_caption(session.snapshot.regulation.words), _("Telephone")
        line = row(gap=8)
        for caption, field in zip(captions, (self._name, self._club, self._phone), strict=True):
            field.setAccessibleName(caption)
            field.returnPressed.connect(lambda: self.attempt(self._add))
            line.addLayout(column(label(caption), field, gap=3), 1)
        add = button(_("Add"), lambda: self.attempt(self._add), Look.PRIMARY)
        line.addLayout(column(STRETCH, add))
        self._pool = DataTableView(_("Players with no partner"))
        self._pool.setSelectionMode(QAbstractItemView.SelectionMode.MultiSelection)
        how = _("Click two players to pair them, or let the lot pair everybody.")
        self.add(line, (self._pool, 1), paragraph(how, Style.MUTED))
        self.add_button(_("Pair the two"), self._pair_by_hand)
        self.add_button(_("Pair all by lot"), self._pair_by_lot)
        self.add_button(_("Remove"), self._remove)
        self._show()
        self._name.setFocus()

    def _show(self) -> None:
        club = club_heading(self._session.snapshot.regulation.words)
        columns = Column(_("Player"), grows=True), Column(club, grows=True)
        players = self._session.snapshot.players
        singles = self._session.snapshot.ledger.all(Single)
        rows = tuple(
            Row((players[single.player].name, single.club), single.id) for single in singles
        )
        self._pool.show_table(DataTable("", columns, rows))
        self._pool.clearSelection()
        self._club.learn(self._session.snapshot)

    def _add(self) -> None:
        self._name.setFocus()
        details = self._name.text(), self._club.value(), self._phone.text()
        self._session.do(registration.add_single, *details)
        for field in (self._name, self._club, self._phone):
            field.clear()
        self._show()

    def _pair_by_hand(self) -> None:
        if len(self._pool.keys()) != 2:
            raise Refusal(_("It takes two players to make a pair; choose two."))
        pair_them = partial(registration.pair_singles, numbers=self._pool.keys())
        try:
            self._tell_of_new_pairs(self._session.do(pair_them))
        except NoFreePlace as refusal:
            offer_places(self, self._session, refusal, pair_them)

    def _pair_by_lot(self) -> None:
        self._tell_of_new_pairs(self._session.do(registration.pair_singles_by_lot, fresh_seed()))

    def _tell_of_new_pairs(self, receipt: Receipt[Snapshot]) -> None:
        made = [
            pair for pair in receipt.after.pairs.values() if pair.id not in receipt.before.pairs
        ]
        listed = shortened([numbered_title(pair) for pair in made]).replace("\n", "; ")
        self.notice.say(_("Entered: {pairs}").format(pairs=listed), "tick")
        self._show()

    def _remove(self) -> None:
        chosen = self._pool.keys()
        if not chosen:
            raise Refusal(_("Choose the player to remove."))
        for single in chosen:
            self._session.do(registration.remove_single, single)
        self._show()
