"""Denouncing a renúncia, and ruling on it. Each ruling's effect is shown before it is made."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from sueca_torneio.game.cards import Suit
from sueca_torneio.game.claims import kept_deal, lapses_at_next_deal, open_to_challenge, with_replay
from sueca_torneio.game.plays import SIDES, Claim, Play, Ruling, Side
from sueca_torneio.game.replay import TRICKS, Deal, replay
from sueca_torneio.game.scoring import score_match
from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.dealer import roles_in
from sueca_torneio.tournament.limits import MAX_NOTE
from sueca_torneio.tournament.operations import entries
from sueca_torneio.tournament.records import Entry
from sueca_torneio.ui.kit.buttons import Look, button, checkbox
from sueca_torneio.ui.kit.fields import Choice, Options, number_field, text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.layout import STRETCH, row
from sueca_torneio.ui.kit.panels import Collapsible, Notice
from sueca_torneio.ui.match.penalty import PenaltyDialog
from sueca_torneio.ui.match.replay import ReplayDialog
from sueca_torneio.ui.session import Session
from sueca_torneio.views.match import cards
from sueca_torneio.views.match.questions import cards_point_to, cautions


class _ClaimedHand(NamedTuple):
    hand: int | None = None
    on_sheet: bool = False


class ClaimDialog(PenaltyDialog):
    """Takes a new claim, rules on the pending one, or changes one that is `corrected`."""

    writes = Claim

    def __init__(
        self, parent: QWidget, session: Session, match: int, corrected: Entry | None = None
    ) -> None:
        title, upheld = _("Renúncia claim"), _("There was a renúncia")
        super().__init__(parent, session, match, title, upheld, corrected)
        pending = self.state.score.pending
        self._entry = corrected or (None if pending is None else self.state.entries[pending])
        old = self._entry.play if self._entry else None
        self._claim = old if isinstance(old, Claim) else Claim(Side.FIRST, Ruling.PENDING)
        self._players = cards.seat_names(session.snapshot, self.state)
        self._form = form = Form(stacked=True)
        self.against = form.add(_("Which pair is accused"), self._accusations())
        self.about = form.add(_("Which hand"), Choice(self._hands()))
        self.not_dealt = form.add("", checkbox(_("The next deal has not begun"), bool(self._entry)))
        if self._entry:
            self.about.set_value(_ClaimedHand(self._claim.hand, self._claim.on_sheet))
        form.show_row(self.about, self.about.count() > 1 or not self.may_be_on_paper())
        self.proof = Notice()
        tricks = button(_("Go through the tricks…"), lambda: self.attempt(self._replay), Look.QUIET)
        details = Collapsible(self._details(), title=_("Player, trick, suit and note"))
        self.lay_out(form, self.paper, details, row(tricks, STRETCH), self.proof)
        self.add_button(_("There was none"), partial(self._rule, Ruling.FALSE))
        if not corrected:
            self.add_button(_("Leave it pending"), partial(self._rule, Ruling.PENDING))
        self.against.changed.connect(self.show_effect)
        self.about.changed.connect(self.show_effect)

    def play(self) -> Claim:
        """Returns the claim as the fields have it, upheld."""
        return replace(
            self._claim,
            against=self.against.value(),
            ruling=Ruling.UPHELD,
            hand=self.about.value().hand,
            on_sheet=self.about.value().on_sheet,
            player=self.player.value(),
            trick=self.trick.value() or None,
            suit=self.suit.value(),
            note=self.note.text(),
        )

    def show_effect(self) -> None:
        """Shows what the cards prove, and what each of the two rulings would do."""
        if not self.against.is_chosen():
            self._form.show_row(self.not_dealt, False)
            self.ask_about_paper()
            return
        accused = self._players[self.against.value() :: 2]
        self.player.set_options([("", "–"), *((name, name) for name in accused)])
        self._form.show_row(self.not_dealt, self._must_confirm())
        upheld = self.play()
        false = replace(upheld, ruling=Ruling.FALSE)
        self._show_proof(upheld)
        if self.ask_about_paper(upheld, false):
            lines = _("If there was a renúncia: {upheld}\nIf there was none: {false}")
            self.effect.say(
                lines.format(upheld=self.effect_of(upheld), false=self.effect_of(false))
            )
        else:
            self.effect.clear()

    def write(self, play: Play | None) -> None:
        """Saves the claim, once the judge has confirmed that it came in time."""
        with self._form.errors_under(self.not_dealt):
            if play and self._must_confirm() and not self.not_dealt.isChecked():
                raise Refusal(_("A hand can be challenged only until the next deal begins."))
        super().write(play)

    def _rule(self, ruling: Ruling) -> None:
        self.finish_with(replace(self.play(), ruling=ruling))

    def _must_confirm(self) -> bool:
        return lapses_at_next_deal(self.play(), self.state.score, self.state.rules)

    def _accusations(self) -> Options[Side]:
        return Options(
            [(side, _("Accused: {pair}").format(pair=self.titles[side])) for side in SIDES],
            self._claim.against if self._entry else None,
            stacked=True,
            if_none=_("Choose the pair that is accused."),
        )

    def _show_proof(self, upheld: Claim) -> None:
        pack = self.state.rules.cards.pack
        deal = kept_deal(upheld, pack)
        if deal is None:
            self.proof.clear()
            return
        played = replay(deal, pack)
        pointing = cards_point_to(played, self.titles, upheld.against)
        lines = filter(None, (pointing, *cards.verdict(played, self._players, pack)))
        against_it = cautions(self.session.snapshot, self.state, upheld)
        (self.proof.warn if against_it else self.proof.say)("\n".join(lines))

    def _hands(self) -> list[tuple[_ClaimedHand, str]]:
        state = self.state
        earlier = state.plays[: state.entries.index(self._entry) if self._entry else None]
        score = score_match(earlier, state.rules)
        recorded = open_to_challenge(earlier, state.rules)
        noted = _ClaimedHand(self._claim.hand if self._claim.on_sheet else None, True)
        asked_below = self.may_be_on_paper() and not self._claim.on_sheet
        on_paper = _("The score is on paper, and the penalty is already on the sheet")
        return [
            *([] if score.ending else [(_ClaimedHand(), _("The hand in play"))]),
            *(
                (_ClaimedHand(hand), _("Hand {hand}, already recorded").format(hand=hand))
                for hand in reversed(recorded)
            ),
            *([] if asked_below else [(noted, on_paper)]),
        ]

    def _details(self) -> Form:
        form, claim, pack = Form(), self._claim, self.state.rules.cards.pack
        players = [("", "–"), *((name, name) for name in self._players)]
        suits = [("", "–"), *((suit.value, cards.suit_name(suit, pack)) for suit in Suit)]
        self.player = form.add(_("Player"), Choice(players, claim.player))
        self.trick = form.add(
            _("Trick"), number_field(claim.trick or 0, 0, TRICKS, least_means="–")
        )
        self.suit = form.add(_("Suit"), Choice(suits, claim.suit))
        self.note = form.add(_("Note"), text_field(claim.note, longest=MAX_NOTE))
        return form

    def _replay(self) -> None:
        state, pack = self.state, self.state.rules.cards.pack
        leader = roles_in(self.session.snapshot, state, self.about.value().hand).leads
        deal = kept_deal(self._claim, pack) or Deal(Suit.SPADES, leader=leader)
        pointing = partial(cards_point_to, titles=self.titles, accused=self.against.value())
        dialog = ReplayDialog(self, deal, self._players, pack, pointing)
        if not dialog.run():
            return
        self._claim = claim = with_replay(self.play(), dialog.deal, self._players, pack)
        if self._entry:
            receipt = self.session.do(entries.keep_tricks, state.id, self._entry.id, claim.cards)
            self.state = receipt.after.match(state.id)
        self.player.set_value(claim.player)
        self.trick.setValue(claim.trick or 0)
        self.suit.set_value(claim.suit)
        self.show_effect()
