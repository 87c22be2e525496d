"""The history of any kind of event as a table: when, who, what, before and after, and why."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from sueca_torneio.language import _
from sueca_torneio.language.text import dotted
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Ledger
from sueca_torneio.ledger.history import Author, AuthorKind, HistoryLine
from sueca_torneio.ledger.records import Judge
from sueca_torneio.views.data_table import Column, DataTable, Row


class Description(NamedTuple):
    """What a kind of event says of a line: what it was done to, and how that was and is."""

    subject: str
    before: str
    after: str


def tabulate_history(
    lines: Iterable[HistoryLine], describe: Callable[[HistoryLine], Description]
) -> DataTable:
    """Returns a row for each line, whose key is the line's id."""
    growing = (Column(text, grows=True) for text in (_("What"), _("Before"), _("After"), _("Why")))
    rows = []
    for line in lines:
        subject, before, after = describe(line)
        what = dotted(action_name(line.action, line.facts), subject)
        when, who = line.time.replace(tzinfo=None), author_name(line.author)
        rows.append(Row((when, who, what, before, after, line.reason), key=line.id))
    return DataTable(_("History"), (Column(_("When")), Column(_("Who")), *growing), tuple(rows))


def action_name(action: Action, facts: Mapping[str, Any]) -> str:
    """Names an action, and for an undo also the action that it took back."""
    undone = action_name(Action(facts["undone"]), {}) if action is Action.UNDO else ""
    return _(action.label).format(action=undone)


def author_name(author: Author) -> str:
    """Names who made a change: a judge, the desk or the command line."""
    return author.name or (_("Desk") if author.kind is AuthorKind.WINDOW else _("Command line"))


def codes_revoked(ledger: Ledger) -> str:
    """Returns what to tell of the judges after a damaged file is recovered; empty with none."""
    sentence = _("The judges' codes no longer work, in case one had been revoked; give new ones.")
    return sentence if ledger.by_id(Judge) else ""
