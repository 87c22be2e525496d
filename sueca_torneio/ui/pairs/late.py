"""Entering a pair after the draw, when every place left would upset somebody."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.operations.late import NoFreePlace
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.tournament.ways import Way, offer
from sueca_torneio.views.history.consequences import describe_late_place


def offer_places(
    parent: QWidget,
    session: Session,
    refusal: NoFreePlace,
    operation: Callable[..., Change],
    then: Callable[[], object] = lambda: None,
) -> None:
    """Asks which pair the late one is to play, and does the operation with that as `against`.

    It calls `then` once that is done. In a dialog it asks as `offer` does.
    """
    before = session.snapshot

    def enter(rival: int) -> None:
        session.do(operation, against=rival)
        then()

    def way(rival: int) -> Way:
        after = before.after(operation(before, against=rival).edits)
        verb = _("Against pair {pair}").format(pair=rival)
        return Way(verb, describe_late_place(before, after, refusal.pair), partial(enter, rival))

    offer(parent, _("Who plays the late pair?"), [way(rival) for rival in refusal.rivals])
