"""The dialog that replaces a player: for good, or for one match."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.tournament.operations.substitutions import substitute
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import Choice, Options, text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.kit.text import Style, paragraph
from sueca_torneio.ui.session import Session
from sueca_torneio.views import names
from sueca_torneio.views.match.description import describe_match


def substitute_in_pair(parent: QWidget, session: Session, pair: int) -> None:
    """Asks who comes into a pair, and whether from now on or for which match."""
    snapshot = session.snapshot
    whens: list[tuple[int | None, str]] = [(None, _("From now on"))]
    for state in (each for each in snapshot.matches_of(pair) if not each.is_bye):
        only = _("Only match {match}").format(match=state.id)
        whens.append((state.id, names.dotted(only, describe_match(snapshot, state).heading)))
    _SubstituteDialog(parent, session, names.pair_label(snapshot, pair), [pair], whens).run()


def substitute_in_match(parent: QWidget, session: Session, match: int) -> None:
    """Asks who plays one match in the place of which of its four players."""
    state = session.snapshot.match(match)
    about = names.dotted(names.match_label(match), names.versus(session.snapshot, state))
    _SubstituteDialog(parent, session, about, state.pairs, [(match, "")]).run()


class _SubstituteDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        session: Session,
        about: str,
        pairs: Sequence[int],
        whens: Sequence[tuple[int | None, str]],
    ) -> None:
        super().__init__(parent, _("Substitution"), _("Substitute"), width=620)
        self._session, self._pairs, self._offered = session, pairs, ""
        form = self._form = Form()
        seats = (((pair, seat), "") for pair in pairs for seat in (1, 2))
        self._leaving = form.add(_("Leaves"), Options(seats, stacked=True))
        self._joining = form.add(_("Comes in"), text_field())
        self._when = form.add(_("When"), Choice(whens))
        form.show_row(self._when, len(whens) > 1)
        self._effect = paragraph(style=Style.MUTED)
        self.add(paragraph(about, Style.STRONG), form, self._effect)
        self._when.changed.connect(self._offer_players)
        self._leaving.changed.connect(self._offer_reserve)
        self._offer_players()
        self._offer_reserve()
        self._joining.setFocus()

    def submit(self) -> None:
        with self._form.errors_under(self._joining):
            pair, seat = self._leaving.value()
            self._session.do(substitute, pair, seat, self._joining.text(), self._when.value())

    def _offer_players(self) -> None:
        snapshot, match, players = self._session.snapshot, self._when.value(), list[str]()
        for number in self._pairs:
            pair = (
                snapshot.pair_in(snapshot.match(match), number) if match else snapshot.pair(number)
            )
            whose = pair.name if len(self._pairs) > 1 else ""
            players += (names.dotted(each, whose) for each in (pair.player1, pair.player2))
        self._leaving.reword(players)
        self._effect.setText(
            _("Only for this match. To take a substitute back, put the usual player in again.")
            if match
            else _("Matches already played keep the players who played them.")
        )

    def _offer_reserve(self) -> None:
        if self._joining.text() == self._offered:
            self._offered = self._session.snapshot.pair(self._leaving.value()[0]).reserve
            self._joining.setText(self._offered)
