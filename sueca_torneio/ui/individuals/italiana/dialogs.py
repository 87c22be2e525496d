"""The dialogs that write or correct one entry of a match of sueca italiana."""

from abc import abstractmethod
from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.individuals.italiana import Bid, Foul, ItalianaPlay, TypedTotals
from sueca_torneio.individuals.operations import hands
from sueca_torneio.individuals.operations.repeats import PossibleRepeatedHand, unless_repeated
from sueca_torneio.individuals.records import ItalianaEntry
from sueca_torneio.individuals.sittings import ItalianaSitting
from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.limits import MAX_NOTE
from sueca_torneio.ui.individuals.italiana.fields import HandFields, TotalsFields
from sueca_torneio.ui.individuals.session import IndividualsSession
from sueca_torneio.ui.kit.boxes import choose
from sueca_torneio.ui.kit.buttons import Look
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import Options, text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.panels import Notice
from sueca_torneio.ui.kit.text import Style, paragraph
from sueca_torneio.views.individuals.hands import describe_totals, preview_change, repeat_query
from sueca_torneio.views.individuals.names import match_heading, player_names


def record_play(
    parent: QWidget,
    session: IndividualsSession,
    seen: ItalianaSitting,
    play: ItalianaPlay,
    reason: str = "",
) -> None:
    """Records a play on a match as it was `seen`, asking first if a judge may just have done so."""
    record = hands.if_unchanged(
        seen, partial(hands.record, match=seen.id, play=play, reason=reason)
    )
    try:
        session.do(unless_repeated(record, session.desk.clock))
    except PossibleRepeatedHand as repeat:
        title, lines, yes, no = repeat_query(session.snapshot, repeat)
        text, options = "\n".join(lines), [(True, yes)]
        if choose(parent, title, text, options, alarm=True, deliberate=True, cancel=no):
            session.do(record)


class EntryDialog(Dialog):
    """Writes a new entry, or puts one in the place of `corrected`, and shows its effect first."""

    def __init__(
        self,
        parent: QWidget,
        session: IndividualsSession,
        match: ItalianaSitting,
        corrected: ItalianaEntry | None,
        title: str,
        *,
        deliberate: bool = False,
    ) -> None:
        confirm = _("Correct") if corrected else _("Record")
        super().__init__(parent, title, confirm, width=860, deliberate=deliberate)
        self._session, self._match, self._corrected = session, match, corrected
        self.names = player_names(session.snapshot, match.players)
        self._effect, self._form = Notice(), Form()
        self._reason = self._form.add(_("Reason"), text_field(longest=MAX_NOTE))
        self._form.show_row(self._reason, match.finished)
        self.add(paragraph(match_heading(session.snapshot, match), Style.HEADING))
        if corrected:
            self.add_button(_("Strike it out"), self._strike_out, Look.DANGER)

    def add_fields(self, fields: QWidget) -> None:
        """Adds the entry's own fields, above its effect and the reason."""
        self.add(fields, self._effect, self._form)

    @abstractmethod
    def play(self) -> ItalianaPlay:
        """Returns what the fields say, or refuses."""

    def show_effect(self, play: ItalianaPlay | None) -> None:
        """Says what saving `play` would do, or why it cannot be saved."""
        snapshot, entry = self._session.snapshot, self._corrected
        try:
            lines = preview_change(snapshot, self._match.id, play, entry) if play else []
        except Refusal as refusal:
            self._effect.warn(str(refusal))
        else:
            self._effect.say("\n".join(lines))

    def go_on(self) -> None:
        """Goes to the reason if one is needed, and otherwise saves."""
        if self._match.finished:
            self._reason.setFocus()
        else:
            self.accept()

    def submit(self) -> None:
        """Saves the entry."""
        if self._corrected:
            self._correct(self._corrected, self.play())
        else:
            record_play(self, self._session, self._match, self.play(), self._reason.text())

    def _strike_out(self) -> None:
        if self._corrected:
            self._correct(self._corrected, None)
            self.reject()

    def _correct(self, entry: ItalianaEntry, play: ItalianaPlay | None) -> None:
        match, reason = self._match, self._reason.text()
        correct = partial(hands.correct, match=match.id, entry=entry.id, play=play, reason=reason)
        self._session.do(hands.if_unchanged(match, correct))


class HandDialog(EntryDialog):
    """Corrects a hand, or a passed deal."""

    def __init__(
        self,
        parent: QWidget,
        session: IndividualsSession,
        match: ItalianaSitting,
        corrected: ItalianaEntry,
    ) -> None:
        super().__init__(parent, session, match, corrected, _("Correct the entry"))
        self._typed = fields = HandFields()
        fields.prepare(self.names, session.snapshot.regulation.shared.cards.pack)
        fields.show_bid(corrected.play if isinstance(corrected.play, Bid) else None)
        self.add_fields(fields)
        fields.edited.connect(lambda: self.show_effect(self.play() if fields.is_whole() else None))
        fields.completed.connect(self.go_on)
        fields.bidder.setFocus()

    def play(self) -> Bid:
        """Returns the hand."""
        return self._typed.play()


class FoulDialog(EntryDialog):
    """Asks who committed a renúncia or another foul."""

    def __init__(
        self,
        parent: QWidget,
        session: IndividualsSession,
        match: ItalianaSitting,
        corrected: ItalianaEntry | None = None,
    ) -> None:
        super().__init__(parent, session, match, corrected, _("Renúncia or foul"), deliberate=True)
        old = corrected.play if corrected and isinstance(corrected.play, Foul) else None
        form, unchosen = Form(), _("Choose the player at fault.")
        self._offender = form.add(
            _("Offender"),
            Options(enumerate(self.names), old.offender if old else None, if_none=unchosen),
        )
        kinds = [(True, _("Renúncia")), (False, _("Another foul"))]
        self._renuncia = form.add(_("What"), Options(kinds, not old or old.renuncia))
        self._note = form.add(_("Notes"), text_field(old.note if old else "", longest=MAX_NOTE))
        self.add_fields(form)
        for options in (self._offender, self._renuncia):
            options.changed.connect(self._edited)

    def play(self) -> Foul:
        """Returns the foul."""
        return Foul(self._offender.value(), self._renuncia.value(), self._note.text())

    def _edited(self) -> None:
        self.show_effect(self.play() if self._offender.is_chosen() else None)


class TotalsDialog(EntryDialog):
    """Takes the totals of a paper sheet, which end the match or correct its result."""

    def __init__(
        self,
        parent: QWidget,
        session: IndividualsSession,
        match: ItalianaSitting,
        corrected: ItalianaEntry | None = None,
        typed: TypedTotals | None = None,
    ) -> None:
        super().__init__(parent, session, match, corrected, _("The sheet's totals"))
        totals = match.score.totals if match.begun else ()
        if totals:
            now = describe_totals(self.names, totals)
            self.add(paragraph(_("It now has: {totals}.").format(totals=now)))
        self._typed = TotalsFields()
        self.add_fields(self._typed)
        self._typed.prepare(self.names, typed.totals if typed else totals)
        self._typed.completed.connect(self.go_on)
        (self.go_on if typed and match.finished else self._typed.take_focus)()

    def play(self) -> TypedTotals:
        """Returns the totals."""
        return self._typed.play()
