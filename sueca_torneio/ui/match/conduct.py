"""Offences at the table, and pairs that do not turn up."""

from PySide6.QtWidgets import QWidget

from sueca_torneio.game.plays import SIDES, NoShow, Offence, OffenceKind, Play, Sanction, Side
from sueca_torneio.game.validation import offence_kinds
from sueca_torneio.game.written_scores import MAX_SCORE
from sueca_torneio.language import _
from sueca_torneio.tournament.limits import MAX_NOTE
from sueca_torneio.tournament.operations import calls
from sueca_torneio.tournament.pace.calls import awaits_its_pairs
from sueca_torneio.tournament.records import Entry
from sueca_torneio.ui.kit.buttons import checkbox
from sueca_torneio.ui.kit.fields import Options, number_field, text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.text import Style, label
from sueca_torneio.ui.match.entry_dialog import EntryDialog
from sueca_torneio.ui.match.penalty import PenaltyDialog
from sueca_torneio.ui.session import Session
from sueca_torneio.views.match.plays import offence_word
from sueca_torneio.views.pace.calls import call_note


class OffenceDialog(PenaltyDialog):
    """Records or corrects talk, a signal or another offence."""

    writes = Offence

    def __init__(
        self, parent: QWidget, session: Session, match: int, corrected: Entry | None = None
    ) -> None:
        super().__init__(parent, session, match, _("Offence"), _("Record"), corrected)
        old = Offence(Side.FIRST, OffenceKind.TALK, amount=1, on_sheet=self.state.score.finished)
        if corrected and isinstance(corrected.play, Offence):
            old = corrected.play
        kinds = [(kind, offence_word(kind)) for kind in offence_kinds(self.state.rules)]
        sanctions = [
            (Sanction.WARNING, _("Warning")),
            (Sanction.AMOUNT, _("An amount")),
            (Sanction.MATCH, _("The match")),
        ]
        self._form = form = Form()
        pairs = Options(
            zip(SIDES, self.titles, strict=True),
            old.against if corrected else None,
            stacked=True,
            if_none=_("Choose the pair that committed the offence."),
        )
        self.against = form.add(_("By"), pairs)
        self.kind = form.add(_("What"), Options(kinds, old.kind))
        self.sanction = form.add(_("Penalty"), Options(sanctions, old.sanction))
        self.amount = form.add(_("Amount"), number_field(old.amount, 1, MAX_SCORE))
        self.note = form.add(_("What happened"), text_field(old.note, longest=MAX_NOTE))
        on_sheet = _("The score is on paper, and the penalty is already on the sheet")
        self.on_sheet = form.add("", checkbox(on_sheet, old.on_sheet))
        form.show_row(self.on_sheet, not self.may_be_on_paper())
        self.lay_out(form, self.paper)
        for options in (self.against, self.kind, self.sanction):
            options.changed.connect(self.show_effect)
        for signal in (self.amount.valueChanged, self.note.textChanged, self.on_sheet.toggled):
            signal.connect(self.show_effect)

    def play(self) -> Play:
        """Returns the offence as the fields have it."""
        penalty = self.sanction.value(), self.amount.value()
        noted = self.on_sheet.isChecked(), self.note.text()
        return Offence(self.against.value(), self.kind.value(), *penalty, *noted)

    def show_effect(self) -> None:
        """Shows the effect, and the penalty's fields where the judge chooses it."""
        chosen = self.kind.value() is OffenceKind.OTHER
        self._form.show_row(self.sanction, chosen)
        self._form.show_row(self.amount, chosen and self.sanction.value() is Sanction.AMOUNT)
        plays = [self.play()] if self.against.is_chosen() else []
        if self.ask_about_paper(*plays) and plays:
            super().show_effect()
        else:
            self.effect.clear()


class NoShowDialog(EntryDialog):
    """Records or corrects a no-show, or starts the wait for a missing pair."""

    writes, punishes = NoShow, True

    def __init__(
        self, parent: QWidget, session: Session, match: int, corrected: Entry | None = None
    ) -> None:
        super().__init__(parent, session, match, _("No-show"), _("Record the no-show"), corrected)
        options = [*((NoShow(side), self.titles[side]) for side in SIDES)]
        options.append((NoShow(None), _("Both pairs")))
        old = corrected.play if corrected and isinstance(corrected.play, NoShow) else None
        form = Form()
        absent = Options(options, old, stacked=True, if_none=_("Choose who is missing."))
        self.absent = form.add(_("Who is missing"), absent)
        self.countdown = label(style=Style.HEADING)
        self.lay_out(form, self.countdown)
        self.absent.changed.connect(self.show_effect)
        minutes = session.snapshot.regulation.venue.tolerance_minutes
        if session.tolerances.text(match):
            self.add_button(_("They have arrived"), self._arrived)
        elif minutes and awaits_its_pairs(self.state):
            self.add_button(_("Wait for them"), self._wait)
        session.tolerances.ticked.connect(self._tick)
        self._tick()

    def play(self) -> Play:
        """Returns the no-show that is chosen."""
        return self.absent.value()

    def show_effect(self) -> None:
        """Shows the effect, once the judge has said who is missing."""
        if self.absent.is_chosen():
            super().show_effect()

    def _tick(self) -> None:
        counting = self.session.tolerances.text(self.state.id)
        self.countdown.setText(counting or call_note(self.session.hall_clock.clocks(), self.state))
        self.countdown.setVisible(bool(self.countdown.text()))

    def _wait(self) -> None:
        self.session.do(calls.start_tolerance, self.state.id, self.session.desk.clock())
        self.reject()

    def _arrived(self) -> None:
        self.session.do(calls.stop_tolerance, self.state.id)
        self.reject()
