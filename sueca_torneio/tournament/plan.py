"""The arithmetic of a plan of stages: rounds, matches and qualifiers, and whether it can be played.

It counts pairs and knows nothing of who they are.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.limits import MAX_MATCHES
from sueca_torneio.tournament.regulation.settings import Regulation, StageKind, StagePlan

DEFAULT_ROUNDS = 5


def league_rounds(pairs: int) -> int:
    """The rounds in which everybody meets everybody once."""
    return pairs if pairs % 2 else max(pairs - 1, 0)


def group_sizes(plan: StagePlan, pairs: int) -> tuple[int, ...]:
    """Larger groups first."""
    return _shares(pairs, plan.groups)


def tier_sizes(plan: StagePlan, pairs: int) -> tuple[int, ...]:
    """How many of `pairs` each tier takes, filled from the top."""
    sizes: list[int] = []
    for tier in plan.tiers:
        sizes.append(min(tier.pairs, pairs - sum(sizes)))
    return tuple(sizes)


def rounds_in(plan: StagePlan, pairs: int) -> int:
    """The rounds of a stage of any kind. A double knockout's second final is counted."""
    match plan.kind:
        case StageKind.ROUNDS:
            return plan.rounds or min(DEFAULT_ROUNDS, league_rounds(pairs))
        case StageKind.GROUPS:
            return plan.legs * league_rounds(group_sizes(plan, pairs)[0])
        case StageKind.KNOCKOUT:
            return bracket_depth(max(bracket_sizes(plan, pairs)))
    if plan.qualify > 1:
        return max(2 * (bracket_depth(pairs) - bracket_depth(plan.qualify)) + 1, 0)
    return 2 * bracket_depth(pairs) + plan.reset_final


def bracket_sizes(plan: StagePlan, pairs: int) -> tuple[int, ...]:
    """A knockout's parallel brackets: its tiers, or one for each pair that goes on."""
    return tier_sizes(plan, pairs) or _shares(pairs, max(plan.qualify, 1))


def matches_in(plan: StagePlan, pairs: int) -> int:
    """The most matches that the stage can have."""
    match plan.kind:
        case StageKind.ROUNDS:
            return rounds_in(plan, pairs) * (pairs // 2)
        case StageKind.GROUPS:
            return plan.legs * sum(size * (size - 1) // 2 for size in group_sizes(plan, pairs))
        case StageKind.KNOCKOUT:
            third_place = plan.third_place and plan.qualify <= 1
            sizes = bracket_sizes(plan, pairs)
            return sum(size - 1 + (third_place and size >= 4) for size in sizes if size)
    if plan.qualify > 1:
        return 2 * (pairs - plan.qualify) + plan.qualify // 2
    return 2 * (pairs - 1) + plan.reset_final


def qualifiers(plan: StagePlan, pairs: int) -> int:
    """How many of `pairs` go on from the stage; never more than there are."""
    if plan.kind is StageKind.ROUNDS and plan.fill_bracket:
        # Of two pairs both go on, since one alone would make no bracket.
        return min(max(2 ** bracket_depth((pairs + 1) // 2), 2), pairs)
    if not plan.qualify:
        return pairs
    if plan.kind is not StageKind.GROUPS:
        return min(plan.qualify, pairs)
    direct = sum(min(plan.qualify, size) for size in group_sizes(plan, pairs))
    return direct + min(plan.best_next, _next_placed(plan, pairs))


def course(
    stages: Sequence[StagePlan], pairs: int, first_stage: int = 1
) -> Iterator[tuple[int, StagePlan, int]]:
    """Each stage's number, its plan as it is played, and the pairs that it chooses from.

    `qualify` is dropped in tiers, and in a table that tiers are filled from.
    """
    for number in range(first_stage, len(stages) + 1):
        plan, last = stages[number - 1], number == len(stages)
        feeds_tiers = not last and bool(stages[number].tiers)
        if plan.tiers or (feeds_tiers and not plan.kind.is_bracket):
            plan = replace(plan, qualify=0, best_next=0, fill_bracket=False)
        elif last:
            plan = replace(plan, fill_bracket=False)
        yield number, plan, pairs
        if not feeds_tiers:
            pairs = qualifiers(plan, pairs)


def check_sequence(stages: Sequence[StagePlan]) -> None:
    """Refuses stages that no number of pairs could play."""
    for number, plan in enumerate(stages, 1):
        last = number == len(stages)
        if plan.tiers and not (plan.kind is StageKind.KNOCKOUT and last and number > 1):
            sentence = _(
                "Stage {stage} cannot have parallel brackets (tiers): they belong in a knockout "
                "that is the last stage and comes after another."
            )
        elif not all(tier.pairs for tier in plan.tiers):
            sentence = _(
                "Stage {stage} has a parallel bracket (tiers) with no size: give each its pairs."
            )
        elif plan.kind is StageKind.DOUBLE_KNOCKOUT and plan.qualify.bit_count() > 1:
            sentence = _(
                "Stage {stage} is a double knockout, which cannot stop at {qualify} pairs: "
                "let 1, 2, 4, 8 or another power of two go on (qualify), or 0 for all."
            )
        else:
            continue
        raise Refusal(sentence.format(stage=number, qualify=plan.qualify))


def check_plan(regulation: Regulation, pairs: int, first_stage: int = 1) -> None:
    """Refuses a plan that cannot be played from `first_stage` on, if `pairs` enter that stage."""
    check_sequence(regulation.stages)
    matches = 0
    for number, plan, field in course(regulation.stages, pairs, first_stage):
        if field < 2:
            raise _too_few(number, first_stage)
        if objection := _objection(plan, field):
            sentence = _("Stage {stage} cannot be played with {pairs} pairs: {objection}.")
            raise Refusal(sentence.format(stage=number, pairs=field, objection=objection))
        matches += matches_in(plan, field)
    if matches > MAX_MATCHES:
        raise Refusal(
            _(
                "This plan has {matches} matches, and a tournament holds up to {most}: "
                "use smaller groups or fewer rounds."
            ).format(matches=matches, most=MAX_MATCHES)
        )


def _too_few(number: int, first_stage: int) -> Refusal:
    if number == first_stage:
        return Refusal(_("A draw needs at least 2 pairs: enter more pairs first."))
    return Refusal(
        _(
            "Only one pair would reach stage {stage}: let at least 2 go on from the stage before."
        ).format(stage=number)
    )


def _objection(plan: StagePlan, pairs: int) -> str:
    """What does not fit and what would, as the end of a sentence; empty if the stage fits."""
    for asked, most, objection in _demands(plan, pairs):
        if asked > most:
            return objection.format(asked=asked, most=most)
    return ""


def _demands(plan: StagePlan, pairs: int) -> Iterator[tuple[int, int, str]]:
    going_on = _("{asked} are to go on from it (qualify), so choose {most} at most")
    if plan.kind is StageKind.GROUPS:
        yield from _group_demands(plan, pairs)
    elif plan.kind is StageKind.ROUNDS:
        rematches = _("{asked} rounds would repeat opponents, so choose {most} at most")
        yield rounds_in(plan, pairs), league_rounds(pairs), rematches
        yield 0 if plan.fill_bracket else plan.qualify, pairs, going_on
    elif plan.tiers:
        filled = sum(size > 0 for size in tier_sizes(plan, pairs))
        empty = _(
            "they reach only {most} of its {asked} parallel brackets (tiers), "
            "so make the brackets smaller or fewer"
        )
        yield len(plan.tiers), filled, empty
    elif plan.kind is StageKind.KNOCKOUT:
        yield plan.qualify, pairs - 1, going_on
    else:
        yield plan.qualify, 2 ** (bracket_depth(pairs) - 1), going_on


def _group_demands(plan: StagePlan, pairs: int) -> Iterator[tuple[int, int, str]]:
    yield (
        plan.groups,
        pairs // 2,
        _("{asked} groups would leave a pair with no opponent, so choose {most} at most"),
    )
    yield (
        plan.qualify,
        group_sizes(plan, pairs)[-1],
        _("{asked} are to go on from each group (qualify), so choose {most} at most"),
    )
    yield (
        plan.best_next if plan.qualify else 0,
        _next_placed(plan, pairs),
        _("it recalls {asked} of the next-placed pairs (best_next), so choose {most} at most"),
    )


def _next_placed(plan: StagePlan, pairs: int) -> int:
    return sum(size > plan.qualify for size in group_sizes(plan, pairs))


def _shares(pairs: int, parts: int) -> tuple[int, ...]:
    size, larger = divmod(pairs, parts)
    return (size + 1,) * larger + (size,) * (parts - larger)


def bracket_depth(pairs: int) -> int:
    """The rounds that a bracket needs to leave one pair."""
    return max(pairs - 1, 0).bit_length()
