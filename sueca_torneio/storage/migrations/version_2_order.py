"""What version 1 did not store, and its history tells: when a player or an adjustment came in."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

_Row = dict[str, Any]


def cells_from_history(lines: Iterable[tuple[Any, ...]]) -> Mapping[tuple[str, int], _Row]:
    """Returns the new cells of substitutions and adjustments, by table and id.

    `lines` are the action and the edits of every line of a version 1 history, in order.
    """
    cells: dict[tuple[str, int], _Row] = {}
    matches: dict[int, _Row] = {}
    begun: dict[int, tuple[int, int]] = {}
    unconfirmed: dict[int, list[list[int]]] = defaultdict(list)
    for action, text in lines:
        edits = json.loads(text)
        for table, before, after in edits:
            row = after or before
            if table == "match":
                matches[row["id"]] = row
            elif table == "lineup" and after:
                begun[row["match"]] = row["first"], row["second"]
            elif table == "lineup":
                begun.pop(row["match"], None)
            elif table == "entry":
                # A match that simply went on after a substitution was finished by the newcomer.
                for played in unconfirmed.pop(row["match"], ()):
                    if action == "record":
                        played.remove(row["match"])
            elif (table, action) == ("substitution", "substitute"):
                played = sorted(match for match in begun if row["pair"] in begun[match])
                for match in played:
                    unconfirmed[match].append(played)
                cells[table, row["id"]] = {"seat": _seat(edits), "played_before": played}
            elif (table, action) == ("adjustment", "adjust"):
                known = (matches[match] for match in begun if match in matches)
                rounds = (each["round"] for each in known if each["stage"] == row["stage"])
                cells[table, row["id"]] = {"round": max(rounds, default=0)}
    return cells


def _seat(edits: list[Any]) -> int:
    pairs = ((before, after) for table, before, after in edits if table == "pair")
    return 1 + any(before["player2"] != after["player2"] for before, after in pairs)
