"""Going back through the tricks of a disputed hand. It proves; the judge still rules."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from sueca_torneio.game.cards import Card, Suit
from sueca_torneio.game.replay import Deal, Replay, replay
from sueca_torneio.game.written_deals import read_deal, write_deal
from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.buttons import button
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import Choice
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.layout import STRETCH, column, row
from sueca_torneio.ui.kit.panels import Notice
from sueca_torneio.ui.kit.table_view import DataTableView
from sueca_torneio.ui.kit.text import ElidedLabel, Style
from sueca_torneio.ui.match.pack import PackView
from sueca_torneio.views.match import cards


class ReplayDialog(Dialog):
    def __init__(
        self, parent: QWidget, snapshot: Snapshot, state: MatchState, written: str, leader: int
    ) -> None:
        title, confirm = _("Go through the tricks"), _("Keep with the claim")
        super().__init__(parent, title, confirm, width=1330, height=640)
        self._pack, self.players = state.rules.cards.pack, cards.seat_names(snapshot, state)
        self._deal = self._kept(written) or Deal(Suit.SPADES, leader=leader)
        suits = [(suit, cards.suit_name(suit, self._pack)) for suit in Suit]
        form = Form()
        self.trumps = form.add(_("Trumps"), Choice(suits, self._deal.trumps))
        self.leader = form.add(_("Led first"), Choice(enumerate(self.players), self._deal.leader))
        self.turn = ElidedLabel(style=Style.HEADING)
        self._cards = PackView(self._pack)
        self._back = button(_("Take back the last card"), self._take_back, icon="undo")
        self.tricks, self.verdict = DataTableView(_("Tricks")), Notice()
        left = column(form, self.turn, self._cards, row(self._back, STRETCH), STRETCH)
        self.add((row(left, (column((self.tricks, 1), self.verdict), 1), gap=20), 1))
        self.confirm_button.setDefault(False)
        self._cards.tapped.connect(self._play)
        self.trumps.changed.connect(self._show)
        self.leader.changed.connect(self._show)
        self._show()

    def written(self) -> str:
        return write_deal(self._deal) if self._deal.cards else ""

    def played(self) -> Replay:
        return replay(self._deal, self._pack)

    def _kept(self, written: str) -> Deal | None:
        """Nothing, if the regulation's pack has changed since."""
        try:
            return read_deal(written, self._pack)
        except Refusal:
            return None

    def _play(self, card: Card) -> None:
        self._deal = replace(self._deal, cards=(*self._deal.cards, card))
        self._show()

    def _take_back(self) -> None:
        self._deal = replace(self._deal, cards=self._deal.cards[:-1])
        self._show()

    def _show(self) -> None:
        self._deal = replace(self._deal, trumps=self.trumps.value(), leader=self.leader.value())
        played = self.played()
        table = cards.tricks_table(self._deal, played, self.players, self._pack)
        self.tricks.show_table(table)
        self.tricks.scrollToBottom()
        (self.verdict.warn if played.renuncias else self.verdict.say)("\n".join(table.notes))
        self._cards.grey_out(self._deal.cards)
        self._back.setEnabled(bool(self._deal.cards))
        turn = _("Tap the card that {player} played")
        self.turn.setText(
            "" if played.to_play is None else turn.format(player=self.players[played.to_play])
        )
