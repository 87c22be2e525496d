"""What can be done to one pair. Each action asks what it needs, and tells its own problems."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.available import PairAction, pair_actions
from sueca_torneio.tournament.limits import MAX_NOTE, MAX_PAIRS, MAX_TABLE
from sueca_torneio.tournament.operations import absences, late, pairs, registration, tables
from sueca_torneio.tournament.operations.late import NoFreePlace
from sueca_torneio.tournament.operations.qualifiers import stand_ins
from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.heats.stand_in import call_next
from sueca_torneio.ui.kit.boxes import Question, showing_problems
from sueca_torneio.ui.kit.fields import number_field, text_field
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.pairs.late import offer_places
from sueca_torneio.ui.pairs.pair_dialog import PairDialog
from sueca_torneio.ui.season.substitutes import substitute_in_pair
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.tournament.review import do_reviewed
from sueca_torneio.views.names import pair_label

Handler = Callable[[QWidget, Session, int], object]


def offered(snapshot: Snapshot, pair: int) -> list[tuple[str, Handler]]:
    """Gives the text and the handler of each action that makes sense for a pair now."""
    items: dict[PairAction, tuple[str, Handler]] = {
        PairAction.ADMIT: (_("Let in"), _admit),
        PairAction.TAKE_BYE: (_("Seat it against the pair with the bye"), take_bye),
        PairAction.SEED: (_("Make it a seeded pair…"), _seed),
        PairAction.FIX_TABLE: (_("Give it a fixed table…"), _fix_table),
        PairAction.SUBSTITUTE: (_("Substitute a player…"), substitute_in_pair),
        PairAction.WITHDRAW: (_("Withdraw…"), partial(_leave, disqualified=False)),
        PairAction.DISQUALIFY: (_("Disqualify…"), partial(_leave, disqualified=True)),
        PairAction.UNDO_WITHDRAWAL: (_("Take back the withdrawal"), _reinstate),
        PairAction.UNDO_DISQUALIFICATION: (_("Take back the disqualification"), _reinstate),
        PairAction.REMOVE: (_("Remove from the list"), _remove),
    }
    usual = [items[action] for action in pair_actions(snapshot, pair)]
    of_a_heat = [(_("Cannot come: call the next…"), call_next)] if stand_ins(snapshot, pair) else []
    return [*of_a_heat, *usual]


def edit(parent: QWidget, session: Session, pair: int) -> None:
    """Opens a pair's details to be changed."""
    title, given = _("Pair {pair}").format(pair=pair), pairs.application_of(session.snapshot, pair)

    def save(changed: Application) -> None:
        session.do(pairs.edit, pair, changed)

    PairDialog(parent, title, _("Save"), session.snapshot, given, save).run()


def _remove(parent: QWidget, session: Session, pair: int) -> None:
    session.attempt(parent, pairs.remove_pair, pair)


def take_bye(parent: QWidget, session: Session, pair: int) -> None:
    """Seats a pair that sits a round out against the pair with the bye."""
    session.attempt(parent, late.take_bye, pair)


def _admit(parent: QWidget, session: Session, pair: int) -> None:
    _let_in(parent, session, partial(registration.admit, number=pair))


def _let_in(parent: QWidget, session: Session, operation: Callable[..., Change]) -> None:
    with showing_problems(parent):
        try:
            do_reviewed(parent, session, operation)
        except NoFreePlace as refusal:
            offer_places(parent, session, refusal, operation)


def _seed(parent: QWidget, session: Session, pair: int) -> None:
    given, form = pairs.application_of(session.snapshot, pair), Form(stacked=True)
    highest = max(each.seed for each in session.snapshot.pairs.values())
    rank = form.add(
        _("Rank among the seeded pairs"),
        number_field(given.seed or highest + 1, 0, MAX_PAIRS, least_means=_("not seeded")),
        hint=_("The draw keeps seeded pairs apart, and gives them the byes first. 1 is the best."),
    )

    def save() -> None:
        session.do(pairs.edit, pair, replace(given, seed=rank.value()))

    Question(parent, _("Seeded pair"), _("Save"), form, rank, save, _label(session, pair)).run()


def _fix_table(parent: QWidget, session: Session, pair: int) -> None:
    snapshot, form = session.snapshot, Form(stacked=True)
    most = snapshot.regulation.venue.tables or MAX_TABLE
    table = form.add(
        _("Table"),
        number_field(snapshot.pair(pair).fixed_table, 0, most, least_means=_("any table")),
        hint=_("For reduced mobility: from its next match on, the pair always plays there."),
    )

    def save() -> None:
        session.do(tables.fix_table, pair, table.value())

    Question(parent, _("Fixed table"), _("Save"), form, table, save, _label(session, pair)).run()


def _reinstate(parent: QWidget, session: Session, pair: int) -> None:
    _let_in(parent, session, partial(absences.reinstate, number=pair))


def _leave(parent: QWidget, session: Session, pair: int, *, disqualified: bool) -> None:
    if disqualified:
        title, confirm, caption = _("Disqualification"), _("Disqualify"), _("Reason")
        effect = _("The pair is drawn no more, and is ranked last. This can be taken back.")
    else:
        title, confirm, caption = _("Withdrawal"), _("Withdraw"), _("Reason (optional)")
        effect = _("The pair is drawn no more, and cannot qualify. This can be taken back.")
    form = Form(stacked=True)
    reason = form.add(caption, text_field(longest=MAX_NOTE), hint=effect)

    def save() -> None:
        text = reason.text()
        do_reviewed(form, session, lambda now: absences.withdraw(now, pair, text, disqualified))

    Question(parent, title, confirm, form, reason, save, _label(session, pair)).run()


def _label(session: Session, pair: int) -> str:
    return pair_label(session.snapshot, pair)
