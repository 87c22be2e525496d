"""What claims and offences share: a penalty must be added to the score that the table has."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.desk.kinds import Operation
from sueca_torneio.game.paper import may_be_on_paper, needs_sheet_score, score_on_record
from sueca_torneio.game.plays import Claim, Offence, Play, RunningScore
from sueca_torneio.game.written_scores import write_sets
from sueca_torneio.language import _
from sueca_torneio.tournament.operations import entries
from sueca_torneio.tournament.records import Entry
from sueca_torneio.ui.kit.fields import Options, number_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.match.entry_dialog import EntryDialog
from sueca_torneio.ui.match.score_fields import ScoreFields
from sueca_torneio.ui.session import Session


class _Standing(Enum):
    AS_RECORDED = auto()
    TYPED = auto()
    PENALTY_ON_SHEET = auto()


class PenaltyDialog(EntryDialog):
    """Writes a claim or an offence, and first asks how a match that may be on paper stands.

    A subclass lays out `paper` among its fields, and calls `ask_about_paper` as they change.
    """

    punishes = True

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        match: int,
        title: str,
        confirm: str,
        corrected: Entry | None = None,
    ) -> None:
        super().__init__(parent, session, match, title, confirm, corrected)
        rules = self.state.rules
        known = score_on_record(self.earlier_plays(), rules)
        answers = [
            (_Standing.TYPED, _("It is on the paper sheet, and I shall type it")),
            (_Standing.PENALTY_ON_SHEET, _("The penalty is already on the sheet: only note it")),
            (_Standing.AS_RECORDED, _("It is still {score}").format(score=write_sets(known.sets))),
        ]
        unanswered = _("Say how the score stood before the penalty.")
        self.paper = Form(stacked=True)
        self._standing = Options(answers, stacked=True, if_none=unanswered)
        self.paper.add(_("The score before the penalty"), self._standing)
        self._sheet = self.paper.add("", ScoreFields())
        self._sheet.prepare(self.titles, rules.match)
        self._played = number_field(known.hands, 0, rules.match.hands)
        self.paper.add(_("Hands played"), self._played)
        self._standing.changed.connect(self._answered)
        self._sheet.changed.connect(self.show_effect)
        self._played.valueChanged.connect(self.show_effect)

    def may_be_on_paper(self) -> bool:
        """Whether this is a new penalty, in a match whose score the record may not have."""
        goes_on = not (self.corrected or self.state.score.ending)
        return goes_on and may_be_on_paper(self.earlier_plays())

    def ask_about_paper(self, *plays: Play) -> bool:
        """Shows the question if any of `plays` needs it, and says whether their effect is known."""
        needed = any(map(self._needs_sheet, plays))
        typed = self._standing.is_chosen() and self._standing.value() is _Standing.TYPED
        self.paper.setVisible(needed)
        self.paper.show_row(self._sheet, typed)
        self.paper.show_row(self._played, typed and self.state.rules.match.hands > 0)
        return not needed or (self._sheet.is_whole() if typed else self._standing.is_chosen())

    def operation(self, play: Play | None, reason: str) -> Operation:
        """Returns the operation that records `play`, or rules so on the claim that waits."""
        if self.corrected or play is None:
            return super().operation(play, reason)
        sheet, play = self._as_answered(play)
        if self.state.pending_claim and isinstance(play, Claim):
            return partial(entries.rule, match=self.state.id, ruled=play, sheet=sheet)
        return partial(entries.record, match=self.state.id, play=play, reason=reason, sheet=sheet)

    def record_with(self, play: Play) -> list[Play]:
        """Returns the record with the sheet's score, if that was typed, and then `play`."""
        sheet, play = self._as_answered(play)
        return [*self.earlier_plays(), *([sheet] if sheet else []), play]

    def _needs_sheet(self, play: Play) -> bool:
        earlier, rules = self.earlier_plays(), self.state.rules
        return self.may_be_on_paper() and needs_sheet_score(earlier, play, rules)

    def _as_answered(self, play: Play) -> tuple[RunningScore | None, Play]:
        standing = self._standing.value() if self._needs_sheet(play) else _Standing.AS_RECORDED
        if standing is _Standing.TYPED:
            return RunningScore(self._sheet.sets(), self._played.value()), play
        if standing is _Standing.PENALTY_ON_SHEET and isinstance(play, Claim | Offence):
            return None, replace(play, on_sheet=True)
        return None, play

    def _answered(self) -> None:
        self.notice.clear()
        self.show_effect()
