"""What to offer the organiser as things stand. The operations still have the last word."""

from enum import Enum, auto

from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.operations.late import open_byes
from sueca_torneio.tournament.records import Admission, Timing
from sueca_torneio.tournament.snapshot import Snapshot


class PairAction(Enum):
    """Something that can be done to a pair, in the order of a menu."""

    ADMIT = auto()
    TAKE_BYE = auto()
    SEED = auto()
    FIX_TABLE = auto()
    SUBSTITUTE = auto()
    WITHDRAW = auto()
    DISQUALIFY = auto()
    UNDO_WITHDRAWAL = auto()
    UNDO_DISQUALIFICATION = auto()
    REMOVE = auto()


def pair_actions(snapshot: Snapshot, number: int) -> list[PairAction]:
    """Lists what makes sense for a pair now."""
    pair = snapshot.pair(number)
    entered, left = pair.admission is Admission.ENTERED, snapshot.withdrawals.get(pair.id)
    disqualified = left is not None and left.disqualified
    fits = {
        PairAction.ADMIT: not entered,
        PairAction.TAKE_BYE: open_byes(snapshot, number),
        PairAction.SEED: not snapshot.stages,
        PairAction.FIX_TABLE: True,
        PairAction.SUBSTITUTE: entered and not left,
        PairAction.WITHDRAW: entered and not left,
        PairAction.DISQUALIFY: entered and not disqualified,
        PairAction.UNDO_WITHDRAWAL: left and not disqualified,
        PairAction.UNDO_DISQUALIFICATION: disqualified,
        PairAction.REMOVE: not any(pair.id in stage.pairs for stage in snapshot.stages),
    }
    return [action for action in PairAction if fits[action]]


def other_timings(snapshot: Snapshot, state: MatchState) -> list[Timing]:
    """Lists the timings that a match could be changed to; none unless it is ready."""
    fits = {
        Timing.POSTPONED: state.match.timing is not Timing.POSTPONED,
        Timing.BROUGHT_FORWARD: state not in snapshot.due,
        Timing.WITH_ROUND: state.match.timing is not Timing.WITH_ROUND,
    }
    return [timing for timing in fits if fits[timing] and state.status is Status.READY]


def uses_check_in(snapshot: Snapshot) -> bool:
    """Whether check-in is in use: it was opened, or a pair that plays has been checked in."""
    return snapshot.registration.check_in_open or any(pair.checked_in for pair in snapshot.playing)
