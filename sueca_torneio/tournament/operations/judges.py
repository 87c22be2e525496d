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
    """With no `tables`, the judge has them all. The name is what entries and history show."""
    name = short_text(name)
    if not name:
        raise Refusal(_("Give the judge's name."))
    if any(fold(judge.name) == fold(name) for judge in snapshot.ledger.all(Judge)):
        raise Refusal(_("There is already a judge called {name}; add a surname.").format(name=name))
    judge = Judge(snapshot.ledger.new_id(Judge), name, code, _tables(tables))
    return Change(Action.ADD_JUDGE, (add(judge),), {"judge": name})


def assign_tables(snapshot: Snapshot, number: int, tables: Sequence[int]) -> Change:
    judge = judge_numbered(snapshot, number)
    return Change(
        Action.ASSIGN_TABLES, (update(judge, tables=_tables(tables)),), {"judge": judge.name}
    )


def revoke(snapshot: Snapshot, number: int) -> Change:
    judge = judge_numbered(snapshot, number)
    return Change(Action.REVOKE_JUDGE, (update(judge, revoked=True),), {"judge": judge.name})


def renew_code(snapshot: Snapshot, number: int, code: str) -> Change:
    """The old code stops working."""
    judge = judge_numbered(snapshot, number)
    return Change(
        Action.RENEW_CODE, (update(judge, code=code, revoked=False),), {"judge": judge.name}
    )


def call(snapshot: Snapshot, number: int, table: int | None) -> Change:
    """Calling again, before an answer, adds nothing."""
    judge = judge_numbered(snapshot, number)
    if any((each.judge, each.table) == (number, table) for each in snapshot.ledger.all(Call)):
        return Change(Action.CALL, ())
    new = Call(snapshot.ledger.new_id(Call), number, table and table_number(table, 0))
    return Change(Action.CALL, (add(new),), {"judge": judge.name, "table": table})


def answer_call(snapshot: Snapshot, number: int) -> Change:
    calls = [each for each in snapshot.ledger.all(Call) if each.id == number]
    return Change(Action.ANSWER_CALL, tuple(map(remove, calls)))


def judge_numbered(snapshot: Snapshot, number: int) -> Judge:
    if judge := snapshot.ledger.by_id(Judge).get(number):
        return judge
    raise Refusal(_("There is no judge number {judge}.").format(judge=number))


def _tables(tables: Sequence[int]) -> tuple[int, ...]:
    return tuple(sorted({table_number(table, 0) for table in tables}))
