"""A judge's tables as people write them."""

import re
from collections.abc import Sequence
from itertools import groupby

from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.operations.checks import table_number

_TABLES = re.compile(r"([0-9]{1,6})(?:-([0-9]{1,6}))?")


def read_tables(text: str) -> list[int]:
    """Reads tables written as "1-8, 12", and refuses anything else. Blank gives none."""
    tables: set[int] = set()
    for part in re.findall(r"[^\s,;]+", re.sub(r"\s*[-–]\s*", "-", text)):
        found = _TABLES.fullmatch(part)
        if not found:
            raise Refusal(_("Write the tables as 1-8, 12, or leave them blank for all."))
        first, last = sorted(table_number(int(each or found[1]), 0) for each in found.groups())
        tables.update(range(first, last + 1))
    return sorted(tables)


def write_tables(tables: Sequence[int]) -> str:
    """Writes tables in order as "1-8, 12"."""
    runs = groupby(enumerate(tables), lambda each: each[1] - each[0])
    ends = ([table for _index, table in run] for _gap, run in runs)
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in ends)


def describe_tables(tables: Sequence[int]) -> str:
    """Says which tables a judge has; "All tables" where none is listed."""
    return write_tables(tables) or _("All tables")
