"""What each action is called: in the history, in Undo, and when it has just been done."""

from collections.abc import Mapping
from typing import Any

from sueca_torneio.language import N_, _, ngettext
from sueca_torneio.tournament.history import UNDO
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names

ACTIONS = {
    "create": N_("Tournament created"),
    "describe": N_("Tournament's details changed"),
    "set_clauses": N_("Clauses changed"),
    "set_regulation": N_("Regulation changed"),
    "set_prizes": N_("Prizes changed"),
    "add_picture": N_("Picture added"),
    "remove_picture": N_("Picture removed"),
    "enter": N_("Entry made"),
    "edit_pair": N_("Pair edited"),
    "remove_pair": N_("Pair removed"),
    "substitute": N_("Player replaced"),
    "set_terms": N_("Cap and fees changed"),
    "paid": N_("Marked as paid"),
    "unpaid": N_("Marked as owing"),
    "check_in": N_("Checked in"),
    "check_out": N_("Check-in taken back"),
    "restart_check_in": N_("Check-in opened afresh"),
    "stop_check_in": N_("Check-in turned off"),
    "leave_out": N_("Left out of the draw"),
    "admit": N_("Pair admitted"),
    "add_single": N_("Lone player added"),
    "remove_single": N_("Lone player removed"),
    "pair_singles": N_("Lone players paired"),
    "withdraw": N_("Withdrawal"),
    "disqualify": N_("Disqualification"),
    "reinstate": N_("Withdrawal taken back"),
    "put_back": N_("Pair put back into the bracket"),
    "take_out": N_("Pair taken out of the bracket again"),
    "end_stage": N_("Stage ended early"),
    "resume_stage": N_("Stage resumed"),
    "draw": N_("Draw published"),
    "discard_draft": N_("Draft thrown away"),
    "take_back_draw": N_("Draw taken back"),
    "record": N_("Recorded"),
    "correct_result": N_("Result corrected"),
    "correct_entry": N_("Entry corrected"),
    "take_back_entry": N_("Entry taken back"),
    "clear_match": N_("Match cleared"),
    "rule": N_("Claim ruled on"),
    "amend_claim": N_("Claim amended"),
    "keep_tricks": N_("Tricks kept with the claim"),
    "choose_dealer": N_("First dealer chosen"),
    "move": N_("Match moved"),
    "close_table": N_("Table closed"),
    "reopen_table": N_("Table reopened"),
    "fix_table": N_("Fixed table given"),
    "free_table": N_("Fixed table taken away"),
    "postponed": N_("Match postponed"),
    "brought_forward": N_("Match called to be played now"),
    "with_round": N_("Match returned to its round"),
    "open_round": N_("Round opened"),
    "schedule_round": N_("Round's date changed"),
    "adjust": N_("Adjustment made"),
    "remove_adjustment": N_("Adjustment removed"),
    "settle": N_("Play-off recorded"),
    "settle_by_lot": N_("Tie settled by lot"),
    "add_judge": N_("Judge added"),
    "assign_tables": N_("Judge's tables changed"),
    "revoke_judge": N_("Judge's code revoked"),
    "renew_code": N_("Judge's code renewed"),
    "call": N_("Organiser called"),
    "answer_call": N_("Call answered"),
    "restore": N_("Backup restored"),
    "erase_contacts": N_("Contacts erased"),
    "save_elsewhere": N_("Saved elsewhere"),
}
_MOST_NAMED = 3


def action_name(action: str, facts: Mapping[str, Any]) -> str:
    if action == UNDO:
        return _("Undone: {action}").format(action=action_name(facts["undone"], {}))
    return _(ACTIONS.get(action, action))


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


def describe_action(snapshot: Snapshot, action: str, facts: Mapping[str, Any]) -> str:
    return names.dotted(action_name(action, facts), subject(snapshot, facts))
