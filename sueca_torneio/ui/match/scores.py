"""Typing a whole score: the result on a paper sheet, how it stands, or where time ran out."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.game.plays import (
    ClosingScore,
    Play,
    RunningScore,
    SetScore,
    TypedScore,
    WholeScore,
)
from sueca_torneio.language import N_, _
from sueca_torneio.tournament.matches import Status
from sueca_torneio.tournament.operations.corrections import can_swap, swap_result
from sueca_torneio.tournament.operations.entries import if_unchanged
from sueca_torneio.tournament.records import Entry
from sueca_torneio.ui.kit.fields import number_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.text import paragraph
from sueca_torneio.ui.match.entry_dialog import EntryDialog
from sueca_torneio.ui.match.score_fields import ScoreFields
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.tournament.review import do_reviewed

_TEXTS = {
    TypedScore: (
        N_("Type the result"),
        N_("The bottom line of the paper sheet. It replaces whatever was recorded before."),
    ),
    RunningScore: (
        N_("Type the running score"),
        N_("How the paper sheet stands now. Later hands and penalties go on from this score."),
    ),
    ClosingScore: (
        N_("End the match at this score"),
        N_("For when time runs out. The match ends as it stands here, and the reason is kept."),
    ),
}


class ScoreDialog(EntryDialog):
    """Takes or corrects a whole score of one `kind`: final, running or closing.

    It starts with the score as it stands, or with one that was already `typed`.
    """

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        match: int,
        kind: type[WholeScore],
        corrected: Entry | None = None,
        typed: Sequence[SetScore] = (),
    ) -> None:
        title, explanation = map(_, _TEXTS[kind])
        if session.snapshot.match(match).status is Status.FINISHED:
            title = _("Correct the result")
        super().__init__(parent, session, match, title, _("Record"), corrected)
        self.writes: type[WholeScore] = kind
        rules, old = self.state.rules.match, corrected.play if corrected else None
        self.fields = ScoreFields()
        self.fields.prepare(self.titles, rules)
        present = self.state.score.sets_so_far if kind is ClosingScore else self.state.score.sets
        self.fields.show_sets(typed or (old.sets if isinstance(old, WholeScore) else present))
        played = old.hands if isinstance(old, RunningScore) else self.state.score.hands_played
        form = Form()
        self.hands = form.add(_("Hands played"), number_field(played, 0, rules.hands))
        self.lay_out(paragraph(explanation), self.fields, form)
        form.setVisible(kind is RunningScore and rules.hands > 0)
        if can_swap(self.state) and not typed:
            self.add_button(_("Swap the result"), self._swap)
        self.fields.changed.connect(self.show_effect)
        self.hands.valueChanged.connect(self.show_effect)
        self.fields.completed.connect(self._completed)
        if typed:
            self.reason.setFocus()
        else:
            self.fields.take_focus()

    def play(self) -> Play:
        """Returns the score typed, and refuses one that is incomplete."""
        if self.writes is RunningScore:
            return RunningScore(self.fields.sets(), self.hands.value())
        return self.writes(self.fields.sets())

    def show_effect(self) -> None:
        """Shows the effect once every set begun has both its numbers."""
        if self.fields.is_whole():
            super().show_effect()
        else:
            self.effect.clear()

    def _swap(self) -> None:
        swap = partial(swap_result, match=self.state.id, reason=self.reason.text())
        if do_reviewed(self, self.session, if_unchanged(self.state, swap), scores_shown=True):
            self.done(self.DialogCode.Accepted)

    def _completed(self) -> None:
        if self.needs_reason() and not self.reason.text():
            self.reason.setFocus()
        else:
            self.accept()
