"""Going back through the tricks of a disputed hand. It proves; the judge still rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from sueca_torneio.game.cards import Card, Suit
from sueca_torneio.game.replay import Deal, Replay, replay
from sueca_torneio.game.rules import Pack
from sueca_torneio.language import _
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
    """Takes a hand's cards one by one, and says what they prove. The result is `deal`.

    `pointing` says which pair a replay points to.
    """

    def __init__(
        self,
        parent: QWidget,
        deal: Deal,
        players: Sequence[str],
        pack: Pack,
        pointing: Callable[[Replay], str],
    ) -> None:
        title, confirm = _("Go through the tricks"), _("Keep with the claim")
        super().__init__(parent, title, confirm, width=1330, height=640, deliberate=True)
        self.deal, self.players, self._pack = deal, players, pack
        self._pointing = pointing
        suits = [(suit, cards.suit_name(suit, self._pack)) for suit in Suit]
        form = Form()
        self.trumps = form.add(_("Trumps"), Choice(suits, self.deal.trumps))
        self.leader = form.add(_("Led first"), Choice(enumerate(self.players), self.deal.leader))
        self.turn = ElidedLabel(style=Style.HEADING)
        self._cards = PackView(self._pack)
        self._back = button(_("Take back the last card"), self._take_back, icon="undo")
        self.tricks, self.verdict = DataTableView(_("Tricks")), Notice()
        left = column(form, self.turn, self._cards, row(self._back, STRETCH), STRETCH)
        self.add((row(left, (column((self.tricks, 1), self.verdict), 1), gap=20), 1))
        self._cards.tapped.connect(self._play)
        self.trumps.changed.connect(self._show)
        self.leader.changed.connect(self._show)
        self._show()

    def _play(self, card: Card) -> None:
        self.deal = replace(self.deal, cards=(*self.deal.cards, card))
        self._show()

    def _take_back(self) -> None:
        self.deal = replace(self.deal, cards=self.deal.cards[:-1])
        self._show()

    def _show(self) -> None:
        self.deal = replace(self.deal, trumps=self.trumps.value(), leader=self.leader.value())
        played = replay(self.deal, self._pack)
        table = cards.tricks_table(self.deal, played, self.players, self._pack)
        self.tricks.show_table(table)
        self.tricks.scrollToBottom()
        verdict = "\n".join(filter(None, (self._pointing(played), *table.notes)))
        (self.verdict.warn if played.renuncias else self.verdict.say)(verdict)
        self._cards.grey_out(self.deal.cards)
        self._back.setEnabled(bool(self.deal.cards))
        turn = _("Tap the card that {player} played")
        self.turn.setText(
            "" if played.to_play is None else turn.format(player=self.players[played.to_play])
        )
