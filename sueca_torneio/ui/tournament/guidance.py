"""Where the window leads the organiser of a tournament of pairs, and what its header says."""

from functools import partial

from sueca_torneio.language import _
from sueca_torneio.tournament.consequences import requalified
from sueca_torneio.tournament.draw.draft import waiting_draft
from sueca_torneio.tournament.operations import judges
from sueca_torneio.tournament.pace.calls import table_calls
from sueca_torneio.tournament.progress import Task, progress
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.frame.header import Guidance, Prompt
from sueca_torneio.ui.session import Page, Session
from sueca_torneio.ui.tournament import consolation
from sueca_torneio.views.history.consequences import describe_requalified
from sueca_torneio.views.pace.calls import call_lines
from sueca_torneio.views.pace.forecast import endings, overrun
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
    prompts = alert_prompts(session)
    prompts += consolation.prompts(session)
    ahead, outlook, advise = session.hall_clock.forecast, None, session.ending_wanted.emit
    if ahead:
        lines = endings(ahead)
        if ahead.overruns:
            lines[-1] = "⚠ " + lines[-1]
        outlook = Prompt("\n".join(lines), _("When will it end?"), advise)
    if ahead and ahead.overruns and not session.hall_clock.overrun_seen:
        prompts.append(Prompt(overrun(ahead), _("End sooner…"), advise))
    return Guidance(step, page, prompts, warning, _whom_to_call(session), outlook)


def alert_prompts(session: Session) -> list[Prompt]:
    """Returns the claims and the judges' calls that wait for the desk."""
    return [_prompt(session, alert) for alert in alerts(session.snapshot)]


def _whom_to_call(session: Session) -> str:
    clocks = session.hall_clock.clocks()
    lines = call_lines(clocks.snapshot, table_calls(clocks), 1) if session.calls_in_header else []
    return _("Call: {pairs}").format(pairs=lines[0]) if lines else ""


def _prompt(session: Session, alert: Alert) -> Prompt:
    if alert.call is None:
        return Prompt(alert.text, _("Rule on it"), partial(session.match_wanted.emit, alert.match))
    return Prompt(alert.text, _("Answered"), partial(session.do, judges.answer_call, alert.call))
