"""From version 1 to 2: a pair's mark of having paid becomes a payment of the file's fee.

The payment takes its pair's number as its id, so that a file and its backups agree.
"""

from typing import Any

from sueca_torneio.storage.database import Database

_Row = dict[str, Any]


class Marks:
    """Turns the marks into payments: first in the history, which says when each was made."""

    def __init__(self, database: Database) -> None:
        terms = database.sql("SELECT fee_cents, member_fee_cents, fee_basis FROM registration")
        self._fee, for_members, self._basis = terms[0]
        self._for_members = self._fee if for_members is None else for_members
        self._times: dict[int, str] = {}

    @property
    def last_id(self) -> int:
        """The highest id that the history has given to a payment."""
        return max(self._times, default=0)

    def convert(self, edits: list[Any], time: str) -> None:
        """Takes the marks out of a line's edits, and adds the payments that came or went."""
        for _table, before, after in [edit for edit in edits if edit[0] == "pair"]:
            was, now = (bool(row and row.pop("paid", False)) for row in (before, after))
            if now and not was:
                self._times[after["id"]] = time
                edits.append(["payment", None, self.payment(after)])
            elif was and not now:
                edits.append(["payment", self.payment(before), None])

    def payment(self, pair: _Row) -> _Row:
        """Returns the payment of a pair that is marked as paid."""
        for_two = pair["members"] * self._for_members + (2 - pair["members"]) * self._fee
        cents = for_two if self._basis == "player" else (for_two + 1) // 2
        number = pair["id"]
        time = {"time": self._times[number]} if number in self._times else {}
        texts = dict.fromkeys(("method", "description", "name"), "")
        return {"id": number, "cents": cents, "purpose": "fee", "account": number, **texts, **time}
