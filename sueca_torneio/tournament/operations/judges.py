"""The judges who may write from a phone, and their calls to the organiser."""

from collections.abc import Sequence

from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import fold
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, add, remove, update
from sueca_torneio.ledger.records import Call, Judge
from sueca_torneio.tournament.operations.checks import short_text, table_number
from sueca_torneio.tournament.snapshot import Snapshot


def add_judge(snapshot: Snapshot, name: str, code: str, tables: Sequence[int] = ()) -> Change:
    """Adds a judge, who has every table if given none.

    Refuses a name that is blank or taken, since entries and the history know a judge by name.
    """
    name = short_text(name)
    if not name:
        raise Refusal(_("Give the judge's name."))
    if any(fold(judge.name) == fold(name) for judge in snapshot.ledger.all(Judge)):
        raise Refusal(_("There is already a judge called {name}; add a surname.").format(name=name))
    judge = Judge(snapshot.ledger.new_id(Judge), name, code, _tables(tables))
    return Change(Action.ADD_JUDGE, (add(judge),), {"judge": name})


def assign_tables(snapshot: Snapshot, number: int, tables: Sequence[int]) -> Change:
    """Gives a judge these tables in place of the present ones; none means all."""
    return _update(Action.ASSIGN_TABLES, judge_numbered(snapshot, number), tables=_tables(tables))


def revoke(snapshot: Snapshot, number: int) -> Change:
    """Stops a judge's code from working."""
    return _update(Action.REVOKE_JUDGE, judge_numbered(snapshot, number), revoked=True)


def renew_code(snapshot: Snapshot, number: int, code: str) -> Change:
    """Gives a judge a new code, even after a revocation. The old one stops working."""
    return _update(Action.RENEW_CODE, judge_numbered(snapshot, number), code=code, revoked=False)


def call(snapshot: Snapshot, number: int, table: int | None) -> Change:
    """Calls the organiser to a table. Calling again before an answer adds nothing."""
    judge = judge_numbered(snapshot, number)
    if any((each.judge, each.table) == (number, table) for each in snapshot.ledger.all(Call)):
        return Change(Action.CALL, ())
    new = Call(snapshot.ledger.new_id(Call), number, table and table_number(table, 0))
    return Change(Action.CALL, (add(new),), {"judge": judge.name, "table": table})


def answer_call(snapshot: Snapshot, number: int) -> Change:
    """Takes a call off the list, if it is still there."""
    calls = [each for each in snapshot.ledger.all(Call) if each.id == number]
    return Change(Action.ANSWER_CALL, tuple(map(remove, calls)))


def judge_numbered(snapshot: Snapshot, number: int) -> Judge:
    """Returns the judge with this number, or refuses."""
    if judge := snapshot.ledger.by_id(Judge).get(number):
        return judge
    raise Refusal(_("There is no judge number {judge}.").format(judge=number))


def _update(action: Action, judge: Judge, **fields: object) -> Change:
    return Change(action, (update(judge, **fields),), {"judge": judge.name})


def _tables(tables: Sequence[int]) -> tuple[int, ...]:
    return tuple(sorted({table_number(table, 0) for table in tables}))
