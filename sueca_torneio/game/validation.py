"""Decides whether an entry may follow the ones that a match already has."""

from collections.abc import Sequence

from sueca_torneio.game.claims import open_to_challenge
from sueca_torneio.game.plays import (
    Claim,
    ClosingScore,
    MarksHand,
    NoShow,
    Offence,
    OffenceKind,
    Play,
    PointsHand,
    Redeal,
    RunningScore,
    Sanction,
    Side,
    TypedScore,
)
from sueca_torneio.game.replay import TRICKS
from sueca_torneio.game.rules import HALF, HAND_POINTS, MatchRules, Rules, Signal
from sueca_torneio.game.scoring import score_match
from sueca_torneio.game.written_scores import MAX_SCORE, check_closing, check_running, check_typed
from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import choices

MAX_ENTRIES = 1_000


def check_new_entry(plays: Sequence[Play], play: Play, rules: Rules) -> None:
    """Refuses `play` unless it may be added after `plays`."""
    score = score_match(plays, rules)
    if score.pending is not None:
        raise Refusal(_("This match has a renúncia claim waiting; rule on it first."))
    if len(plays) >= MAX_ENTRIES:
        raise Refusal(_("A match takes at most {most} entries.").format(most=MAX_ENTRIES))
    if score.ending and not _may_follow_the_end(play):
        if isinstance(play, Claim):
            raise Refusal(
                _(
                    "This match is finished, so no hand is in play; name the hand, "
                    "or note the claim as already on the sheet."
                )
            )
        raise Refusal(_("This match is finished; correct or undo its result first."))
    check_entry(plays, play, rules)


def check_entry(plays: Sequence[Play], play: Play, rules: Rules) -> None:
    """Refuses an entry that cannot be true under `rules`, wherever in the match it stands."""
    match play:
        case PointsHand():
            check_points(play)
        case MarksHand():
            _check_marks(play, rules)
        case Redeal() if not rules.cards.melar:
            raise Refusal(_("This regulation has no redeal (melar); the hand is played."))
        case Claim():
            _check_claim(plays, play, rules)
        case Offence():
            _check_offence(play, rules)
        case TypedScore():
            check_typed(play, rules, any(isinstance(p, Claim | Offence) for p in plays))
        case RunningScore():
            check_running(play, rules)
        case ClosingScore():
            check_closing(play, rules)


def points_hand(side: Side, points: int, all_tricks: bool | None, rules: MatchRules) -> PointsHand:
    """Makes the hand in which `side` has `points`.

    `all_tricks` counts only where the rules ask about it, and there None is refused.
    """
    asked = rules.must_ask_about_tricks(points)
    if asked and all_tricks is None:
        raise Refusal(_("Say whether the pair with 120 points took all ten tricks."))
    first = points if side is Side.FIRST else HAND_POINTS - points
    return PointsHand(first, asked and bool(all_tricks))


def wins_hand(points: int) -> bool:
    """Whether a pair with these card points won the hand. Ask, if it was chosen as the winner."""
    return points > HALF


def offence_kinds(rules: Rules) -> list[OffenceKind]:
    """Lists what counts as an offence: a signal does not, where the regulation allows it."""
    allowed = rules.conduct.signal is Signal.ALLOWED
    return [kind for kind in OffenceKind if not (allowed and kind is OffenceKind.SIGNAL)]


def _may_follow_the_end(play: Play) -> bool:
    if isinstance(play, Claim):
        return play.on_sheet or play.hand is not None
    if isinstance(play, Offence):
        return play.on_sheet
    return isinstance(play, TypedScore | ClosingScore | NoShow)


def check_points(hand: PointsHand) -> None:
    """Refuses card points that no hand can give."""
    if not 0 <= hand.points <= HAND_POINTS:
        raise Refusal(_("A hand has 0 to 120 points, not {points}.").format(points=hand.points))
    if hand.points in (1, HAND_POINTS - 1):
        raise Refusal(
            _("{points} points cannot be made from the cards; count them again.").format(
                points=hand.points
            )
        )
    if hand.all_tricks and hand.points not in (0, HAND_POINTS):
        raise Refusal(_("A pair that took every trick has all 120 points; count them again."))


def _check_marks(hand: MarksHand, rules: Rules) -> None:
    if rules.match.by_points:
        raise Refusal(_("This match adds up card points, so give the hand's points, not marks."))
    if hand.marks not in rules.match.marks:
        raise Refusal(
            _("A hand is worth {allowed} marks, not {marks}.").format(
                allowed=choices(sorted(set(rules.match.marks))), marks=hand.marks
            )
        )


def _check_claim(plays: Sequence[Play], claim: Claim, rules: Rules) -> None:
    if claim.trick is not None and not 1 <= claim.trick <= TRICKS:
        raise Refusal(_("A hand has tricks 1 to 10, not {trick}.").format(trick=claim.trick))
    if claim.hand is None or (claim.on_sheet and 1 <= claim.hand <= MAX_ENTRIES):
        return
    allowed = open_to_challenge(plays, rules)
    if claim.hand in allowed:
        return
    if not 1 <= claim.hand <= score_match(plays, rules).hands_numbered:
        sentence = _("This match has no recorded hand {hand}.")
    elif not allowed:
        sentence = _("Hand {hand} can no longer be challenged, and nor can any other recorded one.")
    else:
        sentence = _("Hand {hand} can no longer be challenged; only hand {allowed} can.")
    raise Refusal(sentence.format(hand=claim.hand, allowed=choices(allowed)))


def _check_offence(offence: Offence, rules: Rules) -> None:
    if offence.kind not in offence_kinds(rules):
        raise Refusal(_("This regulation allows signals, so they are no offence."))
    if offence.kind is not OffenceKind.OTHER or offence.sanction is Sanction.WARNING:
        return
    if not offence.note:
        raise Refusal(_("Give the reason for this penalty."))
    if offence.sanction is Sanction.AMOUNT and not 1 <= offence.amount <= MAX_SCORE:
        raise Refusal(_("The amount must be from 1 to {most}.").format(most=MAX_SCORE))
