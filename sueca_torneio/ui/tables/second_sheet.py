"""What the desk is asked when a sheet seems to have been typed before."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.game.plays import SetScore, TypedScore
from sueca_torneio.game.written_scores import write_sets
from sueca_torneio.language import _
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.ui.kit.boxes import choose
from sueca_torneio.ui.match.actions import MatchActions
from sueca_torneio.ui.match.scores import ScoreDialog
from sueca_torneio.ui.session import Session
from sueca_torneio.views import names
from sueca_torneio.views.search import is_reversed


class _Answer(Enum):
    RECORD = auto()
    CORRECT = auto()
    SWAP = auto()


def is_another_sheet(
    parent: QWidget,
    session: Session,
    state: MatchState,
    earlier: MatchState,
    sets: Sequence[SetScore],
) -> bool:
    """Asks whether `sets` is really of the match `state`, and not the `earlier` one's again."""
    text = _(
        "Match {earlier} was recorded with these same numbers:\n{result}\n\n"
        "Match {match} is the one being played:\n{pairs}\n\n"
        "Check the names on the sheet."
    ).format(
        earlier=earlier.id,
        result=names.match_result(session.snapshot, earlier),
        match=state.id,
        pairs=names.versus(session.snapshot, state),
    )
    record = _Answer.RECORD, _("Record for match {match}").format(match=state.id)
    options = [record, *_swap(earlier, sets)]
    title, no = _("Is this the same sheet again?"), _("Do not record it again")
    answer = choose(parent, title, text, options, alarm=True, deliberate=True, cancel=no)
    if answer is _Answer.SWAP:
        MatchActions(parent, session, earlier.id).swap()
    return answer is _Answer.RECORD


def offer_correction(
    parent: QWidget, session: Session, state: MatchState, sets: Sequence[SetScore]
) -> None:
    """Says that a finished match has another result than `sets`, and offers to correct it."""
    title = _("Match {match} already has a result").format(match=state.id)
    correct = _Answer.CORRECT, _("Correct it to {score}…").format(score=write_sets(sets))
    text, options = names.match_result(session.snapshot, state), _swap(state, sets) or [correct]
    answer = choose(parent, title, text, options, alarm=True, deliberate=True)
    actions = MatchActions(parent, session, state.id)
    if answer is _Answer.SWAP:
        actions.swap()
    elif answer is _Answer.CORRECT:
        actions.open(partial(ScoreDialog, kind=TypedScore, typed=sets))


def _swap(state: MatchState, sets: Sequence[SetScore]) -> list[tuple[_Answer, str]]:
    verb = _("Swap the result of match {match}").format(match=state.id)
    return [(_Answer.SWAP, verb)] if is_reversed(state, sets) else []
