"""Where the window leads the organiser of an event for individuals, and what its header says."""

from sueca_torneio.individuals.draft import waiting_draft
from sueca_torneio.individuals.progress import Task, progress
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import _
from sueca_torneio.ui.frame.header import Guidance
from sueca_torneio.ui.individuals.session import IndividualsSession
from sueca_torneio.ui.session import Page
from sueca_torneio.ui.tournament.guidance import alert_prompts
from sueca_torneio.views.individuals.progress import next_step

_PAGE_OF_TASK = {
    Task.ENTER_PLAYERS: Page.PAIRS,
    Task.DRAW: Page.DRAW,
    Task.PLAY: Page.TABLES,
    Task.FINISHED: Page.PRINTING,
}


def first_page(snapshot: IndividualsSnapshot) -> Page:
    """Returns the page on which an event opens."""
    if not snapshot.rounds and not waiting_draft(snapshot):
        return Page.PAIRS
    return Page.STANDINGS if snapshot.finished else _PAGE_OF_TASK[progress(snapshot).task]


def guidance(session: IndividualsSession) -> Guidance:
    """Returns the next step, and the claims and calls that wait."""
    snapshot = session.snapshot
    step = next_step(snapshot)
    if waiting_draft(snapshot):
        step = _("Next step: check the draft, and publish the draw")
    return Guidance(step, _PAGE_OF_TASK[progress(snapshot).task], alert_prompts(session.as_pairs))
