"""Getting to a draft: who is missing, results that are outstanding, and a round with no way out."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.tournament.draw.next_draw import make_draft
from sueca_torneio.tournament.formats.rounds import NoRoundLeft
from sueca_torneio.tournament.operations import absences, registration
from sueca_torneio.tournament.records import Draft
from sueca_torneio.ui.kit.boxes import choose
from sueca_torneio.ui.kit.worker import run_job
from sueca_torneio.ui.session import Session
from sueca_torneio.views.pair_list import not_checked_in


def draft_next(parent: QWidget, session: Session, seed: int, *, all_rounds: bool) -> Draft | None:
    """Makes the next draft, asking about missing pairs and dead ends on the way.

    Returns None if the organiser cancels, or ends the stage instead.
    """
    if not _settle_missing(parent, session):
        return None

    def draw(allow_rematches: bool) -> Draft | None:
        options = {"anyway": True, "all_rounds": all_rounds, "allow_rematches": allow_rematches}
        work = partial(make_draft, session.snapshot, seed, **options)
        return run_job(parent, _("Making the draw"), lambda _tell: work())

    try:
        return draw(False)
    except NoRoundLeft as stuck:
        ways = [(True, _("Allow the fewest rematches")), (False, _("End the stage"))]
        rematches = choose(parent, _("No round is left"), str(stuck), ways, alarm=True)
        if rematches is False:
            session.do(absences.end_stage, _("No round was left without a rematch."))
        return draw(True) if rematches else None


def _settle_missing(parent: QWidget, session: Session) -> bool:
    """Asks until none is missing: leaving pairs out lets in others, who may be too."""
    ways = [(True, _("Leave them out")), (False, _("Draw them too"))]
    while missing := registration.missing(session.snapshot):
        text = not_checked_in(missing)
        leave_out = choose(parent, _("Pairs are missing"), text, ways, alarm=True)
        if not leave_out:
            return leave_out is not None
        session.do(registration.leave_out, [pair.id for pair in missing])
    return True
