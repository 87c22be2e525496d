"""What can be done to several selected pairs at once. Each action is one change."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _, ngettext
from sueca_torneio.tournament.available import PairAction, pair_actions
from sueca_torneio.tournament.limits import MAX_NOTE
from sueca_torneio.tournament.operations import absences, pairs, registration
from sueca_torneio.tournament.operations.several import to_each
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.boxes import Question
from sueca_torneio.ui.kit.fields import text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.pairs.club_field import ClubField
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.tournament.review import do_reviewed
from sueca_torneio.views.regulation.words import club_heading, local_words

Handler = Callable[[QWidget, Session, Sequence[int]], object]


def offered(snapshot: Snapshot, numbers: Sequence[int]) -> list[tuple[str, Handler]]:
    """Gives the text and the handler of each action that makes sense for all of these pairs."""
    club = local_words(snapshot.regulation.words).club
    items: dict[PairAction, tuple[str, Handler]] = {
        PairAction.ADMIT: (_("Let in"), _admit),
        PairAction.WITHDRAW: (_("Withdraw…"), _withdraw),
        PairAction.REMOVE: (_("Remove from the list"), remove),
    }
    shared = set(items).intersection(*(pair_actions(snapshot, number) for number in numbers))
    if snapshot.stages:
        shared.discard(PairAction.ADMIT)  # each late pair needs its own place found
    fitting = (item for action, item in items.items() if action in shared)
    return [(_("Set the {club}…").format(club=club), set_club), *fitting]


def counted(numbers: Sequence[int]) -> str:
    """Returns a label such as "3 pairs"."""
    return ngettext("{count} pair", "{count} pairs", len(numbers)).format(count=len(numbers))


def set_club(parent: QWidget, session: Session, numbers: Sequence[int]) -> None:
    """Asks for a club, and gives it to all the pairs."""
    snapshot, form = session.snapshot, Form(stacked=True)
    clubs, title = {snapshot.pair(n).club for n in numbers}, club_heading(snapshot.regulation.words)
    field = form.add(title, ClubField(snapshot, clubs.pop() if len(clubs) == 1 else ""))
    field.selectAll()

    def save() -> None:
        session.do(to_each, numbers, partial(pairs.set_club, club=field.value()))

    Question(parent, title, _("Save"), form, field, save, counted(numbers)).run()


def remove(parent: QWidget, session: Session, numbers: Sequence[int]) -> None:
    """Removes the pairs from the list, or says why one of them cannot be."""
    session.attempt(parent, to_each, numbers, pairs.remove_pair)


def _admit(parent: QWidget, session: Session, numbers: Sequence[int]) -> None:
    session.attempt(parent, to_each, numbers, registration.admit)


def _withdraw(parent: QWidget, session: Session, numbers: Sequence[int]) -> None:
    form = Form(stacked=True)
    reason = form.add(_("Reason (optional)"), text_field(longest=MAX_NOTE))

    def save() -> None:
        withdraw = partial(absences.withdraw, reason=reason.text())
        do_reviewed(form, session, partial(to_each, numbers=numbers, operation=withdraw))

    Question(parent, _("Withdrawal"), _("Withdraw"), form, reason, save, counted(numbers)).run()
