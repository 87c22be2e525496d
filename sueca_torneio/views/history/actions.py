"""What each action is called: in the history, in Undo, and when it has just been done."""

from collections.abc import Mapping
from typing import Any

from sueca_torneio.language import _, ngettext
from sueca_torneio.ledger.actions import Action
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names

_MOST_NAMED = 3


def action_name(action: Action, facts: Mapping[str, Any]) -> str:
    undone = action_name(Action(facts["undone"]), {}) if action is Action.UNDO else ""
    return _(action.label).format(action=undone)


def subject(snapshot: Snapshot, facts: Mapping[str, Any]) -> str:
    """What the action was done to."""
    pairs = [] if "match" in facts else facts.get("pairs", [])
    many = ngettext("{count} pair", "{count} pairs", len(pairs)).format(count=len(pairs))
    labels = (names.pair_label(snapshot, pair) for pair in pairs)
    return names.dotted(
        names.match_label(facts["match"]) if "match" in facts else "",
        many if len(pairs) > _MOST_NAMED else ", ".join(labels),
        names.draw_title(snapshot, facts["stage"], facts.get("round", 1))
        if "stage" in facts
        else "",
        names.table_label(facts.get("table")),
        facts.get("judge", ""),
    )


def describe_action(snapshot: Snapshot, action: Action, facts: Mapping[str, Any]) -> str:
    return names.dotted(action_name(action, facts), subject(snapshot, facts))
