"""Scores as people write them: reading "4-2 1-4 4-3", and checking that it can be true."""

import re
from collections.abc import Sequence

from sueca_torneio.game.plays import ClosingScore, RunningScore, SetScore, TypedScore
from sueca_torneio.game.rules import HAND_POINTS, Rules
from sueca_torneio.game.score import leader, sets_won
from sueca_torneio.language import Refusal, _, ngettext

MAX_SCORE = 99_999

_SET = re.compile(r"(-?[0-9]{1,5}) ?[-:x×] ?(-?[0-9]{1,5})(?:[ ,;/]+|$)", re.IGNORECASE)
_DASHES = str.maketrans("‐‑‒–—−", "------", "()")


def parse_sets(text: str) -> tuple[SetScore, ...]:
    """Reads a score such as "15-11" or "4-2 1-4 4-3", and refuses anything else."""
    rest = " ".join(text.translate(_DASHES).split())
    sets, position = [], 0
    while found := _SET.match(rest, position):
        sets.append((int(found[1]), int(found[2])))
        position = found.end()
    if not sets or position < len(rest):
        raise Refusal(
            _("“{text}” is not a score; write it as 15-11, or as 4-2 1-4 4-3 for sets.").format(
                text=rest[:40]
            )
        )
    return tuple(sets)


def write_total(total: int) -> str:
    """Writes one pair's score, with a true minus sign if it is negative."""
    return str(total).replace("-", "−")


def write_set(score: SetScore) -> str:
    """Writes one set as "15–11". A negative score is in brackets, as in "1–(−4)"."""
    return "–".join(f"({write_total(total)})" if total < 0 else str(total) for total in score)


def write_sets(sets: Sequence[SetScore]) -> str:
    """Writes the sets of a match one after another."""
    return "  ".join(write_set(score) for score in sets)


def check_typed(typed: TypedScore, rules: Rules, penalised: bool) -> None:
    """Refuses a final score that a match under these rules cannot have.

    `penalised` says that a claim or an offence is on the record, so that card points need not add
    up.
    """
    _check_shape(typed.sets, rules)
    if rules.match.hands:
        _check_totals(typed.sets[0], rules, penalised)
        return
    for score in typed.sets:
        _check_won_set(score, rules)
    needed = rules.match.sets_needed
    if max(sets_won(typed.sets)) != needed or max(sets_won(typed.sets[:-1])) >= needed:
        raise Refusal(
            _(
                "This match ends when a pair has won {needed} sets; "
                "give every set up to that one, and no more."
            ).format(needed=needed)
        )


def check_running(running: RunningScore, rules: Rules) -> None:
    """Refuses a running score that is impossible, or is that of a finished match."""
    _check_shape(running.sets, rules)
    match = rules.match
    if match.hands:
        if not 0 <= running.hands < match.hands:
            raise Refusal(
                _("A running score is of 0 to {most} hands; after that, type the result.").format(
                    most=match.hands - 1
                )
            )
        return
    if running.hands:
        raise Refusal(_("This match has no fixed number of hands, so give only its score."))
    won = running.sets if max(running.sets[-1]) >= match.target else running.sets[:-1]
    for score in won:
        _check_won_set(score, rules)
    if max(sets_won(won)) >= match.sets_needed:
        raise Refusal(_("That score is of a finished match; type it as the result."))


def check_closing(closing: ClosingScore, rules: Rules) -> None:
    """Refuses to end a match at an impossible score, or level where it needs a winner."""
    _check_shape(closing.sets, rules)
    for score in closing.sets:
        if not rules.match.hands and max(score) >= rules.match.target:
            _check_won_set(score, rules)
    if rules.needs_winner and leader(sets_won(closing.sets)) is None:
        raise _level_knockout()


def _check_shape(sets: Sequence[SetScore], rules: Rules) -> None:
    most = rules.match.most_sets
    if not 1 <= len(sets) <= most:
        raise Refusal(
            ngettext(
                "This match has {most} set, so give one score.",
                "This match has at most {most} sets, so give a score for each one played.",
                most,
            ).format(most=most)
        )
    if any(abs(value) > MAX_SCORE for score in sets for value in score):
        raise Refusal(_("A score cannot be above {most}.").format(most=MAX_SCORE))


def _check_won_set(score: SetScore, rules: Rules) -> None:
    target = rules.match.target
    details = {"score": write_set(score), "target": target}
    if max(score) < target:
        raise Refusal(_("{score} is not finished: one pair must reach {target}.").format(**details))
    if min(score) >= target:
        raise Refusal(_("{score} cannot be: only one pair can reach {target}.").format(**details))
    largest = max(*rules.match.marks, rules.renuncia_amount, rules.renuncia.false_claim)
    if max(score) - target >= 2 * largest:
        raise Refusal(_("{score} is too far past {target}; check the sheet.").format(**details))


def _check_totals(score: SetScore, rules: Rules, penalised: bool) -> None:
    if rules.needs_winner and leader(score) is None:
        raise _level_knockout()
    if not rules.match.by_points or penalised:
        return
    total, expected = sum(score), HAND_POINTS * rules.match.hands
    played_on = rules.needs_winner and total > expected and total % HAND_POINTS == 0
    if total != expected and not played_on:
        raise Refusal(
            _(
                "{score} adds up to {total}, not {expected}; check the sheet, "
                "or first note the renúncia or offence that explains it."
            ).format(score=write_set(score), total=total, expected=expected)
        )


def _level_knockout() -> Refusal:
    return Refusal(_("A knockout match cannot end level; the pairs play one more hand."))
