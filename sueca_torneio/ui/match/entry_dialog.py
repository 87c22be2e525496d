"""The base of the dialogs that write on a match's record: a new entry, or one that is corrected."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.desk.kinds import Operation
from sueca_torneio.game.plays import Play, PointsHand
from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.limits import MAX_NOTE
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.operations import entries
from sueca_torneio.tournament.operations.checks import required_reason
from sueca_torneio.tournament.records import Entry
from sueca_torneio.ui.kit.buttons import Look
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.layout import Item
from sueca_torneio.ui.kit.panels import Notice
from sueca_torneio.ui.kit.text import Style, paragraph
from sueca_torneio.ui.match.repeats import do_unless_repeated
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.tournament.review import do_reviewed, preview_change, shortened
from sueca_torneio.views import names
from sueca_torneio.views.match.plays import describe_outcome, titles_of
from sueca_torneio.views.match.questions import cautions

# Stands in for the reason while the effect is only being looked at.
_ANY_REASON = "-"


class Cancelled(Refusal):
    """The organiser looked at the consequences and went back; there is nothing to say."""


class EntryDialog(Dialog):
    """A dialog that shows what an entry would do, and then writes it.

    A subclass builds its fields, calls `lay_out`, and says what `play` they describe.
    """

    writes: type[Play] = PointsHand  # the kind of play, which decides whether it needs a reason
    punishes = False  # if so, Enter does not confirm it

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        match: int,
        title: str,
        confirm: str,
        corrected: Entry | None = None,
    ) -> None:
        look = Look.DANGER if self.punishes else Look.PRIMARY
        super().__init__(parent, title, confirm, look=look, width=660, deliberate=self.punishes)
        self.session, self.corrected = session, corrected
        self.state: MatchState = entries.writable(session.snapshot, match)
        self.titles = titles_of(session.snapshot, self.state)
        self.effect = Notice()
        self._reason_form = Form(stacked=True)
        self.reason = text_field(longest=MAX_NOTE)
        if corrected:
            self.add_button(_("Strike it out"), partial(self.finish_with, None), Look.DANGER)

    def lay_out(self, *items: Item) -> None:
        """Puts a subclass's fields between the match's name and the reason and effect."""
        self._reason_form.add(_("Reason"), self.reason)
        where = names.table_label(self.state.table), names.match_label(self.state.id)
        about = names.dotted(*where, names.versus(self.session.snapshot, self.state))
        self.add(paragraph(about, Style.MUTED), *items, self._reason_form, self.effect)
        self._reason_form.setVisible(self.needs_reason())
        self.show_effect()

    def play(self) -> Play:
        """Returns the play that the fields describe."""
        raise NotImplementedError

    def needs_reason(self) -> bool:
        """Whether the reason has to be filled in."""
        return entries.needs_reason(self.state, self.writes, correcting=bool(self.corrected))

    def operation(self, play: Play | None, reason: str) -> Operation:
        """Returns the operation that records `play`, or corrects the entry with it."""
        match = self.state.id
        if self.corrected:
            entry = self.corrected.id
            return partial(entries.correct, match=match, entry=entry, play=play, reason=reason)
        assert play is not None
        return partial(entries.record, match=match, play=play, reason=reason)

    def effect_of(self, play: Play) -> str:
        """Says in words what `play` would do, or why it would be refused."""
        snapshot = self.session.snapshot
        try:
            lines = preview_change(snapshot, self.operation(play, _ANY_REASON))
        except Refusal as refusal:
            return str(refusal)
        if self.corrected or (self.state.status is Status.FINISHED and lines):
            return shortened(lines) or _("The score does not change")
        return describe_outcome(snapshot, self.state, self.record_with(play))

    def earlier_plays(self) -> list[Play]:
        """Returns the record as it is, less any claim that waits for its ruling."""
        return self.state.plays[: self.state.score.pending]

    def record_with(self, play: Play) -> list[Play]:
        """Returns the record as it would be with `play` as its new entry."""
        return [*self.earlier_plays(), play]

    def show_effect(self) -> None:
        """Shows what the fields, as they are now, would do, in red if that calls for care."""
        play = self.play()
        warnings = cautions(self.session.snapshot, self.state, play)
        show = self.effect.warn if warnings else self.effect.say
        show("\n".join([*warnings, self.effect_of(play)]))

    def submit(self) -> None:
        """Writes the play that the fields describe."""
        self.write(self.play())

    def write(self, play: Play | None) -> None:
        """Saves `play`, or strikes the entry out if None, asking about any knock-on effects."""
        if self.needs_reason():
            with self._reason_form.errors_under(self.reason):
                required_reason(self.reason.text())
        self._catch_up()
        operation = entries.if_unchanged(self.state, self.operation(play, self.reason.text()))

        def do(guarded: Operation) -> None:
            if not do_reviewed(self, self.session, guarded, scores_shown=play is not None):
                raise Cancelled("")

        do_unless_repeated(self, self.session, operation, do)

    def finish_with(self, play: Play | None) -> None:
        """Writes `play` and closes, for a button other than the main one."""
        self.write(play)
        self.done(Dialog.DialogCode.Accepted)

    def _catch_up(self) -> None:
        """Refuses if a judge has changed the match: for good, if its pairs or claim differ."""
        now = self.session.snapshot.match(self.state.id)
        if (now.sides, now.pending_claim) != (self.state.sides, self.state.pending_claim):
            raise entries.changed_meanwhile()
        if now.revision != self.state.revision:
            self.state = now
            self._reason_form.setVisible(self.needs_reason())
            self.show_effect()
            raise Refusal(_("A judge has just changed this match; check it, and confirm again."))
