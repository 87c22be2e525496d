"""Where the window leads the organiser of a tournament of pairs, and what its header says."""

from functools import partial

from sueca_torneio.language import _
from sueca_torneio.tournament.consequences import requalified
from sueca_torneio.tournament.draw.draft import waiting_draft
from sueca_torneio.tournament.operations import judges
from sueca_torneio.tournament.progress import Task, progress
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.frame.header import Guidance, Prompt
from sueca_torneio.ui.session import Page, Session
from sueca_torneio.views.history.consequences import describe_requalified
from sueca_torneio.views.progress import Alert, alerts, next_step

_PAGE_OF_TASK = {
    Task.ENTER_PAIRS: Page.PAIRS,
    Task.DRAW: Page.DRAW,
    Task.PLAY: Page.TABLES,
    Task.SETTLE: Page.STANDINGS,
    Task.FINISHED: Page.PRINTING,
}


def first_page(snapshot: Snapshot) -> Page:
    """Returns the page on which a tournament opens."""
    if waiting_draft(snapshot):
        return Page.DRAW
    if not snapshot.stages:
        return Page.PAIRS
    task = progress(snapshot).task
    return Page.STANDINGS if task is Task.FINISHED else _PAGE_OF_TASK[task]


def guidance(session: Session) -> Guidance:
    """Returns the next step, the claims and calls that wait, and any stage that is out of date."""
    snapshot = session.snapshot
    step, page = next_step(snapshot), _PAGE_OF_TASK[progress(snapshot).task]
    if waiting_draft(snapshot):
        step, page = _("Next step: check the draft, and publish the draw"), Page.DRAW
    warning = " ".join(describe_requalified(snapshot, each) for each in requalified(snapshot))
    return Guidance(step, page, [_prompt(session, alert) for alert in alerts(snapshot)], warning)


def _prompt(session: Session, alert: Alert) -> Prompt:
    if alert.call is None:
        return Prompt(alert.text, _("Rule on it"), partial(session.match_wanted.emit, alert.match))
    return Prompt(alert.text, _("Answered"), partial(session.do, judges.answer_call, alert.call))
