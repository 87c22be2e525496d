"""Finds the rows that belong together in a list that has one player a row."""

from collections.abc import Sequence

from sueca_torneio.language.text import fold
from sueca_torneio.lists.grid import Grid, Row
from sueca_torneio.lists.roles import Role


def rows_by_pair(grid: Grid, rows: Sequence[Row]) -> list[list[Row]]:
    """Groups the rows by pair. A group is returned as found, even with one row or three.

    A pair's name or number is on both of its rows, or on the first alone, as in a merged cell.
    """
    keys = _keys(grid, rows)
    if not any(keys):
        return _parted_by_gaps(rows)
    groups: list[list[Row]] = []
    by_key: dict[str, list[Row]] = {}
    for row, key in zip(rows, keys, strict=True):
        if key in by_key:
            by_key[key].append(row)
        elif not key and groups and len(groups[-1]) == 1:
            groups[-1].append(row)
        else:
            groups.append([row])
            if key:
                by_key[key] = groups[-1]
    return groups


def _keys(grid: Grid, rows: Sequence[Row]) -> list[str]:
    def cells(role: Role) -> list[str]:
        return [fold("".join(row.cells[i] for i in grid.columns(role))) for row in rows]

    numbers = cells(Role.NUMBER)
    # A different number on every row counts the players, and says nothing of pairs.
    counts_pairs = any(numbers) and (len(set(numbers)) < len(numbers) or "" in numbers)
    # And "1, 2, 1, 2" counts them within each pair.
    counts_seats = len(numbers) > 2 and set(numbers[::2]) == {"1"} and set(numbers[1::2]) == {"2"}
    return numbers if counts_pairs and not counts_seats else cells(Role.NAME)


def _parted_by_gaps(rows: Sequence[Row]) -> list[list[Row]]:
    """Groups the rows by the empty ones between them, for want of anything else."""
    runs: list[list[Row]] = []
    for row in rows:
        if runs and row.line == runs[-1][-1].line + 1:
            runs[-1].append(row)
        else:
            runs.append([row])
    if len(runs) > 1 and all(len(run) <= 2 for run in runs):
        return runs
    return [[row] for row in rows]
