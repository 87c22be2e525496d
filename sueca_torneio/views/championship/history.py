"""What a change to a championship was done to, and how that was before and after."""

from collections.abc import Iterable

from sueca_torneio.championship.records import IncludedEvent
from sueca_torneio.championship.snapshot import ChampionshipSnapshot
from sueca_torneio.language.text import dotted
from sueca_torneio.ledger.changes import Change, Record
from sueca_torneio.ledger.history import HistoryLine
from sueca_torneio.tournament.records import EventDetails
from sueca_torneio.views.championship.rankings import describe_rules, event_title, field_size
from sueca_torneio.views.data_table import DataTable
from sueca_torneio.views.history.lines import Description, action_name, tabulate_history
from sueca_torneio.views.names import place_label

_MOST_SHOWN = 4


def history_table(_snapshot: ChampionshipSnapshot, lines: Iterable[HistoryLine]) -> DataTable:
    """Returns lines of a championship's history as a table, whose keys are the lines' ids."""

    def describe(line: HistoryLine) -> Description:
        before = [fact for edit in line.edits for fact in _facts(edit.before)]
        after = [fact for edit in line.edits for fact in _facts(edit.after)]
        return Description(line.facts.get("name", ""), _only(before, after), _only(after, before))

    return tabulate_history(lines, describe)


def describe_change(_snapshot: ChampionshipSnapshot, change: Change) -> str:
    """Says in one line what a change did, for its confirmation or for Undo."""
    return dotted(action_name(change.action, change.facts), change.facts.get("name", ""))


def _facts(record: Record | None) -> list[str]:
    if isinstance(record, IncludedEvent):
        result = record.result
        places = (
            dotted(f"{place_label(each.place)} {' / '.join(each.players)}", each.club)
            for each in result.finishers
        )
        return [event_title(result), field_size(result), *places]
    if isinstance(record, EventDetails):
        rules = describe_rules(record.regulation.championship, record.regulation.words)
        return [record.name, record.place, record.organiser, *rules]
    return []


def _only(facts: list[str], others: list[str]) -> str:
    """Lists the first few of the `facts` that the `others` lack."""
    known = {"", *others}
    own = [fact.removesuffix(".") for fact in facts if fact not in known]
    return "; ".join(own[:_MOST_SHOWN]) + ("…" if own[_MOST_SHOWN:] else "")
